//! Changes to what all running copies of the program share.

use serde::{Deserialize, Serialize};

use super::history::GameRecord;
use super::replay::Replay;
use super::unfinished::Shelved;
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
    Record(Box<GameRecord>),
    /// Replaces the result that has this one's stamp.
    Correct(Box<GameRecord>),
    /// Of two replays with one stamp, the later stands.
    Replay(Box<Replay>),
}

impl Change {
    pub fn record(&self) -> Option<&GameRecord> {
        if let Self::Record(record) | Self::Correct(record) = self { Some(record) } else { None }
    }
}
