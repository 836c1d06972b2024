//! The moves of a solved sudoku, kept for its review.

use serde::{Deserialize, Serialize};

use super::change::Change;
use super::history::{GameRecord, Outcome, SudokuOutcome};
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
    pub record: GameRecord,
    pub log: Log,
}

impl UngradedResult {
    /// Stores the result and its replay again, now that the puzzle has its grade.
    pub fn corrections(self) -> [Change; 2] {
        let Self { mut record, log } = self;
        record.outcome = Outcome::Sudoku(SudokuOutcome::of_log(&log));
        let replay = Replay { stamp: record.stamp, log };
        [Change::Correct(record.into()), Change::Replay(replay.into())]
    }
}
