//! The reader and the writer, on our own puzzles.

mod clues;
mod damage;
mod doubts;
mod kinds;
mod layouts;
mod programs;
mod support;
