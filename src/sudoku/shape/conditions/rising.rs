//! Cells whose digits rise: a thermometer, or the two sides of a greater-than sign.

use itertools::Itertools;

use super::{Exclusion, Narrowing, Possible, choices_of, keep};
use crate::sudoku::shape::{Cell, Cells, Digit, Digits, PerCell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rising {
    /// The lowest first.
    pub cells: Vec<Cell>,
}

impl Narrowing for Rising {
    fn cells(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    /// Going up, each cell is above the least that the one before can be. Coming down, it is below the most that
    /// the next can be. That leaves exactly the digits of some rising way.
    fn narrow(&self, possible: &Possible, _: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let (mut kept, count) = choices_of(self.cells.iter().copied(), possible);
        for index in 1..count {
            kept[index] = kept[index].above(kept[index - 1].first()?);
        }
        for index in (1..count).rev() {
            kept[index - 1] = kept[index - 1].below(kept[index].last()?);
        }
        for (&cell, kept) in self.cells.iter().zip(kept) {
            keep(cell, kept, possible, excluded)?;
        }
        Some(Digits::NONE)
    }

    /// Two digits are in the wrong order.
    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        self.cells.iter().filter_map(|&cell| placed[cell]).tuple_windows().any(|(low, high)| low >= high)
    }
}
