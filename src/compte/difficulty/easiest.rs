//! The way to a value that takes the least effort.
//!
//! Effort adds up over steps, so the easiest way through a last step joins the easiest ways to its two
//! values. The subset table says which last steps exist, and only those are weighed.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::effort::{Effort, Level, STEP_EFFORT, step_effort};
use crate::compte::rules::{Expr, Goal, Operations, USUAL_TARGETS, Value};
use crate::compte::search::{LastStep, Mask, Nearest, Subsets, join};
use crate::job::Progress;

/// Remembers the easiest last step for each subset and value, so that many goals can share the work.
pub struct EasiestSearch<'a> {
    subsets: &'a Subsets,
    progress: &'a Progress,
    known: FxHashMap<(Mask, u64), (Effort, LastStep)>,
}

/// The easiest way to come as near as possible. `None` when cancelled, or when no tile fits 64 bits.
pub fn easiest(goal: impl Into<Goal>, tiles: &[Value], progress: &Progress) -> Option<Expr> {
    easiest_within(goal, tiles, tiles.len(), progress)
}

/// Like [`easiest`], among the calculations that use at most `most_tiles` tiles.
pub fn easiest_within(
    goal: impl Into<Goal>,
    tiles: &[Value],
    most_tiles: usize,
    progress: &Progress,
) -> Option<Expr> {
    let nearest = Nearest::search(goal.into(), tiles, most_tiles, progress)?;
    EasiestSearch::new(&nearest.subsets, progress)
        .way_to_any(&nearest.goals(), nearest.fewest_tiles()..=most_tiles)
}

/// The easiest of the ways that come as near as possible in the fewest steps.
pub fn easiest_of_shortest(goal: impl Into<Goal>, tiles: &[Value], progress: &Progress) -> Option<Expr> {
    let nearest = Nearest::search(goal.into(), tiles, tiles.len(), progress)?;
    let fewest = nearest.fewest_tiles();
    EasiestSearch::new(&nearest.subsets, progress).way_to_any(&nearest.goals(), fewest..=fewest)
}

/// The level of each of the usual targets, or `None` where it cannot be made. For up to six tiles.
pub fn target_map(tiles: &[Value], progress: &Progress) -> Option<Vec<Option<Level>>> {
    let mut subsets = Subsets::new(tiles, Operations::ALL);
    // With 899 targets to look up, it is faster to build tables for the larger subsets too.
    (1..tiles.len()).for_each(|size| subsets.tabulate(size));
    let mut search = EasiestSearch::new(&subsets, progress);
    let levels = USUAL_TARGETS.map(|target| Some(search.way_to(target as u64)?.level())).collect();
    progress.proceed().map(|()| levels)
}

impl<'a> EasiestSearch<'a> {
    pub fn new(subsets: &'a Subsets, progress: &'a Progress) -> Self {
        Self { subsets, progress, known: FxHashMap::default() }
    }

    /// The easiest way to exactly this value.
    pub fn way_to(&mut self, goal: u64) -> Option<Expr> {
        self.way_to_any(&[goal], 1..=self.subsets.len())
    }

    /// The easiest way to any of the goals whose number of tiles is in `sizes`. A tie goes to the shorter way.
    fn way_to_any(&mut self, goals: &[u64], sizes: RangeInclusive<usize>) -> Option<Expr> {
        let (mut best, mut least) = (None, Effort::MAX);
        for size in sizes {
            // Every step has a cost, so from some length on no way can beat the best one.
            if (size as Effort - 1) * STEP_EFFORT >= least {
                break;
            }
            for (mask, &goal) in itertools::iproduct!(self.subsets.of_size(size), goals) {
                if let Some(effort) = self.effort(mask, goal).filter(|&effort| effort < least) {
                    (best, least) = (Some((mask, goal)), effort);
                }
            }
        }
        self.progress.proceed()?;
        best.map(|(mask, goal)| self.build(mask, goal))
    }

    /// The least effort with which exactly this subset makes the goal.
    fn effort(&mut self, mask: Mask, goal: u64) -> Option<Effort> {
        if let Some(tile) = self.subsets.tile(mask) {
            return (tile == goal).then_some(0);
        }
        if let Some(&(effort, _)) = self.known.get(&(mask, goal)) {
            return Some(effort);
        }
        self.progress.proceed()?;
        let steps = self.subsets.last_steps(mask, goal);
        let weigh = |last: LastStep| {
            let before = self.effort(last.part, last.a)? + self.effort(last.rest, last.b)?;
            Some((before + step_effort(last.a, last.op, last.b, goal), last))
        };

        let best = steps.into_iter().filter_map(weigh).min_by_key(|&(effort, _)| effort)?;
        self.known.insert((mask, goal), best);
        Some(best.0)
    }

    fn build(&self, mask: Mask, goal: u64) -> Expr {
        match self.known.get(&(mask, goal)) {
            Some(&(_, last)) => join(self.build(last.part, last.a), last.op, self.build(last.rest, last.b)),
            None => Expr::Tile(goal.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::compte::rules::{Hand, Op, Step};
    use crate::job::to_the_end;

    /// The plain version: every legal step on every pair. Gives each value met, with its steps and effort.
    fn naive(tiles: &[Value], steps: usize, effort: Effort, meet: &mut impl FnMut(Value, usize, Effort)) {
        tiles.iter().for_each(|&tile| meet(tile, steps, effort));
        for (i, j) in (0..tiles.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
            let (high, low) = (tiles[i].max(tiles[j]), tiles[i].min(tiles[j]));
            for step in Op::ALL.into_iter().filter_map(|op| Step::new(high, op, low).ok()) {
                let mut rest = tiles.to_vec();
                rest[i] = step.result;
                rest.remove(j);
                naive(&rest, steps + 1, effort + step.effort(), meet);
            }
        }
    }

    #[test]
    fn the_map_has_the_least_effort_of_every_target() {
        let (tiles, mut least) = ([3, 7, 7, 25, 100], FxHashMap::<Value, Effort>::default());
        naive(&tiles, 0, 0, &mut |value, _, effort| {
            least.entry(value).and_modify(|least| *least = effort.min(*least)).or_insert(effort);
        });
        let expected: Vec<_> =
            USUAL_TARGETS.map(|target| least.get(&target).copied().map(Level::of)).collect();
        assert_eq!(to_the_end(|progress| target_map(&tiles, progress)), expected);
    }

    #[test]
    fn more_tiles_never_give_a_worse_answer() {
        let tiles = [999, 998, 873, 641, 577, 433, 211];
        let distance = |most_tiles| {
            to_the_end(|p| easiest_within(54_321, &tiles, most_tiles, p)).value().abs_diff(54_321)
        };
        let distances: Vec<Value> = (1..=7).rev().map(distance).collect();
        assert!(distances.is_sorted() && distances[0] < distances[3], "{distances:?}");
    }

    proptest! {
        #![proptest_config(crate::testing::cases(80))]

        #[test]
        fn agrees_with_the_plain_search(
            target in prop_oneof![1..1000u128, 1..30u128],
            tiles in proptest::collection::vec(prop_oneof![3 => 1..=10u128, 1 => 11..=100u128], 2..=5),
        ) {
            let (mut by_effort, mut by_steps) = ((Value::MAX, 0, 0), (Value::MAX, 0, 0));
            naive(&tiles, 0, 0, &mut |value, steps, effort| {
                by_effort = by_effort.min((value.abs_diff(target), effort, steps));
                by_steps = by_steps.min((value.abs_diff(target), steps, effort));
            });
            let easy = to_the_end(|progress| easiest(target, &tiles, progress));
            let short = to_the_end(|progress| easiest_of_shortest(target, &tiles, progress));
            prop_assert!(Hand::after(&tiles, &easy.steps()).is_ok() && Hand::after(&tiles, &short.steps()).is_ok());
            prop_assert_eq!((easy.value().abs_diff(target), easy.effort(), easy.steps().len()), by_effort);
            prop_assert_eq!((short.value().abs_diff(target), short.steps().len(), short.effort()), by_steps);
        }
    }
}
