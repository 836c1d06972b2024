//! Puzzles and worksheets as PDF.

pub mod compte;
mod sheet;
pub mod sudoku;
