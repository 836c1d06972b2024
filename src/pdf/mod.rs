//! Puzzles and worksheets as PDF.

pub mod compte;
mod figure;
mod fonts;
pub mod kaprekar;
mod rules;
mod sheet;
pub mod sudoku;
