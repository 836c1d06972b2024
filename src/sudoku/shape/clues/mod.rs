//! The clues: all that a puzzle asks beyond its rows, columns and regions.
//!
//! Each kind of clue has a file here, which implements [`Rule`], and a line in [`Clue`]. The solver, the
//! chains, the checker and the views go through a shape's list of clues and ask each the same questions.

mod anti_knight;
mod cage;
mod diagonal;
#[cfg(test)]
mod tests;

use std::ops::Deref;

use strum::IntoStaticStr;

pub use self::anti_knight::AntiKnight;
pub use self::cage::Cage;
pub use self::diagonal::Diagonal;
use super::{Candidate, Cell, Cells, Digit, Digits, PerCell, Unit};

/// A clue of any kind. It has all the methods of its [`Rule`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Clue {
    Diagonal(Diagonal),
    Cage(Cage),
    #[allow(dead_code, reason = "no file or menu offers it yet")]
    AntiKnight(AntiKnight),
}

impl Clue {
    /// Such as `cage` or `anti-knight`.
    pub fn kind(&self) -> &'static str {
        self.into()
    }
}

impl Deref for Clue {
    type Target = dyn Rule;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Diagonal(rule) => rule,
            Self::Cage(rule) => rule,
            Self::AntiKnight(rule) => rule,
        }
    }
}

/// The digits that each cell may still take. A filled cell has its one digit.
pub type Possible = PerCell<Digits>;

/// What a clue can be asked, in a grid of so many rows: its `side`.
///
/// A rule that only keeps digits apart needs `cells` and `peers`. One that asks more, as a cage asks for its
/// sum, also has `is_broken` for the checker, `narrow` for the solver and `clashes` for the chains.
pub trait Rule {
    fn cells(&self, side: usize) -> Cells;

    /// The other cells that cannot hold the same digit as this one, which is one of its own.
    fn peers(&self, cell: Cell, side: usize) -> Cells;

    /// Whether it is a rule of the whole puzzle, which is on or off, and not a clue that is set on some cells.
    fn is_general(&self) -> bool {
        false
    }

    /// Its name as a unit, if its cells hold every digit once. The techniques then treat it as they do a row.
    fn unit(&self) -> Option<Unit> {
        None
    }

    /// Whether the digits placed so far break it, other than by a digit that a peer repeats.
    fn is_broken(&self, _placed: &PerCell<Option<Digit>>) -> bool {
        false
    }

    /// Adds the candidates that it forbids to `excluded`, and gives the digits that its cells must hold between
    /// them. `None` if it can no longer be kept. It may miss some of this, but never once its cells are all filled.
    fn narrow(&self, _possible: &Possible, _side: usize, _excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        Some(Digits::NONE)
    }

    /// Candidates of its cells, each with what it would exclude from another of them, peers aside. If one
    /// candidate excludes another, the reverse must be listed too.
    fn clashes(&self, _possible: &Possible, _side: usize) -> Vec<(Candidate, Exclusion)> {
        Vec::new()
    }

    /// Adds what the player sees of it on the grid.
    fn draw(&self, _side: usize, _drawing: &mut ClueDrawing) {}
}

/// That a cell cannot hold these digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exclusion {
    pub cell: Cell,
    pub digits: Digits,
    pub why: Why,
}

/// Why a clue excludes a digit, for the coach to put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// No set of digits that makes the cage's sum has a use for it.
    NoCombination,
}

/// What the clues add to the picture of a grid. The screen and the PDF each draw it in their own way.
#[derive(Default)]
pub struct ClueDrawing {
    pub outlines: Vec<Outline>,
    /// Each runs through its cells in order.
    pub lines: Vec<Vec<Cell>>,
}

/// A thin border round some cells, with a number at the top left corner of the first.
pub struct Outline {
    pub cells: Cells,
    pub number: usize,
}

impl ClueDrawing {
    pub fn outline_round(&self, cell: Cell) -> Option<&Outline> {
        self.outlines.iter().find(|outline| outline.cells.contains(cell))
    }

    pub fn has_outlines(&self) -> bool {
        !self.outlines.is_empty()
    }

    pub fn cells_on_lines(&self) -> Cells {
        self.lines.iter().flatten().copied().collect()
    }
}
