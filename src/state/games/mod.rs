//! What each tab holds. The `rules` folder says how it changes.

mod compte;
mod kaprekar;
mod sudoku;

pub use self::compte::CompteState;
pub use self::kaprekar::{KaprekarState, LONGEST_TRIED, Quiz};
pub use self::sudoku::SudokuState;
