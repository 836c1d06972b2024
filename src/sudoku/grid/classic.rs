//! The 9×9 grid in 81 bytes, for the readers, the batch commands and the vector solver, which handle
//! millions of them.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::Grid;
use crate::sudoku::shape::{Cell, Digit, Shape};

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;

/// Its text is 81 characters, with `.` for a blank. It need not obey the rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClassicGrid([Option<Digit>; CELLS]);

impl ClassicGrid {
    pub const EMPTY: Self = Self([None; CELLS]);

    /// The digit with this value, if it is from 1 to 9.
    #[inline]
    pub fn digit(value: u8) -> Option<Digit> {
        Digit::new(value).filter(|_| usize::from(value) <= SIDE)
    }

    /// `digit` is given each cell's place in reading order.
    pub fn from_fn(digit: impl FnMut(usize) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(digit))
    }

    /// The same digits, if the grid's shape is the classic one.
    pub fn of(grid: &Grid) -> Option<Self> {
        grid.shape().is_classic().then(|| {
            let mut classic = Self::EMPTY;
            for (row, digits) in classic.0.chunks_exact_mut(SIDE).enumerate() {
                for (column, digit) in digits.iter_mut().enumerate() {
                    *digit = grid[Cell::at(row, column)];
                }
            }
            classic
        })
    }

    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::empty(Shape::classic());
        for (row, digits) in self.0.chunks_exact(SIDE).enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                grid[Cell::at(row, column)] = digit;
            }
        }
        grid
    }

    /// Reads exactly 81 bytes, each a digit, `0` or `.`.
    pub fn from_ascii(text: &[u8]) -> Option<Self> {
        let text: &[u8; CELLS] = text.try_into().ok()?;
        // No early exit, so that both loops compile to vector code.
        let valid = text.iter().fold(true, |valid, &byte| valid & (byte.is_ascii_digit() | (byte == b'.')));
        valid.then(|| Self(text.map(|byte| Self::digit(byte.wrapping_sub(b'0')))))
    }

    pub fn to_ascii(self) -> [u8; CELLS] {
        self.0.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()))
    }

    /// In reading order.
    pub fn cells(&self) -> &[Option<Digit>; CELLS] {
        &self.0
    }

    pub fn filled(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn is_full(&self) -> bool {
        self.filled() == CELLS
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && self.to_grid().is_solved()
    }

    /// Whether every digit of `other` stands here too.
    pub fn extends(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| other.is_none() || own == other)
    }
}

impl Index<Cell> for ClassicGrid {
    type Output = Option<Digit>;
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.row() * SIDE + cell.column()]
    }
}

impl IndexMut<Cell> for ClassicGrid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.row() * SIDE + cell.column()]
    }
}

impl fmt::Display for ClassicGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for ClassicGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
