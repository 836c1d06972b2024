//! The solver's hot kernel: which values each subset of the tiles can make, using all of that subset.
//!
//! A subset is a bit mask over the sorted tiles. Small subsets get a table of their values. A larger one is
//! searched backwards: its last step joins a tabled value `a` of its smaller part to a value of the rest,
//! and `a` and the goal leave at most four values for that rest to make.
//!
//! Values are `u64`. Only seven tiles or more can pass that, and the one left cannot bring them back.

use super::cuts::{Mask, Twins};
use super::{Expr, Op, Value};

/// Below this a table answers from a bit set, above it by binary search.
const SMALL: u64 = 1024;

#[derive(Clone, Default)]
struct Table {
    /// The small values, then the large ones in order.
    values: Vec<u64>,
    small: [u64; SMALL as usize / 64],
    first_large: usize,
}

impl Table {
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
    twins: Twins,
    /// Empty for a subset that has no table.
    tables: Vec<Table>,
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

/// Each useful result of two values, with its operation. The larger value goes first.
#[inline]
pub fn results(a: u64, b: u64, mut found: impl FnMut(u64, Op)) {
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

/// The step that `results` found.
pub fn join(a: Expr, op: Op, b: Expr) -> Expr {
    let (high, low) = if a.value() >= b.value() { (a, b) } else { (b, a) };
    Expr::combine(high, op, low).expect("the solver proposes only legal steps")
}

/// Each `b` for which `results(a, b)` holds the goal, until `try_with` gives an answer.
#[inline]
fn partners<T>(goal: u64, a: u64, mut try_with: impl FnMut(u64, Op) -> Option<T>) -> Option<T> {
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
    /// With tables for up to half of the tiles, which is all that a backward search needs.
    pub fn new(tiles: &[Value]) -> Self {
        let mut tiles: Vec<u64> = tiles.iter().filter_map(|&tile| tile.try_into().ok()).collect();
        tiles.sort_unstable();
        let twins = Twins::among(&tiles);
        let mut ceilings = vec![1u64; 1 << tiles.len()];
        for mask in 1..ceilings.len() {
            // A 1 is worth more added than multiplied, but never more than a doubling.
            ceilings[mask] =
                ceilings[mask & (mask - 1)].saturating_mul(tiles[mask.trailing_zeros() as usize].max(2));
        }
        let mut subsets = Self { tables: vec![Table::default(); ceilings.len()], tiles, twins, ceilings };
        for size in 1..=(subsets.len() / 2).max(1) {
            subsets.tabulate(size);
        }
        subsets
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    /// The tile of a subset of one.
    pub fn tile(&self, mask: Mask) -> Option<u64> {
        mask.is_power_of_two().then(|| self.tiles[mask.trailing_zeros() as usize])
    }

    /// The values of a subset that has a table.
    fn values(&self, mask: Mask) -> &[u64] {
        &self.tables[mask].values
    }

    /// The subsets of a size, but for those that merely swap equal tiles.
    pub fn of_size(&self, size: usize) -> impl Iterator<Item = Mask> + use<> {
        let twins = self.twins;
        (1..self.tables.len())
            .filter(move |&mask| mask.count_ones() as usize == size && twins.come_first(mask, !mask))
    }

    /// Fills the tables of one size. The smaller sizes must have theirs.
    pub fn tabulate(&mut self, size: usize) {
        let mut large = Vec::new();
        for mask in 1..self.tables.len() {
            if mask.count_ones() as usize != size || !self.tables[mask].values.is_empty() {
                continue;
            }
            let mut table = Table { values: Vec::with_capacity(1 << (2 * size.min(4))), ..Table::default() };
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
        for (part, rest) in self.twins.splits(mask) {
            for &a in self.values(part) {
                for &b in self.values(rest) {
                    results(a, b, |value, _| found(value));
                }
            }
        }
    }

    #[inline]
    pub fn can_make(&self, mask: Mask, goal: u64) -> bool {
        let table = &self.tables[mask];
        goal <= self.ceilings[mask]
            && if table.values.is_empty() {
                self.last_step(mask, goal, Some).is_some()
            } else {
                table.contains(goal)
            }
    }

    /// Offers each last step that makes the goal, until `take` gives an answer.
    fn last_step<T>(&self, mask: Mask, goal: u64, mut take: impl FnMut(LastStep) -> Option<T>) -> Option<T> {
        for (part, rest) in self.twins.splits(mask) {
            for &a in self.values(part) {
                let taken = partners(goal, a, |b, op| {
                    if self.can_make(rest, b) { take(LastStep { part, a, op, rest, b }) } else { None }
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
