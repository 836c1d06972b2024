//! The formats of particular programs, ours among them. Each is known by how it starts.

mod cages;
mod codes;
pub mod f_puzzles;
pub mod hodoku;
mod killer_codes;
mod link;
pub mod open_sudoku;
pub mod own_json;
mod solo;
mod sumo_cue;

pub use self::codes::read;
