//! What each tab holds. The `rules` folder says how it changes.

mod compte;
mod deal;
mod kaprekar;
mod sudoku;

pub use self::compte::{CompteState, Seed, Supply};
pub use self::deal::{Deal, Purpose};
pub use self::kaprekar::{KaprekarState, LONGEST_TRIED, Quiz};
pub use self::sudoku::SudokuState;
