//! From cells to proposals, wherever the cells were found. `square` reads the digits of one grid, `located` lays out
//! cells that know their places, and `views` joins a puzzle to the grids that go with it.

pub mod layers;
pub mod located;
mod neighbours;
mod square;
pub mod views;

pub use self::neighbours::Neighbours;
pub use self::square::{SHORTEST_RUN, Square, of_cells, of_counted_cells, of_word};
