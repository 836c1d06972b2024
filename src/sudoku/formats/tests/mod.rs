//! The reader and the writer, on our own puzzles.

mod damage;
mod kinds;
mod layouts;
mod support;
