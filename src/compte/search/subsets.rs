//! The subset table: which values each subset of the tiles can make, using every tile of that subset.
//!
//! Small subsets get a table of their values, built from the tables of their parts. With the tiles 2, 3, 7, 100:
//!
//! ```text
//! {2}  2        {2, 3}    1 5 6
//! {3}  3        {7, 100}  93 107 700      and so on for each tile and each pair
//! ```
//!
//! Larger subsets have too many values to list, so they are searched backwards from the goal. The last step
//! joins a value `a` of the smaller part to a value `b` of the rest, and `a` and the goal leave at most four
//! choices for `b`. Can all four tiles make 642? Take the part {2, 3} and its value 6. The rest must then make
//! 636, 648, 107 or 3852. The table of {7, 100} has 107, so 642 = (100 + 7) × (3 × 2). Where the rest has no
//! table, the same question is put to it in turn.
//!
//! Values are `u64`, for speed. It takes seven tiles to overflow that, and the one tile left could not bring
//! such a value back near a target, so it is dropped.

use super::tile_splits::{EqualTiles, Mask};
use crate::compte::rules::{Expr, Op, Operations, Value};

/// A table looks up values below this in a bit set, and the others by binary search. It covers the usual
/// targets, and so most of the values that a search asks for.
const BIT_SET_LIMIT: u64 = 1024;

#[derive(Clone, Default)]
struct ValueTable {
    /// The values below `BIT_SET_LIMIT` in any order, then from `first_large` on the others, sorted.
    values: Vec<u64>,
    small: [u64; BIT_SET_LIMIT as usize / 64],
    first_large: usize,
}

impl ValueTable {
    #[inline]
    fn contains(&self, value: u64) -> bool {
        match self.small.get((value / 64) as usize) {
            Some(word) => word >> (value % 64) & 1 == 1,
            None => self.values[self.first_large..].binary_search(&value).is_ok(),
        }
    }
}

pub struct Subsets {
    tiles: Vec<u64>,
    equal_tiles: EqualTiles,
    operations: Operations,
    /// Empty for a subset that has no table.
    tables: Vec<ValueTable>,
    /// No value of a subset is above its ceiling.
    ceilings: Vec<u64>,
}

/// A way to end a calculation on a subset: `a` from one part of it, `b` from the rest, and what joins them.
#[derive(Clone, Copy)]
pub struct LastStep {
    pub part: Mask,
    pub a: u64,
    pub op: Op,
    pub rest: Mask,
    pub b: u64,
}

/// Gives `found` each result of one step on two values, the larger being the left operand. Multiplying or
/// dividing by 1 makes nothing new, and is skipped.
#[inline]
pub fn each_result(a: u64, b: u64, mut found: impl FnMut(u64, Op)) {
    let (high, low) = (a.max(b), a.min(b));
    if let Some(sum) = high.checked_add(low) {
        found(sum, Op::Add);
    }
    if high > low {
        found(high - low, Op::Subtract);
    }
    if low > 1 {
        if let Some(product) = high.checked_mul(low) {
            found(product, Op::Multiply);
        }
        if high.is_multiple_of(low) {
            found(high / low, Op::Divide);
        }
    }
}

/// Builds the expression for a step that a search found, with the larger value on the left.
pub fn join(a: Expr, op: Op, b: Expr) -> Expr {
    let (high, low) = if a.value() >= b.value() { (a, b) } else { (b, a) };
    Expr::combine(high, op, low).expect("the solver proposes only legal steps")
}

/// Calls `try_with` on each `b` that makes the goal in one step with `a`, and stops at its first `Some`.
#[inline]
fn find_partner<T>(goal: u64, a: u64, mut try_with: impl FnMut(u64, Op) -> Option<T>) -> Option<T> {
    macro_rules! attempt {
        ($partner:expr, $op:expr) => {
            if let Some(answer) = $partner.and_then(|b| try_with(b, $op)) {
                return Some(answer);
            }
        };
    }
    attempt!((goal != a).then(|| goal.abs_diff(a)), if goal > a { Op::Add } else { Op::Subtract });
    attempt!(goal.checked_add(a), Op::Subtract);
    if a > 1 {
        attempt!((goal > a && goal.is_multiple_of(a)).then(|| goal / a), Op::Multiply);
        attempt!((goal < a && goal > 1 && a.is_multiple_of(goal)).then(|| a / goal), Op::Divide);
        attempt!(goal.checked_mul(a), Op::Divide);
    }
    None
}

impl Subsets {
    /// Builds tables for the subsets of up to half of the tiles: the smaller part of a split is never larger.
    pub fn new(tiles: &[Value], operations: Operations) -> Self {
        let mut tiles: Vec<u64> = tiles.iter().filter_map(|&tile| tile.try_into().ok()).collect();
        tiles.sort_unstable();
        let equal_tiles = EqualTiles::among(&tiles);
        let mut ceilings = vec![1u64; 1 << tiles.len()];
        for mask in 1..ceilings.len() {
            // The ceiling is the product of the tiles. A 1 counts as 2, since adding it can double a value.
            let (first_tile, others) = (tiles[mask.trailing_zeros() as usize], mask & (mask - 1));
            ceilings[mask] = ceilings[others].saturating_mul(first_tile.max(2));
        }
        let mut subsets = Self {
            tables: vec![ValueTable::default(); ceilings.len()],
            tiles,
            equal_tiles,
            operations,
            ceilings,
        };
        for size in 1..=(subsets.tile_count() / 2).max(1) {
            subsets.tabulate(size);
        }
        subsets
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// The subset's tile, if it has exactly one.
    pub fn tile(&self, mask: Mask) -> Option<u64> {
        mask.is_power_of_two().then(|| self.tiles[mask.trailing_zeros() as usize])
    }

    /// The values of a subset that has a table.
    fn values(&self, mask: Mask) -> &[u64] {
        &self.tables[mask].values
    }

    /// The subsets of a size, without those that differ only in which of two equal tiles they take.
    pub fn of_size(&self, size: usize) -> impl Iterator<Item = Mask> + use<> {
        let equal_tiles = self.equal_tiles;
        (1..self.tables.len()).filter(move |&mask| {
            mask.count_ones() as usize == size && equal_tiles.are_taken_in_order(mask, !mask)
        })
    }

    /// Fills the tables of one size. The smaller sizes must have theirs.
    pub fn tabulate(&mut self, size: usize) {
        let mut large = Vec::new();
        for mask in 1..self.tables.len() {
            if mask.count_ones() as usize != size || !self.tables[mask].values.is_empty() {
                continue;
            }
            // A first guess at the room needed: four times more for each tile, up to 256 values.
            let room = 1 << (2 * size.min(4));
            let mut table = ValueTable { values: Vec::with_capacity(room), ..ValueTable::default() };
            self.each_value(mask, |value| match table.small.get_mut((value / 64) as usize) {
                Some(word) if *word >> (value % 64) & 1 == 1 => {}
                Some(word) => {
                    *word |= 1 << (value % 64);
                    table.values.push(value);
                }
                None => large.push(value),
            });
            table.first_large = table.values.len();
            large.sort_unstable();
            large.dedup();
            table.values.append(&mut large);
            self.tables[mask] = table;
        }
    }

    /// Every value of a subset, with repeats. All its parts must have tables.
    #[inline]
    pub fn each_value(&self, mask: Mask, mut found: impl FnMut(u64)) {
        self.tile(mask).into_iter().for_each(&mut found);
        for (part, rest) in self.equal_tiles.splits(mask) {
            for &a in self.values(part) {
                for &b in self.values(rest) {
                    each_result(a, b, |value, op| {
                        if self.operations.allows(op) {
                            found(value);
                        }
                    });
                }
            }
        }
    }

    #[inline]
    pub fn can_make(&self, mask: Mask, goal: u64) -> bool {
        let table = &self.tables[mask];
        if goal > self.ceilings[mask] {
            false
        } else if table.values.is_empty() {
            self.last_step(mask, goal, Some).is_some()
        } else {
            table.contains(goal)
        }
    }

    /// Calls `take` on each last step that makes the goal, and stops at its first `Some`.
    fn last_step<T>(&self, mask: Mask, goal: u64, mut take: impl FnMut(LastStep) -> Option<T>) -> Option<T> {
        for (part, rest) in self.equal_tiles.splits(mask) {
            for &a in self.values(part) {
                let taken = find_partner(goal, a, |b, op| {
                    let is_possible = self.operations.allows(op) && self.can_make(rest, b);
                    if is_possible { take(LastStep { part, a, op, rest, b }) } else { None }
                });
                if taken.is_some() {
                    return taken;
                }
            }
        }
        None
    }

    /// Every last step that makes the goal from exactly this subset.
    pub fn last_steps(&self, mask: Mask, goal: u64) -> Vec<LastStep> {
        let mut steps = Vec::new();
        self.last_step(mask, goal, |step| {
            steps.push(step);
            None::<()>
        });
        steps
    }

    /// One way to make the goal from exactly this subset.
    pub fn make(&self, mask: Mask, goal: u64) -> Option<Expr> {
        if let Some(tile) = self.tile(mask) {
            return (tile == goal).then_some(Expr::Tile(tile.into()));
        }
        let LastStep { part, a, op, rest, b } = self.last_step(mask, goal, Some)?;
        Some(join(self.make(part, a)?, op, self.make(rest, b)?))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_worked_example_holds() {
        let subsets = Subsets::new(&[2, 3, 7, 100], Operations::ALL);
        let values = |mask| subsets.values(mask).iter().copied().sorted().collect_vec();
        assert_eq!((values(0b0011), values(0b1100)), (vec![1, 5, 6], vec![93, 107, 700]));
        assert!(subsets.values(0b1111).is_empty());
        let steps = subsets.last_steps(0b1111, 642);
        assert!(steps.iter().any(|step| (step.a, step.op, step.b) == (6, Op::Multiply, 107)));
    }
}
