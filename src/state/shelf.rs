//! Unfinished games that another has replaced.

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use super::games::{CompteState, KaprekarState};
use super::stamp::Stamp;
use crate::sudoku::{Grid, Log};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unfinished {
    Sudoku(Log),
    Compte(Box<CompteState>),
    Kaprekar(KaprekarState),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelved {
    pub stamp: Stamp,
    pub game: Unfinished,
    /// The daily challenge of which it is a task. The window that resumes it may never have seen that challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Box<Daily>>,
}

impl Unfinished {
    pub fn is_task_of(&self, daily: &Daily) -> bool {
        match self {
            Self::Sudoku(log) => daily.has_sudoku(&log.puzzle.givens),
            Self::Compte(compte) => compte.round.draw == daily.draw,
            Self::Kaprekar(kaprekar) => kaprekar.start == daily.number,
        }
    }
}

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
}
