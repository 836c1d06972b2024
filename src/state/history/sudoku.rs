//! What the history keeps of a sudoku.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::sudoku::{Game, Grid, Level, Log, Technique};

/// A solved game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SudokuOutcome {
    pub givens: Grid,
    /// The level at which it was played, even if a later coach would grade it differently.
    pub level: Option<Level>,
    /// The technique of the puzzle's hardest step. Results of release 1 lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Technique>,
    /// The techniques that earlier games needed hints for, and that this one's review credits to the player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub overcame: Vec<Technique>,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
    pub mistakes: u32,
    /// The technique of each step that needed a hint.
    pub hints: Vec<Technique>,
    pub assisted: bool,
    pub was_paused: bool,
}

impl SudokuOutcome {
    pub(in crate::state) fn of(game: &Game) -> Self {
        Self::of_log(game.log())
    }

    pub(in crate::state) fn of_log(log: &Log) -> Self {
        Self {
            givens: log.puzzle.givens.clone(),
            level: log.puzzle.level(),
            hardest: log.puzzle.grade.and_then(|grade| grade.hardest),
            overcame: Vec::new(),
            elapsed: log.elapsed,
            mistakes: log.mistakes,
            hints: log.hints().collect(),
            assisted: log.assisted,
            was_paused: log.was_paused,
        }
    }
}
