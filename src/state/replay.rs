//! The moves of a solved sudoku, kept for its review.

use serde::{Deserialize, Serialize};

use super::history::Record;
use super::stamp::Stamp;
use crate::sudoku::Log;

/// A log is many times larger than a result, so it is stored apart from the history, and read only when asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// That of the game's result.
    pub stamp: Stamp,
    pub log: Log,
}

/// A sudoku that was solved before its grade came. Its result and its replay are stored at once with no level, and
/// again when the grade has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct UngradedResult {
    pub record: Record,
    pub log: Log,
}
