//! Why a clue makes no sense, and the checks that several kinds share.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::sudoku::shape::{Cell, Cells, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueFault {
    OutsideGrid(Cell),
    CellTwice(Cell),
    CellCount {
        found: usize,
        least: usize,
        most: usize,
    },
    DigitCount {
        found: usize,
        least: usize,
        most: usize,
    },
    /// A digit that a grid of this size does not have.
    Digit(Digit),
    Value(usize),
    /// The two cells share no edge.
    NotNeighbours([Cell; 2]),
    NotTwoByTwo,
    NotARowOrColumn,
}

/// No clue's value is larger: it is the sum of all the cells of the largest grid.
pub(super) const LARGEST_VALUE: usize = 2176;

/// There are so many cells, and they all differ.
pub(super) fn check_cells(cells: &[Cell], count: RangeInclusive<usize>) -> Result<(), ClueFault> {
    if let Some(&cell) = cells.iter().duplicates().next() {
        return Err(ClueFault::CellTwice(cell));
    }
    check_count(cells, count)
}

pub(super) fn check_count(cells: &[Cell], count: RangeInclusive<usize>) -> Result<(), ClueFault> {
    match cells.len() {
        found if count.contains(&found) => Ok(()),
        found => Err(ClueFault::CellCount { found, least: *count.start(), most: *count.end() }),
    }
}

/// There is at least one digit and at most so many, and the grid has them all.
pub(super) fn check_digits(digits: &[Digit], most: usize, side: usize) -> Result<(), ClueFault> {
    if !(1..=most).contains(&digits.len()) {
        return Err(ClueFault::DigitCount { found: digits.len(), least: 1, most });
    }
    match digits.iter().find(|digit| digit.index() >= side) {
        Some(&digit) => Err(ClueFault::Digit(digit)),
        None => Ok(()),
    }
}

pub(super) fn check_value(value: usize, allowed: RangeInclusive<usize>) -> Result<(), ClueFault> {
    if allowed.contains(&value) { Ok(()) } else { Err(ClueFault::Value(value)) }
}

/// There are two cells, and they share an edge.
pub(super) fn check_neighbours(cells: &[Cell]) -> Result<(), ClueFault> {
    check_cells(cells, 2..=2)?;
    match Cells::from(cells[0]).neighbours().contains(cells[1]) {
        true => Ok(()),
        false => Err(ClueFault::NotNeighbours([cells[0], cells[1]])),
    }
}

/// In English, as the detail of a damaged file.
impl fmt::Display for ClueFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutsideGrid(cell) => write!(f, "{cell} is outside the grid"),
            Self::CellTwice(cell) => write!(f, "it has {cell} twice"),
            Self::CellCount { found, .. } => write!(f, "it cannot have {found} cells"),
            Self::DigitCount { found, .. } => write!(f, "it cannot have {found} digits"),
            Self::Digit(digit) => write!(f, "the grid has no digit {digit}"),
            Self::Value(value) => write!(f, "its value cannot be {value}"),
            Self::NotNeighbours([one, other]) => write!(f, "{one} and {other} share no edge"),
            Self::NotTwoByTwo => write!(f, "its cells do not meet at one corner"),
            Self::NotARowOrColumn => write!(f, "its cells are not a whole row or column"),
        }
    }
}
