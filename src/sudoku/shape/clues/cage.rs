//! A killer's cage.

use serde::{Deserialize, Serialize};

use super::{ClueDrawing, Outline, Rule};
use crate::sudoku::shape::conditions::Condition;
use crate::sudoku::shape::{Cell, Cells, Shape};

/// Cells whose digits all differ and add up to `sum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cage {
    pub sum: usize,
    pub cells: Cells,
}

impl Rule for Cage {
    fn path(&self) -> Vec<Cell> {
        self.cells.into()
    }

    fn cells(&self, _: usize) -> Cells {
        self.cells
    }

    fn peers(&self, cell: Cell, _: &Shape) -> Cells {
        self.cells - cell
    }

    fn conditions(&self, _: &Shape) -> Vec<Condition> {
        vec![Condition::combination(self.cells, self.sum)]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.outlines.push(Outline { cells: self.cells, number: Some(self.sum) });
    }
}
