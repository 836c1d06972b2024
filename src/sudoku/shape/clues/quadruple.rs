//! Digits in a circle, on the corner where four cells meet.

use serde::{Deserialize, Serialize};

use super::fault::{check_cells, check_digits};
use super::{ClueDrawing, ClueFault, CornerDigits, Rule};
use crate::sudoku::shape::conditions::Condition;
use crate::sudoku::shape::{Cell, Digit, Shape};

/// The digits are among those of the four cells, and twice if they are listed twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quadruple {
    pub cells: Vec<Cell>,
    pub digits: Vec<Digit>,
}

impl Quadruple {
    fn top_left(&self) -> Cell {
        self.cells.iter().copied().min().unwrap_or_default()
    }
}

impl Rule for Quadruple {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 4..=4)?;
        let is_listed =
            |step| self.top_left().shifted(step, side).is_some_and(|cell| self.cells.contains(&cell));
        if ![(0, 1), (1, 0), (1, 1)].into_iter().all(is_listed) {
            return Err(ClueFault::NotTwoByTwo);
        }
        check_digits(&self.digits, 4, side)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        vec![Condition::holding(&self.cells, &self.digits, shape)]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.corners.push(CornerDigits { top_left: self.top_left(), digits: self.digits.clone() });
    }
}
