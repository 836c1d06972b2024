//! The figures of `docs/performance.md`. `cargo bench -- NAME` runs those whose name holds NAME.

mod coach;
mod compte;
mod game;
mod kaprekar;
mod launch;
mod picture;
mod sudoku;
mod variants;
mod worst_key;

fn main() {
    divan::main();
}
