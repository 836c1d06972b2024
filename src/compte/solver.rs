//! The value nearest to a target, in the fewest steps.

use super::subsets::Subsets;
use super::{Expr, Value};
use crate::progress::Progress;

/// `tiles` holds at most eight values, at least one of which fits 64 bits. `None` when cancelled.
pub fn nearest(target: Value, tiles: &[Value], progress: &Progress) -> Option<Expr> {
    let mut subsets = Subsets::new(tiles);
    let target = u64::try_from(target).unwrap_or(u64::MAX);
    // Asking for one value is far cheaper than listing them all, and the best is nearly always close.
    let patience = if subsets.len() <= super::USUAL_TILES { 2 } else { 12 };
    for distance in 0..=patience {
        let below = target.checked_sub(distance).filter(|&below| below > 0 && distance > 0);
        for mask in (1..=subsets.len()).flat_map(|size| subsets.of_size(size)) {
            progress.proceed()?;
            let mut goals = target.checked_add(distance).into_iter().chain(below);
            if let Some(goal) = goals.find(|&goal| subsets.can_make(mask, goal)) {
                return subsets.make(mask, goal);
            }
        }
    }
    let mut best = (u64::MAX, 0, 0);
    for size in 1..=subsets.len() {
        subsets.tabulate(size - 1);
        for mask in subsets.of_size(size) {
            progress.proceed()?;
            subsets.each_value(mask, |value| {
                if value.abs_diff(target) < best.0 {
                    best = (value.abs_diff(target), mask, value);
                }
            });
        }
    }
    subsets.make(best.1, best.2)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::compte::{Hand, Op, Step};
    use crate::progress::to_the_end;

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
