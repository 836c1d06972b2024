//! Puts the games' data into words, for the screen and for the command line alike.

pub mod class;
pub mod class_table;
pub mod clue_rules;
pub mod clues;
pub mod coach;
pub mod comparison;
pub mod compte;
mod errors;
pub mod kaprekar;
pub mod kaprekar_listing;
pub mod kaprekar_proof;
pub mod keys;
pub mod kinds;
pub mod players;
pub mod register;
mod sentences;
pub mod settings;
pub mod statistics;
pub mod statistics_table;
pub mod sudoku;
mod time;

pub use self::errors::{config_error, file_error, io_error, located};
pub use self::sentences::{capitalised, sentence};
pub use self::time::{clock, date};
