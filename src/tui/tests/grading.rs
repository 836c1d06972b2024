//! A puzzle is played before its grade comes. These tests act on the state with no worker running, as if the grade
//! were very slow, and then let the workers catch up.

use tempfile::tempdir;

use super::saving::open;
use super::*;
use crate::job::Progress;
use crate::state::{Action, Outcome, Shelved, SudokuAction, Unfinished};
use crate::store::read_replay;
use crate::sudoku::{
    Cage, Candidate, Cell, Cells, Draft, Edit, Effort, Level, Log, Move, Solutions, complete, generate,
    solve, try_solve,
};

/// The textbook grid without its first cells, with the first of them filled in by the player.
fn play_ungraded(blanks: usize, player: &mut Headless) {
    let first = Candidate::new(Cell::default(), Grid::textbook()[Cell::default()].unwrap());
    player.app.cx.act(Action::StartSudoku(Puzzle::ungraded(Grid::textbook_without(0..blanks))));
    player.app.cx.act(SudokuAction::Play(Move(vec![Edit::Place(first)])));
    assert_eq!(player.state().sudoku.game.log().puzzle.level(), None);
}

fn levels_of_results(player: &Headless) -> Vec<Option<Level>> {
    let level = |outcome: &Outcome| if let Outcome::Sudoku(game) = outcome { game.level } else { None };
    player.state().history.records().map(|record| level(&record.outcome)).collect()
}

#[test]
fn the_grade_comes_to_a_game_under_way_and_leaves_its_moves() {
    let mut player = Headless::new("", nearly_solved());
    play_ungraded(12, &mut player);
    player.wait(Duration::ZERO).sees("Easy").sees("70 of 81").press("u").sees("69 of 81");
}

#[test]
fn a_game_that_was_solved_or_shelved_first_gets_its_grade_then_or_after_a_restart() {
    for restarts in [false, true] {
        let folder = tempdir().unwrap();
        let mut player = open(folder.path());
        for blanks in [1, 12, 2] {
            play_ungraded(blanks, &mut player);
        }
        assert_eq!(levels_of_results(&player), [None]);
        if restarts {
            crate::tui::saving::save_now(&mut player.app.cx);
            drop(player);
            player = open(folder.path());
        }
        assert_eq!(levels_of_results(player.save().save()), [Some(Level::Warmup)]);
        drop(player);

        let history = crate::store::read_history(folder.path(), &mut Vec::new());
        let replay = read_replay(folder.path(), history.records().next().unwrap().stamp).unwrap().unwrap();
        assert_eq!(replay.puzzle.level(), Some(Level::Warmup));
        let player = open(folder.path());
        assert_eq!(levels_of_results(&player), [Some(Level::Warmup)]);
        assert_eq!(player.state().shelf.puzzles().map(Puzzle::level).collect_vec(), [Some(Level::Easy)]);
    }
}

/// A killer whose cages are runs of up to four cells along a path that snakes through the rows, with just enough
/// givens to have one solution.
fn loose_killer(seed: u64) -> Grid {
    let solution = complete(&generate(Level::Easy, &mut crate::seeded(seed)).givens, []).unwrap();
    let digit = |cell: Cell| solution[cell].unwrap().index() + 1;
    let mut cages: Vec<Cage> = Vec::new();
    for (row, step) in itertools::iproduct!(0..9, 0..9) {
        let cell = Cell::at(row, if row % 2 == 0 { step } else { 8 - step });
        let has_room = |cage: &mut Cage| {
            cage.cells.len() < 4 && cage.cells.into_iter().all(|own| digit(own) != digit(cell))
        };
        let Cage { sum, cells } = cages.pop_if(has_room).unwrap_or(Cage { sum: 0, cells: Cells::NONE });
        cages.push(Cage { sum: sum + digit(cell), cells: cells | Cells::from(cell) });
    }
    let mut givens =
        cages.into_iter().fold(Draft::empty(9), |draft, cage| draft.with_cage(cage)).finished().unwrap();
    for cell in solution.shape().cells() {
        if solve(&givens) != Solutions::Several {
            break;
        }
        givens[cell] = solution[cell];
    }
    givens
}

#[test]
fn solutions_that_need_a_search_come_before_the_grade_and_are_stored() {
    let needs_a_search = |givens: &Grid| try_solve(givens, Effort::Guesses(0)).is_none();
    let givens = (0..200).map(loose_killer).find(needs_a_search).expect("a killer that needs a search");
    let puzzle = Puzzle::ungraded(givens.clone());
    assert_eq!(puzzle.solutions(), Solutions::Several);
    let solved = puzzle.studied(&Progress::default()).unwrap();
    assert!(solved.awaits_first_grade() && solved.slow_solutions.is_some());
    assert!(
        matches!(solved.solutions(), Solutions::One(solution) if solution.is_solved() && solution.extends(&givens))
    );
}

#[test]
fn a_shelf_ten_times_as_large_is_written_no_more_often() {
    let graded = Puzzle::new(Grid::textbook_without([0]), None);
    let batches = |count: u64| {
        let mut state = Headless::new("", nearly_solved()).state().clone();
        let stamp = crate::calendar::Calendar::default().stamp();
        let game = Unfinished::Sudoku(Log::new(Puzzle { graded_by: 1, ..graded.clone() }));
        state.shelf.0 = (0..count).map(|_| Shelved { stamp, game: game.clone(), daily: None }).collect();
        state.shelf.0.len().div_ceil(state.stale_puzzles().len())
    };
    assert_eq!(batches(10_000), batches(1000));
}
