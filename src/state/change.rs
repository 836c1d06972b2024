//! Changes to what all running copies of the program share.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::history::Record;
use super::replay::Replay;
use super::shelf::{Shelf, Shelved, Unfinished};
use crate::sudoku::Puzzle;

/// A change to the shelf, the history or the replays. Making it twice does no harm, so after a crash it can be made again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Shelve(Box<Shelved>),
    /// Removes the shelved game with this id.
    Unshelve(u64),
    /// Shelved games of these puzzles take their grades.
    Regrade(Vec<Puzzle>),
    Record(Box<Record>),
    Replay(Box<Replay>),
}

impl Change {
    pub fn record(&self) -> Option<&Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }
}

impl Shelf {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Shelve(game) if self.0.iter().all(|other| other.stamp != game.stamp) => {
                self.0.push((**game).clone())
            }
            Change::Unshelve(id) => self.0.retain(|other| other.stamp.id != *id),
            Change::Regrade(puzzles) => self.adopt_grades(puzzles),
            Change::Shelve(_) | Change::Record(_) | Change::Replay(_) => {}
        }
    }

    /// The puzzle of each shelved sudoku.
    pub fn puzzles(&self) -> impl DoubleEndedIterator<Item = &Puzzle> {
        self.0.iter().filter_map(|shelved| match &shelved.game {
            Unfinished::Sudoku(log) => Some(&log.puzzle),
            _ => None,
        })
    }

    fn adopt_grades(&mut self, regraded: &[Puzzle]) {
        let by_givens: FxHashMap<_, _> = regraded.iter().map(|puzzle| (&puzzle.givens, puzzle)).collect();
        for shelved in &mut self.0 {
            if let Unfinished::Sudoku(log) = &mut shelved.game
                && let Some(fresh) = by_givens.get(&log.puzzle.givens)
            {
                log.puzzle.adopt_grade(fresh);
            }
        }
    }
}
