//! Sudokus of other sizes and variants. One sample is one puzzle or one hint.

use std::cell::RefCell;
use std::fmt;

use chiffres::bench::sudoku::{Grid, Kind, Level, Puzzle, Variant, advise, generate_kind, solve};
use chiffres::bench::{dice, to_the_end};
use divan::Bencher;

use crate::coach::{bench_99th_percentile, positions};

#[derive(Clone, Copy)]
struct Case(Kind, Level);

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {} {:?}", self.0.variant, self.0.side, self.1)
    }
}

impl Case {
    fn puzzle(self, seed: u64) -> Puzzle {
        to_the_end(|progress| generate_kind(self.0, self.1, &mut dice(seed), progress))
    }
}

/// A child's grid, the largest, and each variant at the usual size.
fn cases(levels: &[Level]) -> Vec<Case> {
    use Variant::*;
    let kinds = [(Classic, 6), (Classic, 16), (Diagonal, 9), (Jigsaw, 9), (Killer, 9)];
    let with_clues = [Thermometer, Arrow, Kropki, GreaterThan, OddEven, AntiKnight, Windoku];
    let kinds = kinds
        .into_iter()
        .chain(with_clues.map(|variant| (variant, 9)))
        .map(|(variant, side)| Kind { variant, side });
    kinds.flat_map(|kind| levels.iter().map(move |&level| Case(kind, level))).collect()
}

#[divan::bench(args = cases(&[Level::Medium, Level::Hard, Level::Expert, Level::Extreme]), sample_count = 30, sample_size = 1)]
fn new_puzzle(bencher: Bencher, case: Case) {
    let mut seeds = 0..;
    bencher.bench_local(|| seeds.next().map(|seed| case.puzzle(seed)));
}

/// Over every position of ten games played by hints alone.
#[divan::bench(args = cases(&[Level::Expert]), sample_count = 2000, sample_size = 1)]
fn hint(bencher: Bencher, case: Case) {
    let games = positions((0..10).map(|seed| case.puzzle(seed)));
    let turns = RefCell::new(games.iter().cycle());
    bencher.with_inputs(|| turns.borrow_mut().next()).bench_local_values(|game| game.and_then(advise));
}

#[divan::bench(args = cases(&[Level::Hard, Level::Expert]), sample_count = 20, sample_size = 1)]
fn hint_at_99th_percentile(bencher: Bencher, case: Case) {
    bench_99th_percentile(bencher, positions((0..10).map(|seed| case.puzzle(seed))));
}

/// Finding the solution, and showing that there is no other.
#[divan::bench(args = cases(&[Level::Expert]), sample_count = 100, sample_size = 1)]
fn solving(bencher: Bencher, case: Case) {
    let puzzles: Vec<Grid> = (0..10).map(|seed| case.puzzle(seed).givens).collect();
    let mut turns = puzzles.iter().cycle();
    bencher.bench_local(|| turns.next().map(solve));
}
