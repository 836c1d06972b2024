//! Says what one line of text is.

use itertools::Itertools;

use super::own_json::OwnJson;
use super::row::{self, Field, Row};
use super::{Cause, Record, hodoku, notes};
use crate::sudoku::ClassicGrid;

pub enum Line<'a> {
    Blank,
    /// A border or a line between boxes.
    Rule,
    Comment(&'a str),
    Text(&'a str),
    Row(Row),
    /// Whole puzzles, and the words beside them.
    Puzzles(Vec<Result<Record, Cause>>, Option<Box<str>>),
}

/// A run of cells longer than three rows is a puzzle on one line, perhaps with cells missing.
const SHORTEST_PUZZLE: usize = 28;

pub fn classify(line: &str) -> Line<'_> {
    if let Some(grid) = ClassicGrid::from_ascii(line.as_bytes()) {
        return Line::Puzzles(vec![Ok(grid.into())], None);
    }
    let trimmed = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}');
    if trimmed.is_empty() && line.matches('\t').count() < 8 {
        return Line::Blank;
    }
    if let Some(record) = hodoku::read(trimmed) {
        return Line::Puzzles(vec![record], None);
    }
    if trimmed.starts_with('{')
        && let Ok(json) = serde_json::from_str::<OwnJson>(trimmed)
    {
        let label = json.title.as_deref().and_then(notes::label);
        return Line::Puzzles(vec![json.record()], label);
    }
    if let Some(puzzles) = joined_puzzles(trimmed).filter(|_| !is_comment(trimmed) || is_numbered(trimmed)) {
        return puzzles;
    }
    // A spreadsheet's error is a cell that is wrong, and not the start of a comment.
    let error = ["#DIV/0!", "#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!"]
        .into_iter()
        .find(|error| line.contains(error));
    if let Some(row) = error.and_then(|error| row::parse(&line.replace(error, "#"))) {
        return Line::Row(row);
    }
    if is_comment(trimmed) {
        return Line::Comment(trimmed);
    }
    if is_move(trimmed) || is_rule_beside_text(trimmed) {
        return Line::Rule;
    }
    let (body, comment) = split_comment(line);
    match row::parse(body) {
        Some(row) if row.fields.len() > row::LONGEST_ROW => spaced_puzzles(&row, comment),
        Some(row) => Line::Row(row),
        None if trimmed.chars().any(char::is_alphanumeric) => Line::Text(trimmed),
        None => Line::Rule,
    }
}

fn is_comment(line: &str) -> bool {
    let is_ini_comment = line.starts_with(';') && line.matches(';').count() == 1 && line.len() < 81;
    line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("/*") || is_ini_comment
}

/// `#12 4.....8.5…` numbers a puzzle; it does not comment it out.
fn is_numbered(line: &str) -> bool {
    let number = line.strip_prefix('#').and_then(|rest| rest.split([' ', '\t', ':']).next());
    number.is_some_and(|number| number.len() < 8 && number.parse::<u32>().is_ok())
}

/// Simple Sudoku logs the moves played after its grid: `I265`, `E450023`.
fn is_move(line: &str) -> bool {
    let digits = line.strip_prefix(|c: char| c.is_ascii_uppercase() && c != 'X');
    digits.is_some_and(|digits| (3..=6).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_digit()))
}

/// A grid copied from a screen has that screen's other text to its right.
fn is_rule_beside_text(line: &str) -> bool {
    line.split_once("  ").is_some_and(|(start, _)| start.chars().count() > 12 && row::is_rule(start))
}

pub fn split_comment(line: &str) -> (&str, &str) {
    let start = ["#", "//", "/*", "%"].iter().filter_map(|mark| line.find(mark)).min();
    line.split_at(start.unwrap_or(line.len()))
}

/// A line on which some word is a whole puzzle, with perhaps its solution, a hash or a rating.
fn joined_puzzles(line: &str) -> Option<Line<'_>> {
    let (mut grids, mut faults, mut others) = (Vec::new(), Vec::new(), Vec::new());
    let is_separator = |c: char| c.is_whitespace() || ",;:|\"'`[](){}=#".contains(c);
    for word in line.split(is_separator).filter(|word| !word.is_empty()) {
        match ClassicGrid::from_ascii(word.as_bytes()).map(Ok).or_else(|| joined_puzzle(word)) {
            Some(Ok(grid)) => grids.push(grid),
            Some(Err(cause)) => faults.push(cause),
            // A row number, a count or a hash tells the player nothing.
            None if word.bytes().all(|byte| byte.is_ascii_hexdigit()) => {}
            None => others.push(word),
        }
    }
    // Beside a puzzle, even a damaged one, a full grid is its solution.
    if !faults.is_empty() || grids.iter().any(|grid| !grid.is_full()) {
        grids.retain(|grid| !grid.is_full());
    } else {
        grids.dedup();
    }
    let puzzles: Vec<_> = match (grids.len(), faults.len()) {
        (0, 0) => return None,
        (0, _) => faults.into_iter().take(1).map(Err).collect(),
        // The damaged word is then the solution.
        (1, 1) => grids.into_iter().map(Ok).collect(),
        _ => grids.into_iter().map(Ok).chain(faults.into_iter().map(Err)).collect(),
    };
    Some(Line::Puzzles(records(puzzles), notes::label(&others.iter().take(12).join(" "))))
}

fn joined_puzzle(word: &str) -> Option<Result<ClassicGrid, Cause>> {
    // A spreadsheet turns 81 digits into a number and rounds it: `4.00001E+80`.
    let exponent = word.split_once(['E', 'e']).and_then(|(_, power)| power.strip_prefix('+')?.parse().ok());
    if exponent.is_some_and(|power: u32| (40..=80).contains(&power)) {
        return Some(Err(Cause::character('E')));
    }
    if word.len() < SHORTEST_PUZZLE || !word.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let fields: Vec<Field> = word.chars().filter(|&c| c != '/' && c != '+').map(Field::of).collect();
    let odd_characters = fields.iter().filter(|field| matches!(field, Field::Other(_))).count();
    let is_hash =
        odd_characters > 0 && fields.len() != 81 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    if fields.len() == 256 && !is_hash {
        return Some(Err(Cause::Size(16)));
    }
    (odd_characters * 8 <= fields.len() && !is_hash).then(|| row::grid(&fields))
}

/// 81 cells with separators between them, as in an array or a spreadsheet's row.
fn spaced_puzzles<'a>(row: &Row, comment: &str) -> Line<'a> {
    let fields = match row.fields.split_last() {
        Some((Field::Empty, rest)) if rest.len() % 81 == 0 => rest,
        _ => &row.fields,
    };
    if fields.iter().all(|field| matches!(field, Field::Blank('-' | '_' | '*'))) {
        return Line::Rule;
    }
    let mut grids: Vec<_> = match fields.len() % 81 {
        0 => fields.chunks(81).map(row::grid).collect(),
        _ => vec![row::grid(fields)],
    };
    if let [Ok(puzzle), Ok(solution)] = grids[..]
        && solution.is_full()
        && solution.extends(&puzzle)
    {
        grids.pop();
    }
    Line::Puzzles(records(grids), notes::label(comment))
}

fn records(grids: Vec<Result<ClassicGrid, Cause>>) -> Vec<Result<Record, Cause>> {
    grids.into_iter().map(|grid| grid.map(Record::from)).collect()
}
