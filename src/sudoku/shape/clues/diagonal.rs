//! A long diagonal, which holds every digit once.

use super::{ClueDrawing, Rule};
use crate::sudoku::shape::{Cell, Cells, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    FromTopLeft,
    FromTopRight,
}

impl Rule for Diagonal {
    fn cells(&self, side: usize) -> Cells {
        let column = |row| if *self == Self::FromTopLeft { row } else { side - 1 - row };
        (0..side).map(|row| Cell::at(row, column(row))).collect()
    }

    fn peers(&self, cell: Cell, side: usize) -> Cells {
        self.cells(side) - cell
    }

    fn is_general(&self) -> bool {
        true
    }

    fn unit(&self) -> Option<Unit> {
        Some(Unit::Diagonal(*self as u8))
    }

    fn draw(&self, side: usize, drawing: &mut ClueDrawing) {
        drawing.lines.push(self.cells(side).into());
    }
}
