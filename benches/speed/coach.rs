//! Hints and new puzzles. One sample is one hint or one puzzle, so that "slowest" is the worst case.

use std::cell::RefCell;
use std::time::Instant;

use chiffres::bench::sudoku::{
    Advice, Edit, Game, Kind, Level, Puzzle, Technique, advise, generate, generate_kind, generate_needing,
    packs,
};
use chiffres::bench::{dice, to_the_end};
use divan::Bencher;
use strum::IntoEnumIterator;

/// Every position of these puzzles, played by hints alone. Each hint makes a new plan, which a game does only once for
/// each digit.
pub fn positions(puzzles: impl Iterator<Item = Puzzle>) -> Vec<Game> {
    let mut games = Vec::new();
    for mut game in puzzles.map(Game::new) {
        while let Some(Advice::Step(step)) = advise(&game) {
            games.push(game.clone());
            game.play(step.to_move(Edit::Place));
        }
    }
    games
}

fn classic_positions(level: Level) -> Vec<Game> {
    positions((0..50).map(|seed| generate(level, &mut dice(seed))))
}

/// Times the hint that is slower than 99 in 100 of the others. Divan gives no percentile of its own.
pub fn bench_99th_percentile(bencher: Bencher, games: Vec<Game>) {
    bench_percentile(bencher, games, 99);
}

fn bench_percentile(bencher: Bencher, mut games: Vec<Game>, percent: usize) {
    let time = |game: &Game| {
        let start = Instant::now();
        divan::black_box(advise(game));
        start.elapsed()
    };
    games.sort_by_cached_key(|game| time(game).min(time(game)));
    bencher.bench_local(|| advise(&games[games.len() * percent / 100]));
}

#[divan::bench(args = Level::iter().skip(1), sample_count = 3000, sample_size = 1)]
fn hint(bencher: Bencher, level: Level) {
    let games = classic_positions(level);
    let turns = RefCell::new(games.iter().cycle());
    bencher.with_inputs(|| turns.borrow_mut().next()).bench_local_values(|game| game.and_then(advise));
}

#[divan::bench(args = Level::iter().skip(1), sample_count = 20, sample_size = 1)]
fn hint_at_99th_percentile(bencher: Bencher, level: Level) {
    bench_99th_percentile(bencher, classic_positions(level));
}

#[divan::bench(args = Level::iter(), sample_count = 500, sample_size = 1)]
fn new_puzzle(bencher: Bencher, level: Level) {
    let mut dice = dice(1);
    bencher.bench_local(|| generate(level, &mut dice));
}

#[divan::bench(args = Technique::iter().filter(|technique| !technique.levels().is_empty()), sample_count = 20, sample_size = 1)]
fn new_puzzle_needing(bencher: Bencher, technique: Technique) {
    let mut dice = dice(1);
    bencher.bench_local(|| to_the_end(|progress| generate_needing(technique, None, &mut dice, progress)));
}

/// One sample for each of the ten stored puzzles.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn grade_with_nested_chain(bencher: Bencher) {
    let puzzles = packs::needing(Technique::NestedForcingChain);
    let mut turns = puzzles.iter().cycle();
    bencher.bench_local(|| Puzzle::new(turns.next().expect("a stored puzzle").clone(), None));
}

const LEVELS_WITH_CLUES: [Level; 3] = [Level::Medium, Level::Expert, Level::Extreme];

/// Three 9×9 puzzles of each kind that has a list of clues.
fn puzzles_with_clues(level: Level) -> Vec<Puzzle> {
    let kinds = Kind::offered().filter(|kind| kind.side == 9 && kind.levels().contains(&level));
    let puzzles = kinds.flat_map(|kind| {
        (0..3).map(move |seed| to_the_end(|progress| generate_kind(kind, level, &mut dice(seed), progress)))
    });
    puzzles.filter(|puzzle| !puzzle.givens.shape().rules().clues.is_empty()).collect()
}

#[divan::bench(args = LEVELS_WITH_CLUES, sample_count = 63, sample_size = 1)]
fn grade_with_clues(bencher: Bencher, level: Level) {
    let puzzles = puzzles_with_clues(level);
    let mut turns = puzzles.iter().cycle();
    bencher.bench_local(|| turns.next().map(|puzzle| Puzzle::new(puzzle.givens.clone(), None)));
}

#[divan::bench(args = LEVELS_WITH_CLUES, sample_count = 20, sample_size = 1)]
fn hint_with_clues_at_95th_percentile(bencher: Bencher, level: Level) {
    bench_percentile(bencher, positions(puzzles_with_clues(level).into_iter()), 95);
}
