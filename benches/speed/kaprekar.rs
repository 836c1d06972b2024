//! The census and the search for cycles.

use chiffres::bench::kaprekar::{Base, Census, Number, Size, Zeros, cycles};
use chiffres::bench::{Opening, Player, to_the_end};
use divan::Bencher;

/// Target: 20 digits within 2 s.
#[divan::bench(args = [20, 30], sample_count = 3)]
fn census(digits: usize) {
    let size = Size { base: Base::TEN, digits, zeros: Zeros::Kept };
    assert_eq!(to_the_end(|progress| Census::new(size, progress)).starts, 10u128.pow(digits as u32));
}

/// Target: 100 digits within 10 s and 500 MB. Each cycle's members are written out, as the command does.
#[divan::bench(args = [(56, 8650), (100, 127_580)], sample_count = 3)]
fn all_cycles((digits, expected): (usize, usize)) {
    let found = to_the_end(|progress| cycles(Base::TEN, digits, progress));
    found.iter().for_each(|cycle| divan::black_box_drop(cycle.members()));
    assert_eq!(found.len(), expected);
}

const VIEWS: [&str; 4] = ["sequence", "census", "flow", "map"];

fn key_and_drawing(bencher: Bencher, view: &str, width: u16, height: u16) {
    let start = Number::parse("851742", Base::TEN).expect("a number");
    let mut player = Player::new("", Opening::Number(start));
    player.resize(width, height);
    VIEWS.iter().take_while(|&&name| name != view).for_each(|_| _ = player.press("v"));
    let mut keys = ["left", "right"].into_iter().cycle();
    bencher.bench_local(|| _ = player.press(keys.next().unwrap_or_default()));
}

/// Target: 1 ms.
#[divan::bench(args = VIEWS)]
fn key_at_80_by_24(bencher: Bencher, view: &str) {
    key_and_drawing(bencher, view, 80, 24);
}

/// Target: 4 ms.
#[divan::bench(args = VIEWS)]
fn key_at_250_by_70(bencher: Bencher, view: &str) {
    key_and_drawing(bencher, view, 250, 70);
}
