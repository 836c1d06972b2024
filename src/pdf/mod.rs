//! Puzzles and worksheets as PDF.

pub mod compte;
pub mod kaprekar;
mod outlines;
mod sheet;
pub mod sudoku;
