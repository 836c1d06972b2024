//! Almost locked sets: cells of a unit with one candidate more than there are cells.
//!
//! The cells {1,2} and {2,3} are such a set. It will lack exactly one of its digits, so if anything takes one
//! away, it holds all the others. A lone cell with two candidates is the smallest.

use rustc_hash::FxHashSet;

use crate::sorting::sorted_by;
use crate::sudoku::coach::{CellSet, Position};
use crate::sudoku::{Cells, Digit, Digits, MAX_SIDE, Unit};

/// Up to this side a set may be of any size. A larger grid has thousands of subsets to a unit.
const SMALL_SIDE: usize = 9;
const MOST_CELLS_IN_LARGE_GRIDS: usize = 4;

/// The subsets of a unit's blanks that have from 1 to `most_spare` candidates more than cells.
pub fn subsets(position: &Position, unit: Unit, most_spare: usize) -> Vec<CellSet> {
    let side = position.shape().side();
    let most_cells = if side <= SMALL_SIDE { side } else { MOST_CELLS_IN_LARGE_GRIDS };
    let mut sets = vec![CellSet { unit, cells: Cells::NONE, digits: Digits::NONE }];
    for cell in position.blanks_in(unit) {
        for index in 0..sets.len() {
            let (cells, digits) = (sets[index].cells | cell, sets[index].digits | position.digits(cell));
            if cells.len() <= most_cells && digits.len() <= most_cells + most_spare {
                sets.push(CellSet { unit, cells, digits });
            }
        }
    }
    sets.retain(|set| (1..=most_spare).contains(&set.digits.len().saturating_sub(set.cells.len())));
    sets
}

pub struct AlmostLocked {
    pub set: CellSet,
    /// For each digit, the candidates that fall if the set holds it.
    reach: [Cells; MAX_SIDE],
}

impl AlmostLocked {
    /// Each set once, though it may lie in two units. The smallest come first.
    pub fn all(position: &Position) -> Vec<Self> {
        let (shape, mut seen) = (position.shape(), FxHashSet::default());
        let mut sets: Vec<CellSet> = shape.units().flat_map(|unit| subsets(position, unit, 1)).collect();
        sets.retain(|set| seen.insert(set.cells));
        let with_reach = |set: CellSet| {
            let mut reach = [Cells::NONE; MAX_SIDE];
            for digit in set.digits {
                let places = position.places(digit);
                reach[digit.index()] = places & shape.common_peers(places & set.cells);
            }
            Self { set, reach }
        };
        sorted_by(sets, &|a, b| a.cells.len().cmp(&b.cells.len())).into_iter().map(with_reach).collect()
    }

    #[inline]
    pub fn reach(&self, digit: Digit) -> Cells {
        self.reach[digit.index()]
    }

    /// The digits that both sets have and only one can hold, since all their places see each other.
    pub fn links_to(&self, other: &Self, position: &Position) -> Digits {
        let common = (self.set.digits & other.set.digits).into_iter();
        common.filter(|&digit| (position.places(digit) & other.set.cells).within(self.reach(digit))).collect()
    }
}
