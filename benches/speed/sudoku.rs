//! Reading and solving.

use chiffres::bench::sudoku::{ClassicGrid, Level, classic, formats, generate};
use chiffres::bench::{Progress, dice};
use divan::Bencher;
use divan::counter::ItemsCount;

fn puzzles(level: Level) -> Vec<ClassicGrid> {
    (0..200).filter_map(|seed| ClassicGrid::of(&generate(level, &mut dice(seed)).givens)).collect()
}

#[divan::bench(args = [Level::Easy, Level::Extreme])]
fn solve_and_prove_unique(bencher: Bencher, level: Level) {
    let puzzles = puzzles(level);
    bencher
        .counter(ItemsCount::new(puzzles.len()))
        .bench(|| puzzles.iter().map(classic::solve).collect::<Vec<_>>());
}

#[divan::bench(args = [100_000, 1_000_000], sample_count = 5)]
fn read_lines(bencher: Bencher, count: usize) {
    let text: String =
        puzzles(Level::Easy).iter().cycle().take(count).map(|grid| format!("{grid}\n")).collect();
    bencher.counter(ItemsCount::new(count)).bench(|| formats::read(&text, &Progress::default()));
}
