//! The value nearest to a target, in the fewest steps.

use super::cuts::Mask;
use super::subsets::Subsets;
use super::{Expr, USUAL_TILES, Value};
use crate::job::Progress;

/// How near a target can be approached, with the tables that showed it.
pub struct Nearest {
    pub subsets: Subsets,
    target: u64,
    /// One of the smallest subsets that come so near, and its value.
    mask: Mask,
    value: u64,
}

/// Of at most eight tiles. `None` when cancelled, or when no tile fits 64 bits.
pub fn nearest(target: Value, tiles: &[Value], progress: &Progress) -> Option<Expr> {
    let found = Nearest::search(target, tiles, tiles.len(), progress)?;
    found.subsets.make(found.mask, found.value)
}

impl Nearest {
    /// Uses no more than `most` of the tiles.
    pub fn search(target: Value, tiles: &[Value], most: usize, progress: &Progress) -> Option<Self> {
        let mut subsets = Subsets::new(tiles);
        let (target, most) = (u64::try_from(target).unwrap_or(u64::MAX), most.min(subsets.len()));
        let close = ask_close_by(&subsets, target, most, progress);
        let (mask, value) = close.or_else(|| list_all(&mut subsets, target, most, progress))?;
        Some(Self { subsets, target, mask, value })
    }

    pub fn distance(&self) -> u64 {
        self.value.abs_diff(self.target)
    }

    /// The one or two values that are as near, whether or not both can be made.
    pub fn goals(&self) -> Vec<u64> {
        around(self.target, self.distance()).collect()
    }

    pub fn fewest_tiles(&self) -> usize {
        self.mask.count_ones() as usize
    }
}

/// The positive values at a distance from a target.
pub fn around(target: u64, distance: u64) -> impl Iterator<Item = u64> {
    let below = target.checked_sub(distance).filter(|&below| below > 0 && distance > 0);
    target.checked_add(distance).into_iter().chain(below)
}

/// Asking for one value is far cheaper than listing them all, and the best is nearly always close.
fn ask_close_by(subsets: &Subsets, target: u64, most: usize, progress: &Progress) -> Option<(Mask, u64)> {
    let patience = if most <= USUAL_TILES { 2 } else { 12 };
    for distance in 0..=patience {
        for mask in (1..=most).flat_map(|size| subsets.of_size(size)) {
            progress.proceed()?;
            if let Some(goal) = around(target, distance).find(|&goal| subsets.can_make(mask, goal)) {
                return Some((mask, goal));
            }
        }
    }
    None
}

fn list_all(subsets: &mut Subsets, target: u64, most: usize, progress: &Progress) -> Option<(Mask, u64)> {
    let (mut best, mut distance) = (None, u64::MAX);
    for size in 1..=most {
        progress.proceed()?;
        subsets.tabulate(size - 1);
        for mask in subsets.of_size(size) {
            progress.proceed()?;
            subsets.each_value(mask, |value| {
                if value.abs_diff(target) < distance {
                    (best, distance) = (Some((mask, value)), value.abs_diff(target));
                }
            });
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::compte::{Hand, Op, Step};
    use crate::job::to_the_end;

    fn solve(target: Value, tiles: &[Value]) -> Expr {
        let best = to_the_end(|progress| nearest(target, tiles, progress));
        Hand::after(tiles, &best.steps()).expect("a legal solution");
        best
    }

    /// The plain version: every legal step on every pair. Gives the least (distance, steps).
    fn naive(target: Value, tiles: &[Value], steps: usize) -> (Value, usize) {
        let mut best = (tiles.iter().map(|tile| tile.abs_diff(target)).min().unwrap(), steps);
        for (i, j) in (0..tiles.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
            let (high, low) = (tiles[i].max(tiles[j]), tiles[i].min(tiles[j]));
            for step in Op::ALL.into_iter().filter_map(|op| Step::new(high, op, low).ok()) {
                let mut rest = tiles.to_vec();
                rest[i] = step.result;
                rest.remove(j);
                best = best.min(naive(target, &rest, steps + 1));
            }
        }
        best
    }

    #[test]
    fn known_rounds() {
        assert_eq!(solve(899, &[3, 5, 8, 9, 9, 25]).value(), 899);
        assert_eq!(solve(722, &[3, 5, 8, 9, 9, 25]).value().abs_diff(722), 1);
        assert_eq!(solve(999, &[1, 1, 2, 2, 3, 3]).value(), 81);
        assert_eq!(solve(952, &[25, 50, 75, 100, 3, 6]).value(), 952);
    }

    #[test]
    fn eight_tiles_neither_overflow_nor_miss() {
        assert_eq!(solve(99_999, &[1; 8]).value(), 18);
        assert_eq!(solve(1001, &[999; 8]).steps().len(), 3);
        assert_eq!(solve(5, &[999u128.pow(7), 999]).value(), 999);
    }

    proptest! {
        #![proptest_config(crate::testing::cases(150))]

        #[test]
        fn agrees_with_the_plain_solver(
            target in prop_oneof![1..1000u128, 1..30u128, 1..100_000u128],
            tiles in proptest::collection::vec(prop_oneof![4 => 1..=10u128, 1 => 1..=4u128, 1 => 11..1000u128], 1..=6),
        ) {
            let best = solve(target, &tiles);
            prop_assert_eq!((best.value().abs_diff(target), best.steps().len()), naive(target, &tiles, 0));
        }
    }
}
