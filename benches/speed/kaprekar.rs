//! The census and the search for cycles.

use chiffres::bench::kaprekar::{Base, Census, Size, Zeros, cycles};
use chiffres::bench::to_the_end;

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
