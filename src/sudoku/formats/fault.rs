//! Why a grid could not be read.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Cells {
        found: usize,
        expected: usize,
    },
    Rows(usize),
    /// A square grid of another size.
    Size(usize),
    Character(char),
    /// Empty columns or uneven spaces leave more than one reading.
    Ambiguous,
    /// A row, a column or a value past 9, in a list of givens.
    OffTheGrid,
    /// Nothing shows whether a list of givens counts from 0 or from 1.
    Origin,
    CellTwice,
    Xml,
    NoGrid,
    GitLfsPointer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub cause: Cause,
}
