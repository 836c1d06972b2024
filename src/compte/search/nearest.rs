//! The value nearest to a target, in the fewest steps.

use super::subsets::Subsets;
use super::tile_splits::Mask;
use crate::compte::rules::{Expr, Goal, USUAL_TILES, Value};
use crate::job::Progress;

/// How far from the target values are tried one by one, before all values are scanned. A scan of up to six
/// tiles is quick, so it takes over early. With more tiles it is far slower, and worth putting off.
const FURTHEST_TRY: u64 = 2;
const FURTHEST_TRY_WITH_MANY_TILES: u64 = 12;

/// The nearest value to a target that the tiles can make. It keeps its subset table for later searches.
pub struct Nearest {
    pub subsets: Subsets,
    target: u64,
    /// One of the smallest subsets that come so near, and its value.
    mask: Mask,
    value: u64,
}

/// A shortest calculation of the nearest value, from at most eight tiles.
/// `None` when cancelled, or when no tile fits 64 bits.
pub fn nearest(goal: impl Into<Goal>, tiles: &[Value], progress: &Progress) -> Option<Expr> {
    let found = Nearest::search(goal.into(), tiles, tiles.len(), progress)?;
    found.subsets.make(found.mask, found.value)
}

impl Nearest {
    /// Considers only the calculations that use at most `most_tiles` tiles.
    pub fn search(goal: Goal, tiles: &[Value], most_tiles: usize, progress: &Progress) -> Option<Self> {
        let mut subsets = Subsets::new(tiles, goal.operations);
        let (target, most_tiles) =
            (u64::try_from(goal.target).unwrap_or(u64::MAX), most_tiles.min(subsets.tile_count()));
        let close = try_close_values(&subsets, target, most_tiles, progress);
        let (mask, value) = close.or_else(|| scan_all_values(&mut subsets, target, most_tiles, progress))?;
        Some(Self { subsets, target, mask, value })
    }

    pub fn distance(&self) -> u64 {
        self.value.abs_diff(self.target)
    }

    /// The values at the best distance, above and below the target. One of the two may be impossible to make.
    pub fn goals(&self) -> Vec<u64> {
        values_at_distance(self.target, self.distance()).collect()
    }

    pub fn fewest_tiles(&self) -> usize {
        self.mask.count_ones() as usize
    }
}

/// The positive values at a distance from a target.
pub fn values_at_distance(target: u64, distance: u64) -> impl Iterator<Item = u64> {
    let below = target.checked_sub(distance).filter(|&below| below > 0 && distance > 0);
    target.checked_add(distance).into_iter().chain(below)
}

/// Asking for one value is far cheaper than listing them all, and the best is nearly always close.
fn try_close_values(
    subsets: &Subsets,
    target: u64,
    most_tiles: usize,
    progress: &Progress,
) -> Option<(Mask, u64)> {
    let furthest = if most_tiles <= USUAL_TILES { FURTHEST_TRY } else { FURTHEST_TRY_WITH_MANY_TILES };
    for distance in 0..=furthest {
        for mask in (1..=most_tiles).flat_map(|size| subsets.of_size(size)) {
            progress.proceed()?;
            if let Some(goal) =
                values_at_distance(target, distance).find(|&goal| subsets.can_make(mask, goal))
            {
                return Some((mask, goal));
            }
        }
    }
    None
}

fn scan_all_values(
    subsets: &mut Subsets,
    target: u64,
    most_tiles: usize,
    progress: &Progress,
) -> Option<(Mask, u64)> {
    let (mut best, mut distance) = (None, u64::MAX);
    for size in 1..=most_tiles {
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
    use crate::compte::rules::{Hand, Op, RoundStep};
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
            for step in Op::ALL.into_iter().filter_map(|op| RoundStep::new(high, op, low).ok()) {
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
