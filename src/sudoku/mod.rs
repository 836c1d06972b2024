//! Sudoku: the grid, a solver, a generator, file layouts and a game in progress.

mod board;
mod cell;
pub mod coach;
mod digit;
pub mod formats;
mod game;
pub mod generator;
mod graded;
mod grid;
mod moves;
mod packs;
mod puzzle;
mod solver;

pub use board::Board;
pub use cell::{Cell, Cells, Unit};
pub use coach::{Rating, Technique};
pub use digit::{Candidate, Digit, Digits, EntryError};
pub use game::{Game, Hinted, Log};
pub use graded::{generate, generate_needing};
pub use grid::Grid;
pub use moves::{Edit, Move};
pub use puzzle::{Grade, Level, Puzzle};
pub use solver::{Solutions, complete, count_solutions, solve};
