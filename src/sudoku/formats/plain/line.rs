//! Says what one line of text is.

use super::one_line;
use crate::sudoku::formats::cells::{Row, Style, is_rule, split_comment};
use crate::sudoku::formats::fault::{Cause, Fault};
use crate::sudoku::formats::programs::{self, simple_sudoku};
use crate::sudoku::formats::proposal::Proposal;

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
    Grids(Vec<Proposal>),
    /// A sentence with a link that we cannot read. It may only name the source of the grid below.
    NearMiss(Fault),
}

pub fn classify(number: usize, line: &str) -> Line<'_> {
    let line = line.trim_matches(['\u{feff}', '\u{1a}']);
    let trimmed = line.trim();
    if trimmed.is_empty() && line.matches('\t').count() < TABS_OF_A_ROW {
        return Line::Blank;
    }
    if is_comment(trimmed) && !is_numbered(trimmed) {
        return Line::Comment(trimmed);
    }
    if let Some(grids) = programs::read(number, trimmed) {
        return match &grids[..] {
            [Proposal { readings: Err(cause @ Cause::Link(_)), .. }] if trimmed.contains(' ') => {
                Line::NearMiss(Fault { line: number, cause: cause.clone() })
            }
            _ => Line::Grids(grids),
        };
    }
    if let Some(grids) = one_line::joined(number, trimmed) {
        return Line::Grids(grids);
    }
    if is_comment(trimmed) {
        return Line::Comment(trimmed);
    }
    if simple_sudoku::is_move(trimmed) {
        return Line::Move(trimmed);
    }
    let (body, comment) = split_comment(trimmed);
    if is_rule(body) || is_rule_beside_text(trimmed) {
        return Line::Rule;
    }
    let row = Row::of(line);
    match row.is_of_a_grid(line) {
        true if row.is_whole_grid() && row.is_filler() => Line::Rule,
        true if row.is_whole_grid() => match one_line::separated(number, &row.tokens, comment) {
            grids if grids.is_empty() => Line::Text(trimmed, row),
            grids => Line::Grids(grids),
        },
        true => Line::Row(row),
        false if row.is_short() && body.starts_with(|c: char| c.is_ascii_digit() || ",;".contains(c)) => {
            Line::Row(row)
        }
        false if trimmed.contains(char::is_alphanumeric) => Line::Text(trimmed, row),
        false => Line::Rule,
    }
}

/// Whether a line is mostly numbers, as a cage or a thermometer would be: `15 r1c1 r1c2`. A size has fewer, a title
/// has more words, and a date has its year.
pub fn is_data(line: &str) -> bool {
    let numbers: Vec<&str> =
        line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|run| run.chars().count() > 1).count();
    let is_year = |number: &&str| number.len() == 4 && (number.starts_with("19") || number.starts_with("20"));
    numbers.len() > words.max(2) && !numbers.iter().any(is_year)
}

/// Whether it is the start of a puzzle on one line: joined cells with many blanks, and not as many as a row has.
pub fn is_cut_short(row: &Row) -> bool {
    let (cells, blanks) =
        (row.tokens.len(), row.tokens.iter().filter(|token| token.is_usual_blank()).count());
    row.style == Style::Joined
        && cells > 9
        && ![12, 16, 27].contains(&cells)
        && blanks < cells
        && 3 * blanks >= cells
}

fn is_comment(line: &str) -> bool {
    let is_ini_comment =
        line.starts_with(';') && line.matches(';').count() == 1 && (3..81).contains(&line.len());
    !line.is_empty() && split_comment(line).0.is_empty() || is_ini_comment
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
