//! A tab for each game. None imports another.

pub mod compte;
pub mod kaprekar;
pub mod sudoku;
