//! The digits that stand in a grid of any shape. A classic grid also has a compact form, and one that is being
//! typed in is a draft.

mod classic;
mod draft;

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::classic::ClassicGrid;
pub use self::draft::{Draft, Flaw, possible_sums};
use super::shape::{
    Candidate, Cell, Cells, Clue, Demand, Digit, Digits, MAX_SIDE, PerCell, Rules, RulesError, Shape, Unit,
};

/// A shape, and in each of its cells a digit or a blank. The digits need not obey the rules.
///
/// The shape is part of the value: two killers with no givens are different grids. A grid's text is a
/// character for each cell, with `.` for a blank.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Grid {
    digits: Box<PerCell<Option<Digit>>>,
    shape: Arc<Shape>,
}

impl Grid {
    pub fn empty(shape: &Arc<Shape>) -> Self {
        Self { digits: Box::new(PerCell::filled(None)), shape: Arc::clone(shape) }
    }

    pub fn filled_by(shape: &Arc<Shape>, mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut grid = Self::empty(shape);
        shape.cells().into_iter().for_each(|cell| grid[cell] = digit(cell));
        grid
    }

    /// Reads exactly one character for each cell: one of the shape's digits, or `0` or `.` for a blank.
    pub fn parse(shape: &Arc<Shape>, text: &str) -> Option<Self> {
        if text.len() != shape.cells().len() {
            return None;
        }
        let mut grid = Self::empty(shape);
        for (cell, symbol) in shape.cells().into_iter().zip(text.bytes().map(char::from)) {
            if !matches!(symbol, '0' | '.') {
                grid[cell] =
                    Some(Digit::from_symbol(symbol).filter(|&digit| shape.digits().contains(digit))?);
            }
        }
        Some(grid)
    }

    pub fn shape(&self) -> &Arc<Shape> {
        &self.shape
    }

    pub fn entries(&self) -> impl Iterator<Item = Candidate> {
        self.shape.cells().into_iter().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().into_iter().filter(|&cell| self[cell].is_none())
    }

    pub fn filled(&self) -> usize {
        self.entries().count()
    }

    pub fn is_full(&self) -> bool {
        self.blanks().next().is_none()
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && self.clashes().is_empty()
    }

    /// Whether every digit of `other` stands here too.
    pub fn extends(&self, other: &Self) -> bool {
        other.entries().all(|entry| self[entry.cell] == Some(entry.digit))
    }

    pub fn places_of(&self, digit: Digit) -> Cells {
        self.shape.cells().into_iter().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.into_iter().filter_map(|cell| self[cell]).collect()
    }

    /// The digits that no peer of a blank cell holds. A filled cell allows none.
    pub fn allowed(&self, cell: Cell) -> Digits {
        match self[cell] {
            Some(_) => Digits::NONE,
            None => self.shape.digits() - self.digits_in(self.shape.peers(cell)),
        }
    }

    /// The cells that break a rule: those with the same digit as a peer, and all those of a condition that is
    /// broken, such as a full cage with the wrong sum.
    pub fn clashes(&self) -> Cells {
        let (mut places, mut clashes) = ([Cells::NONE; MAX_SIDE], Cells::NONE);
        for Candidate { cell, digit } in self.entries() {
            let repeats = places[digit.index()] & self.shape.peers(cell);
            if !repeats.is_empty() {
                clashes = clashes | repeats | cell;
            }
            places[digit.index()] = places[digit.index()] | cell;
        }
        self.broken_demands().fold(clashes, |clashes, demand| clashes | demand.cells)
    }

    fn broken_demands(&self) -> impl Iterator<Item = &Demand> {
        self.shape
            .demands()
            .iter()
            .filter(|demand| demand.condition.is_broken(&self.digits, self.shape.side()))
    }

    /// The lines, then the boxes, that hold a digit twice. A unit that a listed clue makes is left to `broken_clues`.
    pub fn faulty_units(&self) -> Vec<Unit> {
        let is_faulty = |&unit: &Unit| {
            let cells = self.shape.cells_of(unit);
            self.digits_in(cells).len() < cells.into_iter().filter(|&cell| self[cell].is_some()).count()
        };
        let is_unlisted = |unit: &Unit| match unit {
            Unit::Diagonal(_) => self.shape.has_diagonals(),
            _ => !matches!(unit, Unit::Area(_) | Unit::Group(_)),
        };
        self.shape.lines().filter(is_unlisted).chain(self.shape.boxes()).filter(is_faulty).collect()
    }

    /// The clues that the digits break. Each has its place from 1 in the rules' list of cages, or else of clues. The
    /// two diagonals are left to `faulty_units`.
    pub fn broken_clues(&self) -> Vec<(usize, &Clue)> {
        let (shape, mut broken) = (&*self.shape, Vec::new());
        let with_a_broken_demand: Vec<usize> = self.broken_demands().map(|demand| demand.clue).collect();
        let (mut cages, mut others) = (0, 0);
        for (index, clue) in shape.clues().iter().enumerate() {
            let number = match clue {
                Clue::Diagonal(_) => continue,
                Clue::Cage(_) => &mut cages,
                _ => &mut others,
            };
            *number += 1;
            let repeats = |cell| {
                self[cell].is_some_and(|digit| self.digits_in(clue.peers(cell, shape)).contains(digit))
            };
            if with_a_broken_demand.contains(&index) || clue.cells(shape.side()).into_iter().any(repeats) {
                broken.push((*number, clue));
            }
        }
        broken
    }

    /// Where the digits break one of the shape's clues: two cells a knight's move apart, or all of a wrong arrow.
    pub fn cells_breaking(&self, clue: &Clue) -> Cells {
        let shape = &*self.shape;
        let repeats = |&cell: &Cell| {
            self[cell].is_some_and(|digit| self.digits_in(clue.peers(cell, shape)).contains(digit))
        };
        let own = shape.demands().iter().filter(|demand| shape.clues()[demand.clue] == *clue);
        let broken = own.filter(|demand| demand.condition.is_broken(&self.digits, shape.side()));
        let repeating: Cells = clue.cells(shape.side()).into_iter().filter(repeats).collect();
        broken.fold(repeating, |cells, demand| cells | demand.cells)
    }
}

/// The empty classic grid.
impl Default for Grid {
    fn default() -> Self {
        Self::empty(Shape::classic())
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;
    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.shape.cells().into_iter().map(|cell| self[cell].map_or('.', Digit::symbol));
        f.write_str(&symbols.collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.shape.is_classic() { write!(f, "{self}") } else { write!(f, "{self} {:?}", self.shape) }
    }
}

/// Reads a classic grid.
impl FromStr for Grid {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(Shape::classic(), text).ok_or("a grid is 81 digits or dots")
    }
}

/// A classic grid is stored as its bare text, and any other with its rules.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Classic(String),
    Other {
        #[serde(flatten)]
        rules: Rules,
        givens: String,
    },
}

impl From<Grid> for Stored {
    fn from(grid: Grid) -> Self {
        if grid.shape.is_classic() {
            Self::Classic(grid.to_string())
        } else {
            Self::Other { rules: grid.shape.rules().clone(), givens: grid.to_string() }
        }
    }
}

impl TryFrom<Stored> for Grid {
    type Error = String;
    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        stored.into_grid(Shape::new)
    }
}

impl Stored {
    fn into_grid(self, shape_of: fn(Rules) -> Result<Arc<Shape>, RulesError>) -> Result<Grid, String> {
        match self {
            Self::Classic(text) => Ok(text.parse()?),
            Self::Other { rules, givens } => {
                let shape = shape_of(rules).map_err(|error| error.to_string())?;
                Grid::parse(&shape, &givens).ok_or_else(|| "the givens do not fit the grid's size".into())
            }
        }
    }
}

#[cfg(test)]
impl Grid {
    /// The textbook full grid: each row is the one above, shifted.
    pub fn textbook() -> Self {
        let digit = |cell: Cell| Digit::nth((cell.column() + 3 * cell.row() + cell.row() / 3) % 9);
        Self::filled_by(Shape::classic(), |cell| Some(digit(cell)))
    }

    /// The textbook grid, blank at some places in reading order.
    pub fn textbook_without(blanks: impl IntoIterator<Item = usize>) -> Self {
        let mut grid = Self::textbook();
        blanks.into_iter().for_each(|index| grid[Shape::classic().nth(index)] = None);
        grid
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

    #[test]
    fn a_grid_is_stored_with_its_rules_unless_they_are_classic() {
        let classic = format!("\"{}\"", Grid::textbook());
        let killer = r#"{"size":4,"cages":[{"sum":4,"cells":[[1,1],[1,2]]}],"givens":"12.............."}"#;
        let large = format!(r#"{{"size":16,"diagonals":true,"givens":"{:.<256}"}}"#, "9AG");
        for (json, clashes) in [(classic.as_str(), 0), (killer, 2), (&large, 0)] {
            let grid: Grid = serde_json::from_str(json).unwrap();
            assert_eq!(serde_json::to_string(&grid).unwrap(), json);
            assert_eq!(grid.clashes().len(), clashes);
        }
        assert!(serde_json::from_str::<Grid>(&killer.replace("12.", "15.")).is_err());
    }
}
