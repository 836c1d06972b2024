//! Everything that the player has finished.

use std::sync::Arc;

use jiff::civil::DateTime;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::sudoku::Grid;

/// Tells one result or shelved game from every other, whichever copy of the program made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub id: u64,
    /// Local time.
    pub at: DateTime,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub stamp: Stamp,
    pub outcome: Outcome,
}

/// Cheap to copy, so that a worker can sum it up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    stored: Arc<(Vec<Record>, FxHashSet<Grid>)>,
    /// Made since the stored ones were read.
    fresh: Vec<Record>,
}

impl Record {
    fn solved(&self) -> Option<Grid> {
        if let Outcome::Sudoku(game) = &self.outcome { Some(game.givens) } else { None }
    }
}

impl History {
    /// A record that is there twice counts once.
    pub fn new(mut records: Vec<Record>) -> Self {
        let mut seen = FxHashSet::default();
        records.retain(|record| seen.insert(record.stamp.id));
        let solved = records.iter().filter_map(Record::solved).collect();
        Self { stored: Arc::new((records, solved)), fresh: Vec::new() }
    }

    /// The oldest first.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = &Record> + Clone {
        self.stored.0.iter().chain(&self.fresh)
    }

    pub fn has_solved(&self, givens: &Grid) -> bool {
        self.stored.1.contains(givens) || self.fresh.iter().any(|record| record.solved() == Some(*givens))
    }

    pub(super) fn push(&mut self, record: Record) {
        self.fresh.push(record);
    }

    /// The stored records arrive after the start, when some may have been made here already.
    pub(super) fn take_in(&mut self, stored: Self) {
        self.stored = stored.stored;
        self.fresh.retain(|record| !self.stored.0.iter().rev().any(|known| known.stamp == record.stamp));
    }
}
