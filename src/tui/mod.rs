//! The full-screen game. Data goes round once: event, key table, action, state, drawing.

mod app;
mod chrome;
mod draw;
#[cfg(any(test, feature = "bench"))]
pub mod headless;
mod launch;
mod popups;
mod runtime;
mod screen;
mod screens;
mod tabs;
#[cfg(test)]
mod tests;

pub use draw::theme::{Abilities, Look};
pub use launch::{Launch, Opening};
pub use tabs::sudoku::Source;
