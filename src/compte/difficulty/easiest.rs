//! The way to a value that costs least, and the weight of all the ways to it.
//!
//! Costs add up over steps, so the easiest way through a last step joins the easiest ways to its two values, and
//! the weight of all ways through it is the product of theirs and its own. The subset table says which last
//! steps exist, and only those are weighed.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::effort::{Cost, weight};
use super::traits::StepTraits;
use crate::compte::rules::{Expr, Goal, USUAL_TILES, Value};
use crate::compte::search::{LastStep, Mask, Nearest, Subsets, join};
use crate::job::Progress;

pub struct Easiest {
    pub easiest: Expr,
    /// The sum of the weights of all the ways.
    pub weight: f64,
}

/// The ways in which one subset makes one value.
#[derive(Clone, Copy)]
struct SubsetWays {
    least_cost: Cost,
    /// The last step of the easiest way. A tile has none.
    last: Option<LastStep>,
    weight: f64,
}

impl SubsetWays {
    /// Of two ways that cost the same, it keeps its own.
    fn or(self, other: Self) -> Self {
        let easier = if other.least_cost < self.least_cost { other } else { self };
        Self { weight: self.weight + other.weight, ..easier }
    }
}

/// Remembers the ways for each subset and value, so that many goals can share the work.
pub struct EasiestSearch<'a> {
    subsets: &'a Subsets,
    progress: &'a Progress,
    known: FxHashMap<(Mask, u64), SubsetWays>,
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
    Some(easiest_ways(goal.into(), tiles, most_tiles, progress)?.easiest)
}

/// Ways of more than six tiles are many and never easy, so they are weighed only where none is shorter.
pub fn easiest_ways(goal: Goal, tiles: &[Value], most_tiles: usize, progress: &Progress) -> Option<Easiest> {
    let nearest = Nearest::search(goal, tiles, most_tiles, progress)?;
    let fewest = nearest.fewest_tiles();
    let sizes = fewest..=most_tiles.min(USUAL_TILES).max(fewest);
    EasiestSearch::new(&nearest.subsets, progress).ways_to_any(&nearest.goals(), sizes)
}

/// The easiest of the ways that come as near as possible in the fewest steps.
pub fn easiest_of_shortest(goal: Goal, tiles: &[Value], progress: &Progress) -> Option<Expr> {
    let nearest = Nearest::search(goal, tiles, tiles.len(), progress)?;
    let fewest = nearest.fewest_tiles();
    let mut search = EasiestSearch::new(&nearest.subsets, progress);
    Some(search.ways_to_any(&nearest.goals(), fewest..=fewest)?.easiest)
}

impl<'a> EasiestSearch<'a> {
    pub fn new(subsets: &'a Subsets, progress: &'a Progress) -> Self {
        Self { subsets, progress, known: FxHashMap::default() }
    }

    /// The ways to exactly this value, with up to six tiles.
    pub fn ways_to(&mut self, goal: u64) -> Option<Easiest> {
        self.ways_to_any(&[goal], 1..=USUAL_TILES)
    }

    /// The ways to any of the goals whose number of tiles is in `sizes`. A tie goes to the shorter way.
    fn ways_to_any(&mut self, goals: &[u64], sizes: RangeInclusive<usize>) -> Option<Easiest> {
        let mut all: Vec<(u64, SubsetWays)> = Vec::new();
        for size in sizes {
            for mask in self.subsets.of_size(size) {
                for &goal in goals {
                    if let Some(ways) = self.weigh(mask, goal, true) {
                        all.push((goal, ways));
                    }
                }
            }
        }
        self.progress.proceed()?;
        let &(goal, easiest) = all.iter().min_by_key(|(_, ways)| ways.least_cost)?;
        Some(Easiest {
            easiest: self.build(goal, easiest.last),
            weight: all.iter().map(|(_, ways)| ways.weight).sum(),
        })
    }

    /// The ways in which exactly this subset makes the value. `None` if it cannot, or when cancelled.
    fn weigh(&mut self, mask: Mask, value: u64, is_final: bool) -> Option<SubsetWays> {
        if let Some(tile) = self.subsets.tile(mask) {
            return (tile == value).then_some(SubsetWays { least_cost: 0, last: None, weight: 1.0 });
        }
        // A step has other traits when it is the final one, so those ways are not shared.
        if !is_final && let Some(&ways) = self.known.get(&(mask, value)) {
            return Some(ways);
        }
        self.progress.proceed()?;
        let steps = self.subsets.last_steps(mask, value);
        let through = |last: LastStep| {
            let (a, b) = (self.weigh(last.part, last.a, false)?, self.weigh(last.rest, last.b, false)?);
            let cost = StepTraits::of_last(&last, value, is_final).cost();
            Some(SubsetWays {
                least_cost: a.least_cost + b.least_cost + cost,
                last: Some(last),
                weight: a.weight * b.weight * weight(cost),
            })
        };
        let ways = steps.into_iter().filter_map(through).reduce(SubsetWays::or)?;
        if !is_final {
            self.known.insert((mask, value), ways);
        }
        Some(ways)
    }

    fn build(&self, value: u64, last: Option<LastStep>) -> Expr {
        let Some(last) = last else { return Expr::Tile(value.into()) };
        let operand =
            |mask, value| self.build(value, self.known.get(&(mask, value)).and_then(|ways| ways.last));
        join(operand(last.part, last.a), last.op, operand(last.rest, last.b))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::compte::difficulty::effort::cost_of;
    use crate::compte::rules::Hand;
    use crate::job::to_the_end;

    /// The plain version: every legal step on every pair, but for `× 1` and `÷ 1`. It meets each calculation.
    fn naive(parts: &[Expr], goal: Goal, meet: &mut impl FnMut(&Expr)) {
        parts.iter().for_each(&mut *meet);
        for (i, j) in (0..parts.len()).tuple_combinations() {
            let (high, low) = if parts[i].value() >= parts[j].value() { (i, j) } else { (j, i) };
            for op in goal.operations.iter().filter(|op| op.is_additive() || parts[low].value() > 1) {
                let Ok(made) = Expr::combine(parts[high].clone(), op, parts[low].clone()) else { continue };
                let mut rest = parts.to_vec();
                rest[i] = made;
                rest.remove(j);
                naive(&rest, goal, meet);
            }
        }
    }

    #[test]
    fn the_weight_is_that_of_every_solution() {
        let of = |text: &str| weight(cost_of(&Expr::try_from(text.to_string()).unwrap()));
        let found = to_the_end(|progress| easiest_ways(110.into(), &[3, 7, 100], 3, progress));
        assert!((found.weight / (of("100+7+3") + of("100+3+7") + of("100+(7+3)")) - 1.0).abs() < 1e-9);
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
        #![proptest_config(crate::testing::cases(60))]

        #[test]
        fn agrees_with_the_plain_search(
            target in prop_oneof![1..1000u128, 1..30u128],
            tiles in proptest::collection::vec(prop_oneof![3 => 1..=10u128, 1 => 11..=100u128], 2..=5),
            signs in "[-+*/]{1,8}",
        ) {
            let goal = Goal { target, operations: signs.parse().unwrap() };
            let rank = |expr: &Expr| (expr.value().abs_diff(target), cost_of(expr));
            let short_rank = |expr: &Expr| (expr.value().abs_diff(target), expr.steps().len(), cost_of(expr));
            let (mut least, mut shortest) = ((Value::MAX, 0), (Value::MAX, 0, 0));
            naive(&tiles.iter().copied().map(Expr::Tile).collect_vec(), goal, &mut |expr| {
                if expr.value().abs_diff(target) <= least.0 {
                    (least, shortest) = (least.min(rank(expr)), shortest.min(short_rank(expr)));
                }
            });
            let easy = to_the_end(|progress| easiest(goal, &tiles, progress));
            let short = to_the_end(|progress| easiest_of_shortest(goal, &tiles, progress));
            prop_assert!(Hand::after(&tiles, &easy.steps()).is_ok() && Hand::after(&tiles, &short.steps()).is_ok());
            prop_assert_eq!((rank(&easy), short_rank(&short)), (least, shortest));
        }
    }
}
