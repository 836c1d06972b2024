//! The full-screen game. Data goes round once: event, key table, action, state, drawing.

mod app;
mod ascii;

mod canvas;
mod chrome;
mod compte;
mod context;
mod event_loop;
mod kaprekar;
mod launch;
#[cfg(any(test, feature = "bench"))]
pub mod player;
mod popups;
mod progress;
mod saving;
mod screen;
mod sudoku;
mod task;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use launch::{Launch, Opening};
pub use sudoku::Source;
pub use theme::{Abilities, Look};
