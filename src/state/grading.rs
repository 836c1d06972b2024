//! Finds the puzzles that need a grade, and takes in their grades.
//!
//! A grade can take many seconds to work out, so no game waits for one. A puzzle from a file or from the editor
//! starts with none, and after an upgrade the coach may grade a stored puzzle differently. Workers grade both
//! kinds. A result that has a level keeps it, whatever a later coach would say.

use rustc_hash::FxHashMap;

use super::change::Change;
use super::effect::Effect;
use super::game_state::GameState;
use super::history::{Outcome, SudokuOutcome};
use super::replay::{Replay, UngradedResult};
use crate::sudoku::{Game, Puzzle};

/// The shelf's file is written again after each batch. With a fixed number of batches, a shelf ten times as large
/// takes ten times as long, and a short visit still gets some done.
const BATCHES: usize = 8;
const SMALLEST_BATCH: usize = 64;

impl GameState {
    /// The puzzle in play, if it needs a grade. It has a worker of its own, so that it waits behind no other.
    pub fn stale_puzzle_in_play(&self) -> Option<&Puzzle> {
        Some(&self.sudoku.game.log().puzzle).filter(|puzzle| puzzle.has_stale_grade())
    }

    /// The next batch of the others: one that a result is waiting for, or else the daily one and the latest on
    /// the shelf.
    pub fn stale_puzzles(&self) -> Vec<Puzzle> {
        let in_play = self.stale_puzzle_in_play().map(|puzzle| &puzzle.givens);
        let is_to_do = |puzzle: &&Puzzle| puzzle.has_stale_grade() && in_play != Some(&puzzle.givens);
        if let Some(solved) = self.extras.ungraded.iter().map(|result| &result.log.puzzle).find(is_to_do) {
            return vec![solved.clone()];
        }
        let daily = self.extras.daily.as_ref().map(|daily| &daily.puzzle);
        let batch = SMALLEST_BATCH.max(self.shelf.0.len().div_ceil(BATCHES));
        daily.into_iter().chain(self.shelf.puzzles().rev()).filter(is_to_do).take(batch).cloned().collect()
    }

    /// Games may have been shelved, resumed or solved while the worker ran, so each is found by its givens.
    pub(super) fn adopt_grades(&mut self, graded: Vec<Puzzle>) -> Vec<Effect> {
        let by_givens: FxHashMap<_, _> = graded.iter().map(|puzzle| (&puzzle.givens, puzzle)).collect();
        let news_of = |puzzle: &Puzzle| puzzle.has_stale_grade().then(|| by_givens.get(&puzzle.givens))?;
        if let Some(fresh) = news_of(&self.sudoku.game.log().puzzle) {
            let mut log = self.sudoku.game.log().clone();
            log.puzzle.adopt_grade(fresh);
            self.sudoku.game = Game::from(log);
        }
        let daily = self.extras.daily.iter_mut().map(|daily| &mut daily.puzzle);
        for puzzle in daily.chain(self.extras.ungraded.iter_mut().map(|result| &mut result.log.puzzle)) {
            if let Some(fresh) = news_of(puzzle) {
                puzzle.adopt_grade(fresh);
            }
        }
        let done = self.extras.ungraded.extract_if(.., |result| !result.log.puzzle.has_stale_grade());
        let mut changes: Vec<Change> = done.flat_map(corrections).collect();
        if self.shelf.puzzles().any(|puzzle| news_of(puzzle).is_some()) {
            changes.push(Change::Regrade(graded));
        }
        changes.into_iter().map(Effect::Store).collect()
    }
}

/// Stores a result and its replay again, now that the puzzle has its grade.
fn corrections(UngradedResult { mut record, log }: UngradedResult) -> [Change; 2] {
    record.outcome = Outcome::Sudoku(SudokuOutcome::of_log(&log));
    let replay = Replay { stamp: record.stamp, log };
    [Change::Correct(record.into()), Change::Replay(replay.into())]
}
