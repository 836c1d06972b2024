//! An arrow, whose digits add up to the number in its circle.

use serde::{Deserialize, Serialize};

use super::fault::{check_cells, check_count};
use super::{ClueDrawing, ClueFault, LineStyle, Rule};
use crate::sudoku::shape::conditions::Condition;
use crate::sudoku::shape::{Cell, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrow {
    /// Its cells spell a number: 1 and then 7 are 17.
    pub circle: Vec<Cell>,
    /// From the circle to the head.
    pub cells: Vec<Cell>,
}

impl Rule for Arrow {
    fn path(&self) -> Vec<Cell> {
        [&self.circle[..], &self.cells].concat()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        // Past 9 a cell's digit is not one figure of a number.
        check_count(&self.circle, 1..=if side <= 9 { 3 } else { 1 })?;
        check_count(&self.cells, 1..=side * side)?;
        check_cells(&self.path(), 2..=side * side)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        vec![Condition::sum_spelt(&self.cells, &self.circle, shape)]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_line(LineStyle::Ring, &self.circle);

        let first = self.cells[0];
        let distance =
            |cell: &&Cell| cell.row().abs_diff(first.row()) + cell.column().abs_diff(first.column());
        let start = self.circle.iter().min_by_key(distance);
        drawing.add_line(LineStyle::Arrow, &Vec::from_iter(start.into_iter().chain(&self.cells).copied()));
    }
}
