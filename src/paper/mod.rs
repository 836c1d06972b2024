//! Puzzles and worksheets as PDF.

mod sheet;
pub mod sudoku;
