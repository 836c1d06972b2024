//! Says what one line of text is.

use super::one_line::{self, Puzzles};
use super::saved_play;
use crate::sudoku::formats::cells::{Row, is_rule, split_comment};
use crate::sudoku::formats::programs;

/// With this many tabs, a line of nothing else is a spreadsheet's empty row.
const TABS_OF_A_ROW: usize = 8;

pub enum Line<'a> {
    Blank,
    /// A border or a line between boxes.
    Rule,
    Comment(&'a str),
    /// With its tokens, in case it stands where only a row can.
    Text(&'a str, Row),
    Row(Row),
    /// A move in Simple Sudoku's log.
    Move(&'a str),
    Puzzles(Puzzles),
}

pub fn classify(line: &str) -> Line<'_> {
    let line = line.trim_matches(['\u{feff}', '\u{1a}']);
    let trimmed = line.trim();
    if trimmed.is_empty() && line.matches('\t').count() < TABS_OF_A_ROW {
        return Line::Blank;
    }
    if is_comment(trimmed) && !is_numbered(trimmed) {
        // A spreadsheet's error, such as `#N/A`, may stand in a row's first cell.
        let row = Row::of(line);
        return if row.is_of_a_grid(line) && trimmed.starts_with('#') {
            Line::Row(row)
        } else {
            Line::Comment(trimmed)
        };
    }
    if let Some(grids) = programs::read(trimmed) {
        return Line::Puzzles(Puzzles { grids, label: None });
    }
    if let Some(puzzles) = one_line::joined(trimmed) {
        return Line::Puzzles(puzzles);
    }
    if is_comment(trimmed) {
        return Line::Comment(trimmed);
    }
    if saved_play::is_move(trimmed) {
        return Line::Move(trimmed);
    }
    let (body, comment) = split_comment(trimmed);
    if is_rule(body) || is_rule_beside_text(trimmed) {
        return Line::Rule;
    }
    let row = Row::of(line);
    match row.is_of_a_grid(line) {
        true if row.is_whole_grid() && row.is_filler() => Line::Rule,
        true if row.is_whole_grid() => Line::Puzzles(one_line::separated(&row.tokens, comment)),
        true => Line::Row(row),
        false if row.is_short() && body.starts_with(|c: char| c.is_ascii_digit() || ",;".contains(c)) => {
            Line::Row(row)
        }
        false if trimmed.contains(char::is_alphanumeric) => Line::Text(trimmed, row),
        false => Line::Rule,
    }
}

fn is_comment(line: &str) -> bool {
    let is_ini_comment =
        line.starts_with(';') && line.matches(';').count() == 1 && (3..81).contains(&line.len());
    line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("/*") || is_ini_comment
}

/// `#12 4.....8.5…` numbers a puzzle; it does not comment it out.
fn is_numbered(line: &str) -> bool {
    let number = line.strip_prefix('#').and_then(|rest| rest.split([' ', '\t', ':']).next());
    number.is_some_and(|number| number.len() < 8 && number.parse::<u32>().is_ok())
}

/// A grid copied from a screen has that screen's other text to its right.
fn is_rule_beside_text(line: &str) -> bool {
    line.split_once("  ").is_some_and(|(start, _)| start.chars().count() > 12 && is_rule(start))
}
