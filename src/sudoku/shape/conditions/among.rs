//! A cell that takes only some of the digits.

use super::{Exclusion, Narrowing, Possible, keep};
use crate::sudoku::shape::{Cell, Cells, Digit, Digits, PerCell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Among {
    pub cell: Cell,
    pub digits: Digits,
}

impl Narrowing for Among {
    fn cells(&self) -> Cells {
        self.cell.into()
    }

    fn narrow(&self, possible: &Possible, _: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        keep(self.cell, self.digits, possible, excluded)?;
        Some(Digits::NONE)
    }

    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        placed[self.cell].is_some_and(|digit| !self.digits.contains(digit))
    }
}
