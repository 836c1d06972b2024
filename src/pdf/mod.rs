//! Puzzles and worksheets as PDF.

mod cages;
pub mod compte;
pub mod kaprekar;
mod sheet;
pub mod sudoku;
