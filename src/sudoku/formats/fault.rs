//! Why a puzzle could not be read.

use crate::sudoku::RulesError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Cells {
        found: usize,
        expected: usize,
    },
    Rows {
        found: usize,
        expected: usize,
    },
    /// A square grid of a size that has no boxes.
    Size(usize),
    /// A puzzle of another kind, where only a classic one will do.
    NotClassic,
    /// What stands in a cell and is no digit of a grid of this side.
    Symbol {
        symbol: Box<str>,
        side: usize,
    },
    /// More than one reading is left.
    Doubt(Doubt),
    /// A row, a column or a value past 9, in a list of givens or of candidates.
    OffTheGrid,
    /// Nothing shows whether a list of givens counts from 0 or from 1.
    Origin,
    CellTwice,
    Xml,
    /// With the parser's own words.
    Json(Box<str>),
    /// The text begins as this program's format does, and then departs from it.
    Damaged(&'static str),
    Rules(RulesError),
    /// A rule that we lack, by the name that the file gives it.
    UnknownRule(Box<str>),
    /// A rule that we have, written in a way that we do not read.
    UnreadRule(Box<str>),
    /// A solution, beside something that must be its puzzle and cannot be read.
    OnlySolution,
    /// A spreadsheet has turned 81 digits into a number such as `4.00001E+80`.
    Rounded,
    NoGrid,
    GitLfsPointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A row of 1 to 9 is a header or the first row.
    Header,
    /// Some empty rows belong to the grid and some do not.
    EmptyRows,
    /// A column at the edge is a margin, labels or cells.
    Columns,
    /// Rows of uneven length have lost trailing commas or cells.
    ShortRows,
    /// A small grid that is sparse and unsound may be what is left of a 9×9 one.
    Size,
    /// A second grid could hold regions or cages, and describes neither.
    SecondGrid,
}

impl Cause {
    /// A character that is not one of a 9×9 grid's.
    pub(super) fn character(symbol: char) -> Self {
        Self::Symbol { symbol: symbol.to_string().into(), side: 9 }
    }
}

impl From<RulesError> for Cause {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub cause: Cause,
}
