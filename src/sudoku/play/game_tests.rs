//! A game played by its moves.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::sudoku::{
    Advice, Board, Candidate, Cell, Digit, Digits, Edit, Game, Grid, Move, Puzzle, Shape, Solutions, advise,
    complete,
};
use crate::testing;

fn textbook_without(blanks: &[usize]) -> Game {
    Game::new(Puzzle::new(Grid::textbook_without(blanks.iter().copied()), None))
}

fn entry(cell: usize, digit: u8) -> Candidate {
    Candidate::new(Shape::classic().nth(cell), Digit::new(digit).unwrap())
}

#[test]
fn the_textbook_grid_plays_to_a_win_and_its_clock_stops() {
    let mut game = textbook_without(&[0, 40, 80]);
    for (cell, digit) in [(0, 1), (40, 9), (80, 7)] {
        game.tick(Duration::from_secs(1));
        game.play(Edit::Place(entry(cell, digit)).into());
    }
    assert!(game.board().digits().is_full() && !game.is_solved());
    game.play(Edit::Place(entry(80, 8)).into());
    game.tick(Duration::from_secs(1));
    assert!(game.is_solved());
    assert_eq!((game.log().elapsed.as_secs(), game.log().mistakes), (3, 1));
}

#[test]
fn givens_are_locked() {
    let mut game = textbook_without(&[0]);
    game.play(Edit::Place(entry(1, 9)).into());
    game.play(Edit::Erase(Shape::classic().nth(1)).into());
    assert_eq!(game.board().digits(), game.givens());
    assert!(!game.can_undo());
}

#[test]
fn undo_brings_back_cleared_marks_and_a_restart() {
    let mut game = Game::new(Puzzle::new(Grid::default(), None));
    game.play(Edit::FillMarks.into());
    game.play(Edit::Place(entry(0, 5)).into());
    let placed = game.board().clone();
    assert_eq!(placed.marks(Shape::classic().nth(8)).len(), 8);
    game.play(Edit::Restart.into());
    game.undo();
    assert_eq!(game.board(), &placed);
    game.undo();
    assert_eq!(game.board().marks(Shape::classic().nth(8)), Digits::lowest(9));
    game.redo();
    assert_eq!(game.board(), &placed);
}

#[test]
fn only_a_mark_taken_from_a_complete_list_is_ruled_out() {
    let mut game = Game::new(Puzzle::new(Grid::default(), None));
    game.play(Edit::ToggleMark(entry(0, 5)).into());
    game.play(Edit::ToggleMark(entry(0, 5)).into());
    assert_eq!(game.board().struck().count(), 0);
    game.play(Edit::FillMarks.into());
    game.play(Edit::ToggleMark(entry(0, 5)).into());
    assert_eq!(game.board().struck().collect::<Vec<_>>(), [entry(0, 5)]);
}

#[test]
fn with_several_solutions_either_one_wins_without_a_mistake() {
    // 1 4 7 above 4 7 1 above 7 1 4 can be arranged in several ways.
    let blanks = [0, 3, 6, 9, 12, 15];
    for digits in [[1, 4, 7, 4, 7, 1], [4, 7, 1, 1, 4, 7]] {
        let mut game = textbook_without(&blanks);
        assert_eq!(game.solutions(), &Solutions::Several);
        blanks.iter().zip(digits).for_each(|(&cell, d)| game.play(Edit::Place(entry(cell, d)).into()));
        assert!(game.is_solved());
        assert_eq!(game.log().mistakes, 0);
    }
}

fn empty() -> Game {
    Game::new(Puzzle::new(Grid::default(), None))
}

/// Plays moves in their stored form, parted by commas.
fn after(mut game: Game, moves: &str) -> Game {
    moves.split(", ").for_each(|text| game.play(Move::try_from(text.to_owned()).unwrap()));
    game
}

fn spelled(digits: Digits) -> String {
    digits.into_iter().map(Digit::symbol).collect()
}

fn all_marks(board: &Board) -> Vec<Digits> {
    board.shape().cells().into_iter().map(|cell| board.marks(cell)).collect()
}

#[test]
fn erasing_or_replacing_a_digit_restores_the_marks_that_it_took() {
    for (moves, without_the_slip) in [
        ("fill, r1c1=9, r1c1=0", "fill"),
        ("fill, r1c1=9, r1c1=4", "fill, r1c1=4"),
        ("r1c1=9, fill, r1c1=0", "fill"),
        ("fill, r1c1=9, r2c5=9, r1c1=0", "fill, r2c5=9"),
        ("fill, r1c2+9, r1c1=9, r1c1=0", "fill, r1c2+9"),
        ("r1c2+9, r1c1=9, r1c1=0", "r1c2+9"),
    ] {
        let [slipped, clean] = [moves, without_the_slip].map(|moves| after(empty(), moves));
        assert_eq!(all_marks(slipped.board()), all_marks(clean.board()), "{moves}");
    }
}

#[test]
fn two_marks_are_the_candidates_of_their_cell_and_one_says_nothing() {
    let candidates = |moves| spelled(after(empty(), moves).board().candidates(Cell::at(0, 0)));
    assert_eq!(candidates("r1c1+2"), "123456789");
    assert_eq!(candidates("r1c1+2, r1c1+5"), "25");
    assert_eq!(candidates("r1c1+2, r1c1+5, fill"), "25");
    assert_eq!(candidates("r1c1+2, r1c1+5, r1c9=5"), "2");
    assert_eq!(candidates("r1c1+2, r1c1+5, r1c1-5"), "2");
    assert_eq!(candidates("r1c1+2, r1c1+5, r1c1=0"), "123456789");
    assert_eq!(candidates("r1c1~2, r1c1~5"), "123456789");
}

#[test]
fn box_marks_confine_their_digit_and_say_nothing_of_the_others() {
    let game = after(empty(), "r1c1'7, r1c2'7");
    let struck: Vec<_> = game.board().struck().collect();
    assert_eq!(struck, [2, 9, 10, 11, 18, 19, 20].map(|cell| entry(cell, 7)));
    assert_eq!(after(game.clone(), "r1c2=0").board().struck().count(), 0);
    assert_eq!(after(game.clone(), "unmark").board().struck().count(), 0);
    // Once one of the two cells is taken, the coach finds the 7 in the other.
    let Some(Advice::Step(step)) = advise(&after(game, "r1c2=3")) else { panic!("no step") };
    assert_eq!(step.placed(), Some(entry(0, 7)));
}

#[test]
fn marks_that_leave_out_the_true_digit_are_a_mistake() {
    for moves in ["r1c1+2, r1c1+3", "r1c2'1, r1c3'1"] {
        let game = after(textbook_without(&[0, 1, 2, 47, 73]), moves);
        let Some(Advice::Mistake(mistake)) = advise(&game) else { panic!("{moves} passed") };
        assert_eq!((mistake.struck, mistake.keep), (vec![entry(0, 1)], 1), "{moves}");
    }
}

#[test]
fn a_checkpoint_is_kept_or_gone_back_to_and_either_can_be_undone() {
    let start = after(textbook_without(&[0, 1, 40, 80]), "fill, r1c2=2");
    let tried = after(start.clone(), "checkpoint, r1c1=5, r5c5#2, checkpoint, r9c9=8, keep");
    assert_eq!(Vec::from(tried.board().trial()), [Cell::at(0, 0), Cell::at(8, 8)]);
    let mut back = after(tried.clone(), "back");
    assert_eq!((back.board(), back.log().mistakes), (start.board(), 0));
    back.undo();
    assert_eq!(back.board(), tried.board());
    let kept = after(tried, "keep");
    assert_eq!((kept.board().digits().filled(), kept.board().checkpoints(), kept.log().mistakes), (80, 0, 1));
}

#[test]
fn each_move_keeps_the_clock() {
    let mut game = empty();
    game.tick(Duration::from_micros(61_250_900));
    let json = serde_json::to_value(after(game, "r5c3=7")).unwrap();
    assert_eq!(json["moves"], serde_json::json!(["r5c3=7 @61250"]));
}

/// The digits, marks and struck candidates of the first four cells, by the rules of format 1. These cells
/// all see each other.
#[derive(Default)]
struct Format1 {
    digits: [Option<Digit>; 4],
    marks: [Digits; 4],
    struck: [Digits; 4],
}

impl Format1 {
    fn candidates(&self, at: usize) -> Digits {
        let placed: Digits = self.digits.into_iter().flatten().collect();
        if self.digits[at].is_some() { Digits::NONE } else { Digits::lowest(9) - placed - self.struck[at] }
    }

    fn play(&mut self, sign: char, at: usize, digit: Digit) {
        let candidates = self.candidates(at);
        match sign {
            '=' => {
                self.digits[at] = Some(digit);
                (0..4)
                    .filter(|&peer| peer != at)
                    .for_each(|peer| self.marks[peer] = self.marks[peer] - digit);
            }
            ':' => self.digits[at] = Some(digit),
            '0' if self.digits[at].is_some() => self.digits[at] = None,
            '0' => (self.marks[at], self.struck[at]) = Default::default(),
            '~' if self.digits[at].is_some() => {}
            '~' if self.marks[at].contains(digit) => {
                if candidates.len() > 1 && candidates.contains(digit) && candidates.within(self.marks[at]) {
                    self.struck[at] = self.struck[at] | digit;
                }
                self.marks[at] = self.marks[at] - digit;
            }
            '~' => (self.marks[at], self.struck[at]) = (self.marks[at] | digit, self.struck[at] - digit),
            '-' => (self.marks[at], self.struck[at]) = (candidates - digit, self.struck[at] | digit),
            _ => self.marks = [0, 1, 2, 3].map(|at| self.candidates(at)),
        }
    }
}

const ANY_MOVE: &str = "r[12]c[1-4](=[0-4]|[+'-][1-4]|#[0-4]|\\.[1-4]#[0-2])|fill|hide|checkpoint|keep|back";

proptest! {
    #![proptest_config(testing::cases(40))]

    #[test]
    fn a_log_of_format_1_replays_to_the_same_board(moves in vec(("[=:0~~~f-]", 0..4usize, 0..4usize), 0..60)) {
        let (mut board, mut expected) = (Board::new(Grid::default()), Format1::default());
        for (sign, at, index) in moves {
            let (sign, cell, digit) = (sign.parse().unwrap(), Cell::at(0, at), Digit::nth(index));
            let text = match sign {
                'f' => "fill".into(),
                '0' => format!("{cell}=0"),
                _ => format!("{cell}{sign}{digit}"),
            };
            board.play(&Move::try_from(text).unwrap());
            expected.play(sign, at, digit);
            for (at, cell) in (0..4).map(|at| (at, Cell::at(0, at))) {
                let marks = if expected.digits[at].is_some() { Digits::NONE } else { expected.marks[at] };
                prop_assert_eq!(board.digits()[cell], expected.digits[at]);
                prop_assert_eq!((board.marks(cell), board.candidates(cell)), (marks, expected.candidates(at)));
            }
        }
    }
}

proptest! {
    #![proptest_config(testing::cases(4))]

    #[test]
    fn every_tool_is_saved_undone_and_redone(moves in vec(ANY_MOVE, 150)) {
        let mut game = textbook_without(&[0, 1, 2, 3, 9, 10, 11, 12, 80]);
        let mut boards = vec![game.board().clone()];
        for text in moves {
            game = after(game, &text);
            if game.log().moves().len() == boards.len() {
                boards.push(game.board().clone());
            }
        }
        let mut read: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        for board in boards.iter().rev() {
            prop_assert_eq!(read.board(), board);
            read.undo();
        }
        boards.iter().for_each(|_| read.redo());
        prop_assert_eq!(read, game);
    }

    #[test]
    fn a_mistake_rewinds_to_the_last_board_that_has_a_solution(moves in vec(ANY_MOVE, 40)) {
        let game = after(empty(), &(moves.join(", ") + ", r9c1=1, r9c2=1"));
        let mut board = Board::new(Grid::default());
        let is_sound = game.log().moves().iter().map(|played| {
            board.play(&played.edits);
            complete(board.digits(), board.struck()).is_some()
        });
        let keep = is_sound.collect::<Vec<_>>().iter().rposition(|&is_sound| is_sound).map_or(0, |at| at + 1);
        let Some(Advice::Mistake(mistake)) = advise(&game) else { panic!("no mistake") };
        prop_assert_eq!(mistake.keep, keep);
    }
}
