//! Unfinished games that another has replaced.

use serde::{Deserialize, Serialize};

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
