//! The figures of `docs/performance.md`. `cargo bench -- NAME` runs those whose name holds NAME.

mod coach;
mod compte;
mod game;
mod kaprekar;
mod sudoku;
mod variants;

fn main() {
    divan::main();
}
