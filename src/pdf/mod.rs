//! Puzzles and worksheets as PDF.

mod cages;
pub mod compte;
mod sheet;
pub mod sudoku;
