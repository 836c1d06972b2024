//! A row that waits for the end of its section.

use crate::sudoku::formats::cells::{Row, Token};

/// A section may have millions of rows, so each keeps its place in the text and is split into cells again later.
#[derive(Clone, Copy)]
pub struct Stored {
    /// Where its line starts in the text.
    start: usize,
    line: u32,
    pub width: u8,
    pub kind: Kind,
    /// Which of the line's rows it is: some files put the three rows of a band of boxes on one line.
    third: Option<Third>,
    pub blank_lines_above: u8,
}

#[derive(Clone, Copy)]
enum Third {
    First,
    Second,
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It can only be a row of a grid.
    Solid,
    /// The numbers of the columns in order: a header, or a row that happens to be so.
    Labels,
    /// Only dashes or empty fields: a border, a spacer, or a row of blanks.
    Filler,
    /// One to three cells: a size, a count, or a row of a CSV whose trailing commas were trimmed.
    Short,
    /// A blank line, which in such a CSV is a row of blanks.
    BlankLine,
}

const BAND: usize = 27;

impl Stored {
    pub fn of(row: &Row, start: usize, line: usize, blank_lines_above: u8) -> Vec<Self> {
        let kind = match row {
            _ if row.is_filler() => Kind::Filler,
            _ if row.is_short() => Kind::Short,
            _ if row.is_labels() => Kind::Labels,
            _ => Kind::Solid,
        };
        let width = u8::try_from(row.tokens.len()).unwrap_or(u8::MAX);
        let line = u32::try_from(line).unwrap_or(u32::MAX);
        let whole = Self { start, line, width, kind, third: None, blank_lines_above };
        let is_written = |token: &Token| token.is_cell() && *token != Token::Empty;
        if row.tokens.len() != BAND || kind != Kind::Solid || !row.tokens.iter().all(is_written) {
            return vec![whole];
        }
        let thirds = [(Third::First, blank_lines_above), (Third::Second, 0), (Third::Last, 0)];
        thirds
            .map(|(third, blank_lines_above)| Self {
                third: Some(third),
                width: 9,
                blank_lines_above,
                ..whole
            })
            .into()
    }

    /// A blank line next to this row.
    pub fn blank_line(self) -> Self {
        Self { kind: Kind::BlankLine, width: 0, blank_lines_above: 0, ..self }
    }

    pub fn line(self) -> usize {
        self.line as usize
    }

    pub fn is_filler(self) -> bool {
        matches!(self.kind, Kind::Filler | Kind::BlankLine)
    }

    pub fn row(self, text: &str) -> Row {
        let line = crate::text::lines(&text[self.start..]).next().filter(|_| self.kind != Kind::BlankLine);
        let mut row = Row::of(line.unwrap_or_default().trim_matches(['\u{feff}', '\u{1a}']));
        if let Some(third) = self.third {
            row.tokens = row.tokens.into_iter().skip(9 * third as usize).take(9).collect();
        }
        row
    }
}
