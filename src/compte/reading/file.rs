//! Reads a file of rounds, one to a line.

use super::cells::{Cell, cells};
use super::header::Header;
use super::line::from_cells;
use super::numbers;
use crate::compte::rules::{Draw, DrawError, USUAL_TARGETS};
use crate::text;

/// A line that should hold a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundLine {
    /// Counted from 1.
    pub number: usize,
    pub draw: Result<Draw, DrawError>,
}

/// Every line but for comments, empty rows, headers and the titles above the first header.
pub fn read_rounds(text: &str) -> Vec<RoundLine> {
    let lines = (1..).zip(text::lines(text)).map(|(number, line)| (number, without_comment(line)));
    // A spreadsheet may name its delimiter in a first line, `sep=;`.
    let is_content = |line: &str| line.contains(char::is_alphanumeric) && !line.starts_with("sep=");
    let lines: Vec<(usize, &str)> = lines.filter(|(_, line)| is_content(line)).collect();
    let margins = empty_columns(lines.iter().map(|&(_, line)| line));
    let mut rounds: Vec<RoundLine> = Vec::new();
    let mut header: Option<Header> = None;
    for (number, line) in lines {
        if let Some(names) = Header::read(line) {
            let were_titles = header.is_none() && rounds.iter().all(|round| round.draw.is_err());
            if were_titles {
                rounds.clear();
            }
            header = Some(names);
            continue;
        }
        let draw = match &header {
            Some(header) => header.draw(line),
            None if margins.is_empty() => Draw::parse(line),
            None => from_cells(&without_columns(cells(line), &margins)),
        };
        rounds.push(RoundLine { number, draw });
    }
    rounds
}

/// Cuts a line at `#`, unless that begins a spreadsheet's error such as `#N/A` or `#REF!`. Those stay, so that
/// the line is refused and not read with a tile missing. So does the name of a header's column, `#;target;tiles`.
fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let word = after.split([' ', '\t', ',', ';', '"']).next().unwrap_or_default();
    let is_error = word == "N/A" || (word.ends_with(['!', '?']) && !word.contains(char::is_lowercase));
    let is_column = after.starts_with(['\t', ',', ';']) && Header::read(line).is_some();
    if is_error || is_column { line } else { before }
}

/// The columns that a spreadsheet left empty for its looks: those that are empty on every line.
///
/// A first column could also be targets that are missing, so it counts only if the next one holds a number too
/// large for a usual tile. Any other column needs two lines to tell it from a missing tile.
fn empty_columns<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Vec<usize> {
    let rows = lines.map(cells);
    let Some(first_row) = rows.clone().next() else { return Vec::new() };
    let mut empty: Vec<usize> = (0..first_row.len()).filter(|&at| first_row[at].is_empty()).collect();
    for row in rows.clone() {
        empty.retain(|&at| row.get(at).is_none_or(|cell| cell.is_empty()));
        if empty.is_empty() {
            return empty;
        }
    }
    // How many columns are empty at the left edge.
    let indent = (0..).zip(&empty).take_while(|(at, column)| at == *column).count();
    let is_target = |cell: &Cell| numbers::target(cell).is_ok_and(|target| target >= *USUAL_TARGETS.start());
    if indent > 0 && !rows.clone().any(|row| row.get(indent).is_some_and(is_target)) {
        return Vec::new();
    }
    if rows.count() == 1 {
        empty.truncate(indent);
    }
    empty
}

/// `columns` are in order.
fn without_columns<'a>(cells: Vec<Cell<'a>>, columns: &[usize]) -> Vec<Cell<'a>> {
    (0..).zip(cells).filter(|(at, _)| columns.binary_search(at).is_err()).map(|(_, cell)| cell).collect()
}
