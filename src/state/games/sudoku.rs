//! What the Sudoku tab holds.

use serde::{Deserialize, Serialize};

use crate::sudoku::{Game, Puzzle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SudokuState {
    pub game: Game,
}

impl SudokuState {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: Game::new(puzzle) }
    }
}
