//! Each tab's actions, and what they do to its game.

mod compte;
mod kaprekar;
mod sudoku;

pub use self::compte::CompteAction;
pub use self::kaprekar::KaprekarAction;
pub use self::sudoku::{Help, SudokuAction};
