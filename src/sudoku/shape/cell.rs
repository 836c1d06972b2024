//! A cell, and a table with a value for each cell.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The side of the largest grid. With 16, a cell fits in a byte and a set of digits in two.
pub const MAX_SIDE: usize = 16;

/// A row and a column. A cell is the same value in a grid of any size, and cells sort in reading order.
/// It is stored as `[row, column]`, counted from 1.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "[usize; 2]", try_from = "[usize; 2]")]
pub struct Cell(pub(super) u8);

impl Cell {
    /// Row and column count from 0.
    pub const fn at(row: usize, column: usize) -> Self {
        debug_assert!(row < MAX_SIDE && column < MAX_SIDE);
        Self((row * MAX_SIDE + column) as u8)
    }

    pub const fn row(self) -> usize {
        self.0 as usize / MAX_SIDE
    }

    pub const fn column(self) -> usize {
        self.0 as usize % MAX_SIDE
    }

    /// The cell so many rows down and columns to the right, unless that is outside a grid of this side.
    pub fn shifted(self, (down, right): (isize, isize), side: usize) -> Option<Self> {
        let (row, column) = (self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?);
        (row < side && column < side).then(|| Self::at(row, column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row() + 1, cell.column() + 1]
    }
}

impl TryFrom<[usize; 2]> for Cell {
    type Error = &'static str;
    fn try_from(numbers: [usize; 2]) -> Result<Self, Self::Error> {
        match numbers {
            [row @ 1..=MAX_SIDE, column @ 1..=MAX_SIDE] => Ok(Self::at(row - 1, column - 1)),
            _ => Err("a row or column is not from 1 to 16"),
        }
    }
}

/// A value for each cell. It has room for the largest grid, so a lookup needs no shape and no bounds check.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PerCell<T>([T; MAX_SIDE * MAX_SIDE]);

impl<T: Copy> PerCell<T> {
    pub fn filled(value: T) -> Self {
        Self([value; MAX_SIDE * MAX_SIDE])
    }
}

impl<T> PerCell<T> {
    /// Calls `value` for every cell of the largest grid.
    pub(super) fn from_fn(mut value: impl FnMut(Cell) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Cell(index as u8))))
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;
    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0)]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0)]
    }
}
