//! Solving, dealing and the survey.

use chiffres::bench::compte::{self, Bag, DealRequest, Draw, Mode, Round, RoundLevel, Strength, classroom};
use chiffres::bench::{dice, to_the_end};
use divan::Bencher;

/// Times `work` on fair deals, a new one for each call.
fn on_deals<T>(bencher: Bencher, work: impl Fn(&Draw) -> T) {
    let dice = &mut dice(1);
    bencher.with_inputs(|| DealRequest::standard().draw(dice)).bench_local_refs(|draw| work(draw));
}

#[divan::bench(sample_count = 3000)]
fn nearest(bencher: Bencher) {
    on_deals(bencher, |draw| to_the_end(|progress| compte::nearest(draw.target(), draw.tiles(), progress)));
}

#[divan::bench(sample_count = 1000)]
fn new_round(bencher: Bencher) {
    on_deals(bencher, |draw| Round::new(draw.clone(), Mode::Practice, None, true));
}

#[divan::bench(sample_count = 1000)]
fn grade(bencher: Bencher) {
    on_deals(bencher, |draw| to_the_end(|progress| compte::grade(draw, progress)));
}

#[divan::bench(sample_count = 300)]
fn distinct_solutions(bencher: Bencher) {
    on_deals(bencher, |draw| to_the_end(|progress| compte::solutions(draw, progress)));
}

#[divan::bench(sample_count = 30)]
fn target_map(bencher: Bencher) {
    on_deals(bencher, |draw| to_the_end(|progress| compte::target_map(draw, progress)));
}

#[divan::bench(sample_count = 300)]
fn opponent(bencher: Bencher) {
    on_deals(bencher, |draw| Strength::Beginner.answer(draw, None, &mut dice(2)));
}

#[divan::bench(sample_count = 10)]
fn classroom_count(bencher: Bencher) {
    on_deals(bencher, classroom::count);
}

#[divan::bench(args = [RoundLevel::Easy, RoundLevel::Expert], sample_count = 300)]
fn deal_at_level(bencher: Bencher, level: RoundLevel) {
    let dice = &mut dice(1);
    bencher.bench_local(|| compte::deal_at_level(level, dice));
}

/// Large tiles with nothing in common make the most values.
#[divan::bench(sample_count = 3)]
fn eight_tiles() -> compte::RoundGrade {
    let draw = "99999 997 991 983 977 971 967 953 947".parse::<Draw>().expect("a round");
    to_the_end(|progress| compte::grade(&draw, progress))
}

#[divan::bench(sample_count = 3)]
fn survey() -> usize {
    to_the_end(|progress| compte::survey(&Bag::USUAL, progress)).len()
}
