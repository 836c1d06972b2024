//! Everything that the player has finished, and what can be worked out from it.

mod compte;
mod drill_level;
mod kaprekar;
mod outcome;
mod rating;
mod records;
mod review;
mod stats;
mod streaks;
mod sudoku;
mod totals;
mod weakest;

pub use self::compte::{RoundOutcome, Score};
pub use self::kaprekar::QuizOutcome;
#[cfg(test)]
pub use self::outcome::Aid;
pub use self::outcome::Outcome;
pub use self::rating::RatingTrend;
pub use self::records::{GameRecord, History};
pub use self::stats::{Split, Stats, Tally};
pub use self::streaks::Streaks;
pub use self::sudoku::SudokuOutcome;
pub use self::weakest::Weakest;
