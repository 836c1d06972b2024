//! Everything that the player has finished, and what can be worked out from it.

mod compte;
mod kaprekar;
mod outcome;
mod rating;
mod records;
mod review;
mod stats;
mod streaks;
mod sudoku;
mod totals;

pub use self::compte::{RoundOutcome, Score};
pub use self::kaprekar::QuizOutcome;
pub use self::outcome::{Aid, Outcome};
pub use self::records::{GameRecord, History};
pub use self::stats::{Point, Split, Stats, Tally, WINDOW};
pub use self::streaks::Streaks;
pub use self::sudoku::SudokuOutcome;
