//! A shape's rules, laid out for the solver.

use crate::sudoku::{Cell, Cells, Shape};

/// A sum over more cells than this, whose digits may repeat, costs more to check than it rules out.
const MOST_LOOSE_CELLS: usize = 5;
/// The same for the leftovers of a jigsaw.
const MOST_LEFTOVERS: usize = 6;

/// How much the solver works out before it guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    /// Only what the coach does at the medium level: singles, a cage's combinations, and the rule of 45 for
    /// a single cell of a single unit. So a puzzle that needs no guess here is no harder than that.
    Medium,
    Full,
}

/// Cells as a list, to go through, and as a set, to see whether any has changed.
pub(super) struct Group {
    pub list: Vec<Cell>,
    pub cells: Cells,
}

impl From<Cells> for Group {
    fn from(cells: Cells) -> Self {
        Self { list: cells.into(), cells }
    }
}

/// Cells that add up to a total: a cage, or what the rule of 45 makes of the cages.
pub(super) struct Sum {
    pub group: Group,
    pub total: usize,
    /// All the cells see one another.
    pub is_distinct: bool,
    /// It is not looked at while more cells than this are open.
    pub most_open: usize,
}

pub struct Constraints<'a> {
    pub(super) shape: &'a Shape,
    pub(super) strength: Strength,
    pub(super) units: Vec<Group>,
    pub(super) sums: Vec<Sum>,
    /// Pairs of groups that hold the same digits, by the law of leftovers.
    pub(super) twins: Vec<[Group; 2]>,
}

impl<'a> Constraints<'a> {
    pub fn new(shape: &'a Shape, strength: Strength) -> Self {
        let units = shape.units().map(|unit| shape.cells_of(unit).into()).collect();
        let mut constraints = Self { shape, strength, units, sums: Vec::new(), twins: Vec::new() };
        shape.cages().iter().for_each(|cage| constraints.add_sum(cage.cells, cage.sum, shape.side()));
        match strength {
            _ if shape.cages().is_empty() => {}
            Strength::Medium => shape.units().for_each(|unit| constraints.add_up(shape.cells_of(unit), 1, 1)),
            Strength::Full => {
                for zone in shape.zones() {
                    constraints.add_up(zone.cells, zone.units.len(), shape.side());
                }
            }
        }
        if strength == Strength::Full && shape.is_jigsaw() {
            let leftovers = shape.leftovers().iter().filter(|found| found.inside.len() <= MOST_LEFTOVERS);
            constraints.twins = leftovers.map(|found| [found.inside.into(), found.outside.into()]).collect();
        }
        constraints
    }

    /// The rule of 45: adds the sums of the innies and of the outies of a zone of so many units.
    fn add_up(&mut self, zone: Cells, units: usize, most_open: usize) {
        let total = units * self.shape.digits().sum();
        let (mut inside, mut inside_sum, mut touching, mut touching_sum) = (Cells::NONE, 0, Cells::NONE, 0);
        for cage in self.shape.cages().iter().filter(|cage| cage.cells.meets(zone)) {
            // A sum that no cage can make fails by itself, and must not overflow here.
            let sum = cage.sum.min(total * self.shape.side());
            (touching, touching_sum) = (touching | cage.cells, touching_sum + sum);
            if cage.cells.within(zone) {
                (inside, inside_sum) = (inside | cage.cells, inside_sum + sum);
            }
        }
        if !inside.is_empty() {
            self.add_sum(zone - inside, total.abs_diff(inside_sum), most_open);
        }
        if zone.within(touching) {
            self.add_sum(touching - zone, total.abs_diff(touching_sum), most_open);
        }
    }

    fn add_sum(&mut self, cells: Cells, total: usize, most_open: usize) {
        let is_distinct = self.shape.are_all_peers(cells);
        let is_useful = is_distinct || cells.len() <= MOST_LOOSE_CELLS || self.strength == Strength::Medium;
        let is_known = |sum: &Sum| sum.group.cells == cells && sum.total == total;
        if is_useful && !self.sums.iter().any(is_known) {
            self.sums.push(Sum { group: cells.into(), total, is_distinct, most_open });
        }
    }
}
