//! A cell's row and column, being typed after the key that goes to a cell.
//!
//! Up to 9×9, each is one key. On a larger grid a 1 may begin a longer number, so it waits for the next key.
//! On a 16×16:
//!
//! ```text
//! 1213    r12c13       112     r11c2        1 12    r1c12
//! 17      row 1 and column 7, as there is no row 17
//! 51      row 5, and the column waits: a digit, or a space for column 1
//! ```

use crate::i18n::{Lang, t};
use crate::sudoku::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// Counted from 1, as it is typed.
    pub row: Option<usize>,
    /// A 1 has been typed, and may be the first figure of 10 or more.
    pub has_open_one: bool,
    /// The last number typed, if the grid has no such row or column.
    pub refused: Option<usize>,
}

impl Address {
    /// The number that this figure would make with an open 1.
    pub fn continued_by(self, figure: usize, side: usize) -> Option<usize> {
        Some(10 + figure).filter(|&number| self.has_open_one && number <= side)
    }

    /// Takes a whole number, and gives the cell once it has two.
    pub fn take(&mut self, number: usize, side: usize) -> Option<Cell> {
        let is_in_grid = (1..=side).contains(&number);
        (self.has_open_one, self.refused) = (false, (!is_in_grid).then_some(number));
        match self.row {
            _ if !is_in_grid => {}
            Some(row) => return Some(Cell::at(row - 1, number - 1)),
            None => self.row = Some(number),
        }
        None
    }

    /// Takes back the open 1, or else the row.
    pub fn erase(&mut self) {
        *self = Self { row: self.row.filter(|_| self.has_open_one), ..Self::default() };
    }

    /// What has been understood so far: `Go to r12c1_`.
    pub fn words(self, lang: Lang) -> String {
        let open = if self.has_open_one { "1_" } else { "_" };
        match (self.row, self.refused) {
            (None, Some(number)) => t!(lang, "go-to-no-row", number = number),
            (Some(_), Some(number)) => t!(lang, "go-to-no-column", number = number),
            (None, None) => t!(lang, "go-to-row", row = open),
            (Some(row), None) => t!(lang, "go-to-cell", cell = t!(lang, "cell", row = row, column = open)),
        }
    }
}
