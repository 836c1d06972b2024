//! A set of cells, as one bit for each cell of the largest grid.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::Cell;

/// It iterates in reading order, and is stored as a list of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Cell>", from = "Vec<Cell>")]
pub struct Cells([u64; 4]);

/// The set of each single cell. Reading one from here is quicker than writing one word of an empty set,
/// which stalls the vector load that follows.
static SINGLES: [Cells; 256] = {
    let mut singles = [Cells::NONE; 256];
    let mut cell = 0;
    while cell < singles.len() {
        singles[cell].0[cell / 64] = 1 << (cell % 64);
        cell += 1;
    }
    singles
};

impl Cells {
    pub const NONE: Self = Self([0; 4]);

    /// All the cells of a grid with this side.
    pub fn square(side: usize) -> Self {
        (0..side * side).map(|index| Cell::at(index / side, index % side)).collect()
    }

    #[inline]
    pub fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[usize::from(cell.0 / 64)] >> (cell.0 % 64) & 1 == 1
    }

    #[inline]
    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// The only cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let [a, b, c, d] = self.0;
        let merged = a | b | c | d;
        let words_are_disjoint = (a & b) | (c & d) | ((a | b) & (c | d)) == 0;
        if merged.is_power_of_two() && words_are_disjoint { self.first() } else { None }
    }

    /// The other cells that share an edge with one of these. Some may lie outside a grid smaller than the largest.
    pub fn neighbours(self) -> Self {
        // A word is four rows of sixteen cells.
        const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
        let around = |index: usize| {
            let word = self.0[index];
            let sideways = (word << 1 & !FIRST_COLUMN) | (word & !FIRST_COLUMN) >> 1;
            let from_above = index.checked_sub(1).map_or(0, |above| self.0[above] >> 48);
            let from_below = self.0.get(index + 1).map_or(0, |below| below << 48);
            sideways | word << 16 | word >> 16 | from_above | from_below
        };
        Self(std::array::from_fn(around)) - self
    }

    /// Whether they are all in one piece.
    pub fn is_connected(self) -> bool {
        let mut piece: Self = self.first().into_iter().collect();
        while piece.neighbours().meets(self) {
            piece = piece | (piece.neighbours() & self);
        }
        piece == self
    }

    #[inline]
    fn combine(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        let (a, b) = (self.0, other.0);
        Self([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2]), word(a[3], b[3])])
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        SINGLES[usize::from(cell.0)]
    }
}

impl From<Vec<Cell>> for Cells {
    fn from(cells: Vec<Cell>) -> Self {
        cells.into_iter().collect()
    }
}

impl From<Cells> for Vec<Cell> {
    fn from(cells: Cells) -> Self {
        cells.into_iter().collect()
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Self;
    #[inline]
    fn bitor(self, other: T) -> Self {
        self.combine(other.into(), |a, b| a | b)
    }
}

impl<T: Into<Cells>> BitAnd<T> for Cells {
    type Output = Self;
    #[inline]
    fn bitand(self, other: T) -> Self {
        self.combine(other.into(), |a, b| a & b)
    }
}

impl<T: Into<Cells>> Sub<T> for Cells {
    type Output = Self;
    #[inline]
    fn sub(self, other: T) -> Self {
        self.combine(other.into(), |a, b| a & !b)
    }
}

#[derive(Clone)]
pub struct CellsIter {
    /// The cells left. The words move down as the first runs out, which keeps them all in registers.
    words: [u64; 4],
    /// The cell that the first word's lowest bit stands for.
    base: u8,
}

impl Iterator for CellsIter {
    type Item = Cell;
    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.words[0] == 0 {
            let [_, b, c, d] = self.words;
            if b | c | d == 0 {
                return None;
            }
            (self.words, self.base) = ([b, c, d, 0], self.base + 64);
        }
        let cell = Cell(self.base + self.words[0].trailing_zeros() as u8);
        self.words[0] &= self.words[0] - 1;
        Some(cell)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;
    #[inline]
    fn into_iter(self) -> CellsIter {
        CellsIter { words: self.0, base: 0 }
    }
}
