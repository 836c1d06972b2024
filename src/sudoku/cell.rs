//! The geometry of the grid: cells, sets of cells, and the 27 units.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// One of the 81 cells, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub fn new(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// Row and column count from 0.
    pub fn at(row: usize, column: usize) -> Self {
        Self::new(row * 9 + column)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / 9
    }

    pub fn column(self) -> usize {
        self.index() % 9
    }

    pub fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    pub fn units(self) -> [Unit; 3] {
        [Unit::Box(self.block() as u8), Unit::Row(self.row() as u8), Unit::Column(self.column() as u8)]
    }

    /// The 20 other cells that share a unit with this one.
    pub fn peers(self) -> Cells {
        Cells(PEERS[self.index()])
    }

    /// Where a half turn of the grid takes this cell.
    pub fn opposite(self) -> Self {
        Self(80 - self.0)
    }

    /// The cell so many rows and columns away, wrapping round the edges.
    pub fn moved(self, (rows, columns): (isize, isize)) -> Self {
        let wrap = |at: usize, by: isize| (at as isize + by).rem_euclid(9) as usize;
        Self::at(wrap(self.row(), rows), wrap(self.column(), columns))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A row, column or box, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unit {
    Row(u8),
    Column(u8),
    Box(u8),
}

impl Unit {
    pub fn rows() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Row)
    }

    pub fn columns() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Column)
    }

    pub fn boxes() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Box)
    }

    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        Self::rows().chain(Self::columns())
    }

    /// Boxes first: that is where people look first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::boxes().chain(Self::lines())
    }

    pub const fn cells(self) -> Cells {
        Cells(match self {
            Self::Row(row) => 0o777 << (9 * row),
            Self::Column(column) => 0o001_001_001_001_001_001_001_001_001 << column,
            Self::Box(block) => 0o007_007_007 << (block / 3 * 27 + block % 3 * 3),
        })
    }

    /// Its English name and its number from 1.
    pub fn name(self) -> (&'static str, u8) {
        match self {
            Self::Row(index) => ("row", index + 1),
            Self::Column(index) => ("column", index + 1),
            Self::Box(index) => ("box", index + 1),
        }
    }

    pub fn is_box(self) -> bool {
        matches!(self, Self::Box(_))
    }
}

static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let block = Unit::Box(row / 3 * 3 + column / 3);
        let units = Unit::Row(row).cells().0 | Unit::Column(column).cells().0 | block.cells().0;
        peers[cell as usize] = units & !(1 << cell);
        cell += 1;
    }
    peers
};

/// A set of cells, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    /// The only cell, if there is exactly one.
    pub fn single(self) -> Option<Cell> {
        self.first().filter(|_| self.0 & (self.0 - 1) == 0)
    }

    /// The cells that share a unit with every one of these.
    pub fn common_peers(self) -> Self {
        self.into_iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The units that hold all of these cells.
    pub fn units(self) -> impl Iterator<Item = Unit> {
        self.first().into_iter().flat_map(Cell::units).filter(move |unit| self.within(unit.cells()))
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Self;
    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Cells>> BitAnd<T> for Cells {
    type Output = Self;
    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Cells>> Sub<T> for Cells {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl From<Unit> for Cells {
    fn from(unit: Unit) -> Self {
        unit.cells()
    }
}

#[derive(Clone)]
pub struct CellsIter(u128);

impl Iterator for CellsIter {
    type Item = Cell;
    fn next(&mut self) -> Option<Cell> {
        let cell = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;
    fn into_iter(self) -> CellsIter {
        CellsIter(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_are_the_cells_that_share_a_row_column_or_box() {
        for a in Cell::all() {
            let shares = |b: &Cell| a.row() == b.row() || a.column() == b.column() || a.block() == b.block();
            assert_eq!(a.peers(), Cell::all().filter(shares).collect::<Cells>() - a);
            assert_eq!(a.peers().len(), 20);
        }
    }
}
