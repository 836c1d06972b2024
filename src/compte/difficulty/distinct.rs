//! The distinct best solutions of a round: one for each [`Form`], in its easiest order of steps.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::effort::Cost;
use super::form::Form;
use super::traits::StepTraits;
use crate::compte::rules::{Draw, Expr};
use crate::compte::search::{Mask, Nearest, Subsets, join};
use crate::job::Progress;
use crate::sorting::sorted_by;

/// How many calculations are examined before the search stops looking for longer solutions. It bounds time and
/// memory with seven or eight tiles; six come nowhere near it.
const BUDGET: usize = 1_500_000;

#[derive(Clone, Debug)]
pub struct DistinctSolutions {
    /// The easiest first.
    pub list: Vec<Expr>,
    /// Set if there were too many to list: only the solutions with up to this many tiles are in the list.
    pub only_up_to: Option<usize>,
}

struct DistinctWay {
    form: Rc<Form>,
    cost: Cost,
    expr: Expr,
}

struct SolutionSearch<'a> {
    subsets: &'a Subsets,
    progress: &'a Progress,
    /// The results of `ways`, by its arguments.
    known: FxHashMap<(Mask, u64, bool), Rc<[DistinctWay]>>,
    budget: usize,
}

/// `None` when cancelled.
pub fn solutions(draw: &Draw, progress: &Progress) -> Option<DistinctSolutions> {
    solutions_within(draw, BUDGET, progress)
}

fn solutions_within(draw: &Draw, budget: usize, progress: &Progress) -> Option<DistinctSolutions> {
    let nearest = Nearest::search(draw.goal(), draw.tiles(), draw.tiles().len(), progress)?;
    let (subsets, goals) = (&nearest.subsets, nearest.goals());
    let mut search = SolutionSearch { subsets, progress, known: FxHashMap::default(), budget: usize::MAX };
    let (mut found, mut only_up_to) = (Vec::new(), None);
    for size in nearest.fewest_tiles()..=subsets.tile_count() {
        let ways = itertools::iproduct!(subsets.of_size(size), &goals)
            .map(|(mask, &goal)| search.ways(mask, goal, true));
        let Some(ways) = ways.collect::<Option<Vec<_>>>() else {
            only_up_to = Some(size - 1);
            break;
        };
        found.extend(ways.iter().flat_map(|ways| ways.iter()).map(|way| (way.cost, way.expr.clone())));
        // The shortest solutions are always listed, so the budget starts after them.
        search.budget = search.budget.min(budget);
    }
    progress.proceed()?;
    // Stable, so that the shorter of two equally easy solutions stays ahead.
    let found = sorted_by(found, &|(a, _), (b, _)| a.cmp(b));
    Some(DistinctSolutions { list: found.into_iter().map(|(_, expr)| expr).collect(), only_up_to })
}

impl SolutionSearch<'_> {
    /// The distinct ways in which exactly this subset makes the goal. `None` when cancelled or out of budget.
    fn ways(&mut self, mask: Mask, goal: u64, is_final: bool) -> Option<Rc<[DistinctWay]>> {
        if let Some(ways) = self.known.get(&(mask, goal, is_final)) {
            return Some(ways.clone());
        }
        self.progress.proceed()?;
        let mut ways = Vec::new();
        if self.subsets.tile(mask) == Some(goal) {
            ways.push(DistinctWay { form: Form::tile(goal).into(), cost: 0, expr: Expr::Tile(goal.into()) });
        }
        // The index in `ways` of each form met so far, or `None` if the form has a useless step.
        let mut places = FxHashMap::<Rc<Form>, Option<usize>>::default();
        for last in self.subsets.last_steps(mask, goal) {
            let (firsts, seconds) =
                (self.ways(last.part, last.a, false)?, self.ways(last.rest, last.b, false)?);
            self.budget = self.budget.checked_sub(1 + firsts.len() * seconds.len())?;
            let step_cost = StepTraits::of_last(&last, goal, is_final).cost();
            for (a, b) in itertools::iproduct!(firsts.iter(), seconds.iter()) {
                let form = Rc::new(Form::join(&a.form, last.op, &b.form, goal));
                let cost = a.cost + b.cost + step_cost;
                let way =
                    |form| DistinctWay { form, cost, expr: join(a.expr.clone(), last.op, b.expr.clone()) };
                match places.entry(form.clone()) {
                    Entry::Vacant(entry) if form.has_useless_step() => {
                        entry.insert(None);
                    }
                    Entry::Vacant(entry) => {
                        entry.insert(Some(ways.len()));
                        ways.push(way(form));
                    }
                    Entry::Occupied(entry) => {
                        if let Some(place) = entry.get().filter(|&place| cost < ways[place].cost) {
                            ways[place] = way(form);
                        }
                    }
                }
            }
        }
        Some(self.known.entry((mask, goal, is_final)).or_insert(ways.into()).clone())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::compte::difficulty::easiest::easiest;
    use crate::compte::difficulty::effort::cost_of;
    use crate::compte::rules::Hand;
    use crate::compte::search::nearest;
    use crate::job::to_the_end;

    fn written(numbers: &str) -> Vec<String> {
        let list = to_the_end(|progress| solutions(&numbers.parse::<Draw>().unwrap(), progress)).list;
        list.iter().map(Expr::to_string).collect()
    }

    /// `None` if a step is useless.
    fn form(expr: &Expr) -> Option<Rc<Form>> {
        let value = expr.value() as u64;
        let Expr::Made(made) = expr else { return Some(Form::tile(value).into()) };
        let joined = Form::join(&form(&made.left)?, made.step.op, &form(&made.right)?, value);
        (!joined.has_useless_step()).then(|| joined.into())
    }

    #[test]
    fn the_published_counts() {
        let counts =
            ["899 3 5 8 9 9 25", "952 25 50 75 100 3 6", "899 1 1 4 5 6 7"].map(|draw| written(draw).len());
        assert_eq!(counts, [3, 2, 1]);
    }

    #[test]
    fn order_grouping_and_equal_tiles_count_once() {
        assert_eq!(written("117 100 9 8").len(), 1);
        assert_eq!(written("109 100 9 9"), ["100 + 9"]);
        assert_eq!(written("4 2 2").len(), 2);
    }

    #[test]
    fn a_useless_step_makes_no_new_solution() {
        for numbers in ["700 100 7 1", "700 100 7 9 9", "700 100 7 14", "700 100 7 49"] {
            assert_eq!(written(numbers), ["100 × 7"], "{numbers}");
        }
        assert_eq!(written("701 100 7 9 9"), ["100 × 7 + 9 ÷ 9"]);
    }

    #[test]
    fn both_sides_of_an_unreachable_target_are_listed() {
        assert_eq!(written("100 100 7").len(), 1);
        assert_eq!(written("8 6 3 1").len(), 1);
        assert_eq!(written("11 2 10").iter().sorted().collect_vec(), ["10", "10 + 2"]);
    }

    #[test]
    fn past_the_budget_the_shorter_solutions_remain() {
        let draw = "100 2 3 4 5 6 7 8 9".parse::<Draw>().unwrap();
        let found = to_the_end(|progress| solutions_within(&draw, 5000, progress));
        let longest = found.list.iter().map(|expr| expr.steps().len() + 1).max();
        assert!(longest.is_some() && longest == found.only_up_to);
    }

    proptest! {
        #![proptest_config(crate::testing::cases(60))]

        #[test]
        fn every_solution_is_legal_best_and_in_its_place(
            target in 1..1000u128,
            tiles in proptest::collection::vec(prop_oneof![3 => 1..=10u128, 1 => 11..=100u128], 2..=6),
        ) {
            let draw = Draw::new(target, tiles.clone()).unwrap();
            let list = to_the_end(|progress| solutions(&draw, progress)).list;
            let shortest = to_the_end(|progress| nearest(target, &tiles, progress));
            for expr in &list {
                prop_assert!(Hand::after(&tiles, &expr.steps()).is_ok());
                prop_assert_eq!(Hand::new(&tiles).answer(&expr.to_string()), Ok(expr.value()));
                prop_assert_eq!(draw.distance(expr.value()), draw.distance(shortest.value()));
            }
            prop_assert!(list.iter().map(Expr::to_string).all_unique() && list.is_sorted_by_key(cost_of));
            prop_assert!(list.iter().any(|expr| expr.steps().len() == shortest.steps().len()));
            // The easiest solution is missing only if it has a useless step, such as a 1 added and taken away.
            let easiest = to_the_end(|progress| easiest(target, &tiles, progress));
            prop_assert!(cost_of(&list[0]) == cost_of(&easiest) || form(&easiest).is_none());
        }
    }
}
