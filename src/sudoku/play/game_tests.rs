use std::time::Duration;

use crate::sudoku::{Candidate, Digit, Digits, Edit, Game, Grid, Puzzle, Shape, Solutions};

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
