//! Cuts a line into the cells of a spreadsheet's row.

use std::borrow::Cow;

/// A comma comes last, because a file parted by one of the others may have commas inside its numbers.
const DELIMITERS: [char; 3] = ['\t', ';', ','];

pub type Cell<'a> = Cow<'a, str>;

/// What parts the line's cells, if anything but spaces does.
pub fn delimiter(line: &str) -> Option<char> {
    let outside_quotes = || line.split('"').step_by(2);
    DELIMITERS.into_iter().find(|&delimiter| outside_quotes().any(|part| part.contains(delimiter)))
}

/// The trimmed cells, without the empty ones at the end.
pub fn cells(line: &str) -> Vec<Cell<'_>> {
    let delimiter = delimiter(line);
    let mut cells: Vec<Cell> = match delimiter {
        _ if line.contains('"') => quoted_cells(line.trim_matches(' '), delimiter.unwrap_or(' ')),
        Some(delimiter) => line.split(delimiter).map(|cell| cell.trim().into()).collect(),
        None => words(line).map(Cell::from).collect(),
    };
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

fn quoted_cells(line: &str, delimiter: char) -> Vec<Cell<'static>> {
    // People put a space after the delimiter, and CSV would then take the quote for part of the text.
    let line = line.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).delimiter(delimiter as u8).from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_string().into()).collect()
}

/// Splits at spaces. Beside ordinary spaces, a no-break space groups thousands and so stays in its word.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let has_plain_space = text.trim().contains([' ', '\t']);
    let is_gap = move |c: char| if has_plain_space { c.is_ascii_whitespace() } else { c.is_whitespace() };
    text.split(is_gap).map(str::trim).filter(|word| !word.is_empty())
}
