//! A long diagonal, which holds every digit once.

use super::{ClueDrawing, LineStyle, Rule};
use crate::sudoku::shape::{Cell, Cells, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    FromTopLeft,
    FromTopRight,
}

impl Diagonal {
    pub const BOTH: [Self; 2] = [Self::FromTopLeft, Self::FromTopRight];

    /// The diagonal that these cells make, if they make one.
    pub fn of(cells: Cells, side: usize) -> Option<Self> {
        Self::BOTH.into_iter().find(|diagonal| diagonal.cells(side) == cells)
    }
}

impl Rule for Diagonal {
    fn is_general(&self) -> bool {
        true
    }

    fn cells(&self, side: usize) -> Cells {
        let column = |row| if *self == Self::FromTopLeft { row } else { side - 1 - row };
        (0..side).map(|row| Cell::at(row, column(row))).collect()
    }

    fn peers(&self, cell: Cell, shape: &Shape) -> Cells {
        self.cells(shape.side()) - cell
    }

    fn units(&self, shape: &Shape) -> Vec<Cells> {
        vec![self.cells(shape.side())]
    }

    fn draw(&self, side: usize, drawing: &mut ClueDrawing) {
        drawing.add_line(LineStyle::Diagonal, &Vec::from(self.cells(side)));
    }
}
