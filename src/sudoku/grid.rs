//! 81 cells, each blank or holding a digit.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Cells, Digit, Digits, Shape, Unit};

/// Its text is 81 characters, with `.` for a blank. It need not obey the rules.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    pub fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit(Cell::new(index))))
    }

    /// Reads exactly 81 bytes, each a digit, `0` or `.`.
    pub fn from_ascii(text: &[u8]) -> Option<Self> {
        let text: &[u8; 81] = text.try_into().ok()?;
        // No early exit, so that both loops compile to vector code.
        let valid = text.iter().fold(true, |valid, &byte| valid & (byte.is_ascii_digit() | (byte == b'.')));
        valid.then(|| Self(text.map(|byte| Digit::new(byte.wrapping_sub(b'0')))))
    }

    pub fn to_ascii(self) -> [u8; 81] {
        self.0.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()))
    }

    pub fn shape(&self) -> &Arc<Shape> {
        Shape::classic()
    }

    pub fn cells(&self) -> &[Option<Digit>; 81] {
        &self.0
    }

    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    pub fn filled(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn is_full(&self) -> bool {
        self.filled() == 81
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && self.clashes().is_empty()
    }

    /// Whether every digit of `other` stands here too.
    pub fn extends(&self, other: &Self) -> bool {
        other.entries().all(|entry| self[entry.cell] == Some(entry.digit))
    }

    pub fn places_of(&self, digit: Digit) -> Cells {
        Cell::all().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.into_iter().filter_map(|cell| self[cell]).collect()
    }

    /// The digits that a blank cell could take without a clash.
    pub fn allowed(&self, cell: Cell) -> Digits {
        if self[cell].is_some() { Digits::NONE } else { Digits::ALL - self.digits_in(cell.peers()) }
    }

    /// The cells whose digit stands twice in a unit.
    pub fn clashes(&self) -> Cells {
        let places = Digit::all().map(|digit| self.places_of(digit));
        places.flat_map(|cells| cells.into_iter().filter(move |cell| cell.peers().meets(cells))).collect()
    }

    /// The rows, then columns, then boxes that hold a digit twice.
    pub fn faulty_units(&self) -> Vec<Unit> {
        let is_faulty = |unit: &Unit| {
            let filled = unit.cells().into_iter().filter(|&cell| self[cell].is_some()).count();
            self.digits_in(unit.cells()).len() < filled
        };
        Unit::lines().chain(Unit::boxes()).filter(is_faulty).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Grid {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_ascii(text.as_bytes()).ok_or("a grid is 81 digits or dots")
    }
}

impl TryFrom<String> for Grid {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        grid.to_string()
    }
}

#[cfg(test)]
impl Grid {
    /// The textbook full grid: each row is the one above, shifted.
    pub fn textbook() -> Self {
        Self::from_fn(|cell| Some(Digit::nth((cell.column() + 3 * cell.row() + cell.row() / 3) % 9)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_textbook_grid_is_valid() {
        assert!(Grid::textbook().is_solved());
    }

    #[test]
    fn one_wrong_digit_faults_its_row_column_and_box() {
        let mut grid = Grid::textbook();
        grid[Cell::at(4, 4)] = grid[Cell::at(4, 0)];
        assert_eq!(grid.faulty_units(), [Unit::Row(4), Unit::Column(4), Unit::Box(4)]);
        assert_eq!(grid.clashes().len(), 4);
    }
}
