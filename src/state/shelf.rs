//! Unfinished games that another has replaced.

use rustc_hash::FxHashMap;

use super::change::Change;
use super::unfinished::{Shelved, Unfinished};
use crate::sudoku::{Grid, Puzzle};

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf(pub Vec<Shelved>);

impl Shelf {
    /// The latest game of this puzzle.
    pub fn find(&self, givens: &Grid) -> Option<&Shelved> {
        self.0
            .iter()
            .rfind(|shelved| matches!(&shelved.game, Unfinished::Sudoku(log) if log.puzzle.givens == *givens))
    }

    /// The puzzle of each shelved sudoku.
    pub fn puzzles(&self) -> impl DoubleEndedIterator<Item = &Puzzle> {
        self.0.iter().filter_map(|shelved| match &shelved.game {
            Unfinished::Sudoku(log) => Some(&log.puzzle),
            _ => None,
        })
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Shelve(game) if self.0.iter().all(|other| other.stamp != game.stamp) => {
                self.0.push((**game).clone())
            }
            Change::Unshelve(id) => self.0.retain(|other| other.stamp.id != *id),
            Change::Regrade(puzzles) => self.adopt_grades(puzzles),
            Change::Shelve(_) | Change::Record(_) | Change::Correct(_) | Change::Replay(_) => {}
        }
    }

    fn adopt_grades(&mut self, graded: &[Puzzle]) {
        let by_givens: FxHashMap<_, _> = graded.iter().map(|puzzle| (&puzzle.givens, puzzle)).collect();
        for shelved in &mut self.0 {
            if let Unfinished::Sudoku(log) = &mut shelved.game
                && log.puzzle.has_stale_grade()
                && let Some(fresh) = by_givens.get(&log.puzzle.givens)
            {
                log.puzzle.adopt_grade(fresh);
            }
        }
    }
}
