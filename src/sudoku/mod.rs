//! Sudoku: the grid, a solver, a generator, file layouts and a game in progress.

mod advice;
mod board;
pub mod coach;
mod drill;
pub mod formats;
mod game;
pub mod generator;
mod graded;
mod grid;
mod moves;
pub mod packs;
mod puzzle;
mod shape;
mod solver;

pub use advice::{Advice, Mistake, advise};
pub use board::Board;
pub use coach::{Rating, Technique};
pub use drill::{Drill, Verdict};
pub use game::{Game, Hinted, Log};
pub use graded::{generate, generate_needing};
pub use grid::Grid;
pub use moves::{Edit, Move};
pub use puzzle::{Grade, Level, Puzzle};
pub use shape::{
    Cage, Candidate, Cell, Cells, Digit, Digits, EntryError, MAX_SIDE, PerCell, Rules, RulesError, Shape,
    Unit,
};
pub use solver::{Solutions, complete, count_solutions, solve};
