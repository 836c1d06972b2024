//! What each tab holds, and the actions that change it.

mod compte;
mod deal;
mod kaprekar;
mod sudoku;

pub use self::compte::{CompteAction, CompteState, Seed, Supply, UnderWay};
pub use self::deal::{Deal, DealPurpose};
pub use self::kaprekar::{KaprekarAction, KaprekarState, LONGEST_TRIED};
pub use self::sudoku::{Help, SudokuAction, SudokuState};
