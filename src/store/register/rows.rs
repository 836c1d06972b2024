//! Cuts a register's text into rows of cells.

use crate::names;
use crate::text::Joined;

pub struct Row {
    /// Where it starts, counted from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// A quote opens in it and never closes, so it has swallowed the lines that follow.
    pub has_open_quote: bool,
}

impl Row {
    /// Empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// To quote it in a message.
    pub fn text(&self) -> String {
        self.filled().joined(" ")
    }
}

/// The rows that hold anything. The text's lines must end in LF.
pub fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut format = csv::ReaderBuilder::new();
    let mut reader =
        format.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    loop {
        let start = reader.position().clone();
        if !reader.read_record(&mut record).expect("text in memory, with any number of cells") {
            return rows;
        }

        // The reader passes over empty lines on its way to a record.
        let source = &text[start.byte() as usize..reader.position().byte() as usize];
        let empty_lines = source.len() - source.trim_start_matches('\n').len();
        let row = Row {
            line: start.line() as usize + empty_lines,
            cells: record.iter().map(cell_text).collect(),
            has_open_quote: source.trim().contains('\n') && source.matches('"').count() % 2 == 1,
        };
        if row.filled().next().is_some() {
            rows.push(row);
        }
    }
}

/// Takes off the quotes that CSV leaves on: those after a space, and those of `="Léa"`, which some programs write
/// to keep a spreadsheet from reading a number.
fn cell_text(cell: &str) -> String {
    let cell = names::visible(cell);
    let quoted = cell.strip_prefix("=\"").or(cell.strip_prefix('"')).and_then(|rest| rest.strip_suffix('"'));
    quoted.unwrap_or(&cell).trim().into()
}
