//! A row that waits for the end of its section.

use super::strips::Strip;
use crate::sudoku::formats::cells::{Row, Token};

/// Some files put the three rows of a band of boxes on one line.
const BAND: usize = 27;

/// A section may have millions of rows, so each keeps its text and is split into cells again later.
#[derive(Clone, Copy)]
pub struct StoredRow<'a> {
    pub text: &'a str,
    pub line: usize,
    pub width: usize,
    pub strip: Strip,
    /// It has one to three cells: a size, a count, or a row of a CSV whose last commas were trimmed.
    pub is_short: bool,
    pub blank_lines_above: u8,
    /// Which of its line's three rows it is.
    third: Option<u8>,
}

impl<'a> StoredRow<'a> {
    pub fn of(line: usize, text: &'a str, row: &Row, blank_lines_above: u8) -> Vec<Self> {
        let (strip, width, is_short) = (Strip::of_row(row), row.tokens.len(), row.is_short());
        let whole = Self { text, line, width, strip, is_short, blank_lines_above, third: None };
        let is_written = |token: &Token| token.is_cell() && *token != Token::Empty;
        if width != BAND || strip != Strip::Cells || !row.tokens.iter().all(is_written) {
            return vec![whole];
        }
        let third = |third| Self { third: Some(third), width: 9, blank_lines_above: 0, ..whole };
        vec![Self { blank_lines_above, ..third(0) }, third(1), third(2)]
    }

    /// A blank line next to this row, as a row of blanks.
    pub fn blank_line(self) -> Self {
        Self { text: "", width: 0, strip: Strip::Filler, is_short: false, third: None, ..self }
    }

    pub fn is_filler(&self) -> bool {
        self.strip == Strip::Filler
    }

    pub fn row(&self) -> Row {
        let mut row = Row::of(self.text.trim_matches(['\u{feff}', '\u{1a}']));
        if let Some(third) = self.third {
            row.tokens = row.tokens.into_iter().skip(9 * usize::from(third)).take(9).collect();
        }
        row
    }
}
