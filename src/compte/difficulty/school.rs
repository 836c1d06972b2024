//! How hard a short round is for a child. Television says nothing here: its contestants would find them all.
//!
//! A way of making the target gets a point for each step, and more for what a teacher knows to be harder. With the
//! tiles 25, 8 and 3, the target 20 takes `25 + 3 = 28` (1 point) and `28 − 8 = 20` (2 points, as it subtracts).
//! Starting with `25 − 8` would cost one more, for the borrow. The level is that of the way with the fewest points.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::chance::RoundLevel;
use crate::compte::rules::{Draw, Expr, Op, RoundStep, Value};

/// The youngest pupils are dealt no more tiles than this.
const YOUNGEST_TILES: usize = 4;
/// The most points of an easy, a medium and a hard round, for them and for older pupils.
const YOUNGEST_MOST_POINTS: [u32; 3] = [2, 3, 4];
const OLDER_MOST_POINTS: [u32; 3] = [3, 5, 7];
/// The times tables go up to this.
const TABLES: Value = 10;
/// Multiplying any number by one of these is as easy as the tables.
const EASY_FACTORS: [Value; 3] = [2, 10, 100];

/// A calculation, with what it asks of a child.
#[derive(Clone, Debug)]
pub struct SchoolWay {
    expr: Expr,
    points: u32,
    /// How many results are put aside for later, where a child would rather go on from the last one.
    asides: u32,
    /// Its results added up.
    size: Value,
}

/// The plainest way to each value that some set of tiles makes, using them all.
type Ways = BTreeMap<Value, SchoolWay>;

/// The solution to show a class: this one or, in a short round, the plainest way to the same value.
pub fn for_pupils(draw: &Draw, solution: Expr) -> Expr {
    SchoolWay::to(solution.value(), draw).map_or(solution, |way| way.expr)
}

impl SchoolWay {
    /// The plainest way to a value. `None` if the round is not a short one, or cannot make it.
    pub fn to(value: Value, draw: &Draw) -> Option<Self> {
        if !draw.is_short() {
            return None;
        }
        // A set of tiles is a number with a bit for each, so it comes after all its parts.
        let all_tiles = (1 << draw.tiles().len()) - 1;
        let mut by_set = vec![Ways::new()];
        for set in 1..=all_tiles {
            let is_wanted = |result| set != all_tiles || result == value;
            by_set.push(ways_with(set, &by_set, draw, is_wanted));
        }

        by_set.iter().filter_map(|ways| ways.get(&value)).min_by_key(|way| way.rank()).cloned()
    }

    pub fn level(&self, draw: &Draw) -> RoundLevel {
        let most_points =
            if draw.tiles().len() <= YOUNGEST_TILES { YOUNGEST_MOST_POINTS } else { OLDER_MOST_POINTS };
        let level = RoundLevel::iter().zip(most_points).find(|&(_, most)| self.points <= most);
        level.map_or(RoundLevel::Expert, |(level, _)| level)
    }

    /// The lower, the plainer.
    fn rank(&self) -> (u32, u32, Value) {
        (self.points, self.asides, self.size)
    }

    fn is_tile(&self) -> bool {
        matches!(self.expr, Expr::Tile(_))
    }

    /// This way and another, joined by a step on their two values.
    fn joined(&self, step: RoundStep, other: &Self) -> Self {
        let op = step.op;
        let takes_a_result = !self.is_tile() || !other.is_tile();
        let needs_preparing = takes_a_result && !op.is_additive();
        let hardships = [!op.commutes(), is_hard_to_work_out(step), needs_preparing];
        let points = 1 + hardships.into_iter().map(u32::from).sum::<u32>();

        Self {
            expr: Expr::combine(self.expr.clone(), op, other.expr.clone()).expect("a legal step"),
            points: self.points + other.points + points,
            asides: self.asides + other.asides + u32::from(!other.is_tile()),
            size: self.size + other.size + step.result,
        }
    }
}

/// Joins the ways of each two parts of a set, the greater number first.
fn ways_with(set: usize, by_set: &[Ways], draw: &Draw, is_wanted: impl Fn(Value) -> bool) -> Ways {
    if set.is_power_of_two() {
        let tile = draw.tiles()[set.trailing_zeros() as usize];
        return Ways::from([(tile, SchoolWay { expr: Expr::Tile(tile), points: 0, asides: 0, size: 0 })]);
    }

    let mut ways = Ways::new();
    for part in (1..set).filter(|part| part & set == *part) {
        for (&greater, left) in &by_set[part] {
            for (&lesser, right) in by_set[set - part].range(..=greater) {
                let steps =
                    draw.operations().iter().filter_map(|op| RoundStep::new(greater, op, lesser).ok());
                for step in steps.filter(|step| is_wanted(step.result)) {
                    let way = left.joined(step, right);
                    if ways.get(&step.result).is_none_or(|known| way.rank() < known.rank()) {
                        ways.insert(step.result, way);
                    }
                }
            }
        }
    }
    ways
}

/// A subtraction with a borrow, as `23 − 7`, or a product or a quotient beyond the tables, as `13 × 7`.
fn is_hard_to_work_out(RoundStep { a, op, b, result }: RoundStep) -> bool {
    let is_known = |a: Value, b: Value| a.max(b) <= TABLES || [a, b].iter().any(|f| EASY_FACTORS.contains(f));
    match op {
        Op::Add => false,
        // What makes up a ten is known by heart, so `20 − 7` is no borrow.
        Op::Subtract => a % 10 != 0 && a % 10 < b % 10,
        Op::Multiply => !is_known(a, b),
        Op::Divide => !is_known(result, b),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn way(round: &str) -> Option<SchoolWay> {
        let draw: Draw = round.parse().unwrap();
        SchoolWay::to(draw.target(), &draw)
    }

    #[test]
    fn each_hardship_raises_the_level() {
        use RoundLevel::*;
        for (round, level) in [
            ("18: 10 5 3 1 +-", Easy),
            ("12: 10 5 3 +-", Medium),
            ("19: 10 5 3 1 +-", Medium),
            ("17: 10 5 3 1 +-", Hard),
            ("12: 9 8 7 6 +-", Expert),
            ("59: 7 8 3", Easy),
            ("53: 7 8 3", Medium),
            ("56: 3 4 8", Medium),
            ("91: 10 3 7", Hard),
            ("154: 25 3 7", Expert),
        ] {
            assert_eq!(way(round).unwrap().level(&round.parse().unwrap()), level, "{round}");
        }
    }

    #[test]
    fn the_plainest_way_goes_on_from_each_result_and_avoids_a_borrow() {
        assert_eq!(way("18: 3 5 10 +-").unwrap().expr.to_string(), "10 + 3 + 5");
        assert_eq!(way("20: 25 8 3 +-").unwrap().expr.to_string(), "25 + 3 − 8");
    }

    #[test]
    fn six_tiles_and_values_out_of_reach_have_no_such_way() {
        assert!(way("703 100 7 3 8 2 5").is_none() && way("24: 3 8 +-").is_none());
    }
}
