//! The coach against the solver, which knows nothing of techniques.

mod cases;
mod chains;
mod choice;
mod clues;
mod eureka;
mod notation;
mod patterns;
mod plans;
mod premises;
mod summing;
mod variants;
mod words;

use proptest::prelude::*;
use rand::RngExt;
use strum::IntoEnumIterator;

use super::*;
use crate::job::{Progress, to_the_end};
use crate::sudoku::*;
use crate::{Dice, seeded, testing};

/// Of the hundreds of chains in a position, following this many keeps the tests quick.
const CHAINS_FOLLOWED: usize = 10;

/// A classic puzzle with no given to spare, and its solution.
fn minimal_puzzle(dice: &mut Dice) -> (Grid, Grid) {
    let solution = full_grid(dice);
    (variants::minimal(&solution, dice), solution)
}

fn is_symmetric(givens: &Grid) -> bool {
    let shape = givens.shape();
    shape.cells().into_iter().all(|cell| givens[cell].is_some() == givens[shape.opposite(cell)].is_some())
}

fn moments(givens: Grid, solution: &Grid) -> Vec<Moment> {
    to_the_end(|progress| walkthrough(&Board::new(givens), solution, true, progress))
}

#[track_caller]
fn assert_sound(step: &Step, board: &Board, solution: &Grid) {
    let is_true = |at: Candidate| solution[at.cell] == Some(at.digit);
    assert!(step.targets().next().is_some(), "{step:?}");
    assert!(step.targets().all(|at| board.candidates(at.cell).contains(at.digit)), "{step:?}");
    assert!(
        step.targets().all(|at| is_true(at) == step.placed().is_some()),
        "{step:?} in {}",
        board.digits()
    );
}

fn assert_all_sound(board: &Board, solution: &Grid, is_unique: bool) {
    let position = Position::of(board, is_unique);
    for technique in Technique::iter() {
        let steps = position.steps(technique);
        assert!(steps.is_sorted_by_key(|step| step.rating), "{technique:?}");
        steps.iter().for_each(|step| assert_sound(step, board, solution));
        steps
            .iter()
            .take(CHAINS_FOLLOWED)
            .for_each(|step| premises::assert_each_claim_follows(step, &position));
    }
}

proptest! {
    #![proptest_config(testing::cases(60))]

    #[test]
    fn a_minimal_puzzle_is_solved_by_true_steps_with_no_guess(seed: u64) {
        let (givens, solution) = minimal_puzzle(&mut seeded(seed));
        let moments = moments(givens.clone(), &solution);
        moments.iter().for_each(|Moment { board, step }| assert_sound(step, board, &solution));
        let steps = moments.iter().map(|moment| &moment.step);
        prop_assert_eq!(steps.clone().filter_map(|step| step.placed()).count(), 81 - givens.filled());
        prop_assert!(steps.clone().all(|step| step.technique != Technique::Guess));
        let rated = to_the_end(|progress| rated_walkthrough(&Board::new(givens.clone()), &solution, progress));
        let steps = rated.iter().map(|moment| &moment.step);
        let grade = Puzzle::new(givens, None).grade.unwrap();
        prop_assert_eq!(steps.map(|step| (step.rating, Some(step.technique))).max(), Some((grade.rating, grade.hardest)));
    }

    /// A player's position is not one that the coach would have reached.
    #[test]
    fn every_technique_is_true_after_any_true_moves(seed: u64, moves in 0..250, is_unique: bool) {
        let dice = &mut seeded(seed);
        let (mut givens, solution) = minimal_puzzle(dice);
        if !is_unique {
            let spared = givens.entries().next().unwrap();
            givens[spared.cell] = None;
        }
        let mut board = Board::new(givens);
        for _ in 0..moves {
            let at = Candidate::new(Shape::classic().nth(dice.random_range(0..81)), Digit::nth(dice.random_range(0..9)));
            let edit = if solution[at.cell] == Some(at.digit) { Edit::Place(at) } else { Edit::Strike(at) };
            board.play(&edit.into());
        }
        assert_all_sound(&board, &solution, is_unique);
    }
}

#[test]
fn each_drill_has_its_technique_next_and_every_step_there_is_true() {
    for technique in Technique::iter().filter(|technique| !technique.levels().is_empty()) {
        let drill = Drill::new(technique, &mut seeded(2), &Progress::default()).unwrap();
        let solution = complete(drill.board.digits(), []).unwrap();
        let position = Position::of(&drill.board, true);
        let next = match technique.is_rated() {
            true => position.next_step(&solution),
            false => Outlook::of(position).next_step(&Progress::default()),
        };
        assert_eq!(next.unwrap().technique, technique);
        assert_eq!(drill.easiest().technique, technique);
        assert_all_sound(&drill.board, &solution, true);

        let answer = drill.easiest().targets().next().unwrap();
        assert_eq!(drill.check(answer), Verdict::Right(drill.easiest()));
        let is_opposite = |&digit: &Digit| (solution[answer.cell] == Some(digit)) != drill.asks_to_place();
        let digit = solution.shape().digits().into_iter().find(is_opposite).unwrap();
        assert_eq!(drill.check(Candidate::new(answer.cell, digit)), Verdict::Wrong);
    }
}

#[test]
fn a_new_puzzle_is_symmetric_unique_and_of_its_level() {
    for (level, seed) in itertools::iproduct!(Level::iter(), 0..3) {
        let puzzle = generate(level, &mut seeded(seed));
        assert_eq!(puzzle, Puzzle::new(puzzle.givens.clone(), None));
        assert_eq!(puzzle.level(), Some(level));
        assert!(is_symmetric(&puzzle.givens));
    }
}

#[test]
fn stored_puzzles_need_their_technique_and_stay_symmetric_and_unique_in_disguise() {
    for technique in Technique::iter() {
        let pack = packs::needing(technique);
        // The generator passes over a stored puzzle that does not need it, so one that does is enough.
        let needs = |givens: &Grid| Puzzle::new(givens.clone(), None).needs(technique, &Progress::default());
        assert!(pack.is_empty() || pack.iter().any(needs), "{technique:?}");
        for givens in pack.iter().map(|givens| disguise(givens, &mut seeded(1))) {
            assert!(is_symmetric(&givens) && matches!(solve(&givens), Solutions::One(_)));
        }
    }
}

#[test]
fn where_logic_runs_out_the_step_is_called_a_guess() {
    let step = Position::new(&Grid::default(), false).next_step(&Grid::textbook()).unwrap();
    assert_eq!((step.technique, step.reason), (Technique::Guess, Reason::Guess));
}

fn entry(text: &str) -> Candidate {
    let (cell, digit) = Shape::classic().parse_entry(text).unwrap();
    Candidate::new(cell, digit.unwrap())
}

/// The textbook grid without its first row: 1 to 9.
fn game_after(moves: &[&str]) -> Game {
    let givens = Grid::filled_by(Shape::classic(), |cell| Grid::textbook()[cell].filter(|_| cell.row() > 0));
    let mut game = Game::new(Puzzle::new(givens, None));
    moves.iter().for_each(|text| game.play(text.to_string().try_into().unwrap()));
    game
}

#[test]
fn a_mistake_comes_first_and_the_rewind_passes_over_one_put_right() {
    let game = game_after(&["r1c1=2", "r1c1=1", "r1c2=2", "r1c3=9", "r1c4=4", "r1c5-5"]);
    let (wrong, struck) = (vec![entry("r1c3=9")], vec![entry("r1c5=5")]);
    let mistake = Mistake { wrong, struck, keep: 3, cell: Some(Cell::at(0, 2)) };
    assert_eq!(advise(&game), Some(Advice::Mistake(mistake)));
}
