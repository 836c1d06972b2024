//! Reads a round from one line, with no header to say what is where.

use itertools::Itertools;

use super::cells::{Cell, cells, delimiter, words};
use super::numbers::{self, is_grouped, quote};
use crate::compte::rules::{Draw, DrawError, Value};

const TARGET_MARKS: [char; 2] = [':', '='];

impl Draw {
    /// Reads the target and then the tiles. A `:` or `=` marks the target, on either side of them:
    /// `899 3 5 8`, `899: 3, 5, 8` and `3 5 8 = 899` are one round.
    pub fn parse(line: &str) -> Result<Self, DrawError> {
        // Long files are made of such lines, and the full reading takes a fifth of the time that solving does.
        if let Some([target, tiles @ ..]) = plain_numbers(line).as_deref() {
            return Self::new(*target, tiles.into());
        }
        match line.split(TARGET_MARKS).collect_vec()[..] {
            [_] => unmarked(line),
            [left, right] => marked(left, right).unwrap_or_else(|| Err(DrawError::TwoTargets(quote(line)))),
            // So many marks only part the numbers.
            _ => unmarked(&line.replace(TARGET_MARKS, " ")),
        }
    }

    /// Reads a target and tiles that were given apart.
    pub fn from_fields(target: &str, tiles: &str) -> Result<Self, DrawError> {
        numbers::draw(numbers::target(target)?, &tile_cells(tiles))
    }
}

/// `None` if the line holds anything but whole numbers and spaces.
fn plain_numbers(line: &str) -> Option<Vec<Value>> {
    let words = line.split(' ').filter(|word| !word.is_empty());
    words.map(|word| word.parse::<u32>().ok().map(Value::from)).collect()
}

/// In `2,5 3 4` it is the spaces that part the tiles, and the comma is a decimal one.
fn tile_cells(text: &str) -> Vec<Cell<'_>> {
    let cells = cells(text.trim().trim_matches(['[', ']']));
    let has_list_in_cell = cells.len() > 1 && cells.iter().any(|cell| cell.contains(' '));
    if delimiter(text) == Some(',') && has_list_in_cell {
        words(text).map(Cell::from).collect()
    } else {
        cells
    }
}

/// How much one side of a mark looks like a target, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    List,
    /// `1 250` could be a target with its thousands, or two tiles.
    Grouped,
    OneWord,
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || [',', ';'].contains(&character)
}

fn likeness(side: &str) -> Likeness {
    if !side.contains(is_separator) {
        Likeness::OneWord
    } else if is_grouped(side) {
        Likeness::Grouped
    } else {
        Likeness::List
    }
}

/// Reads a line with one `:` or `=`. `None` unless just one of the two sides can be the target.
fn marked(left: &str, right: &str) -> Option<Result<Draw, DrawError>> {
    let [left, right] = [left, right].map(|side| side.trim_matches(|c| is_separator(c) || c == '"'));
    let (on_left, on_right) = (likeness(left), likeness(right));
    if on_left == Likeness::OneWord || on_left > on_right {
        Some(Draw::from_fields(left, right))
    } else if on_right > on_left {
        Some(Draw::from_fields(right, left))
    } else {
        None
    }
}

fn unmarked(line: &str) -> Result<Draw, DrawError> {
    let cells = cells(line);
    let (first, rest) = cells.split_first().ok_or(DrawError::NoTarget)?;
    if delimiter(line) != Some(',') || line.trim_start().starts_with('"') {
        return from_cells(&cells);
    }
    // Commas and spaces together: `899 3,5,8` and `899,3 5 8` are clear, but `1 250,3,5` and `1,250 3 5` are not.
    let Some(start) = mixed_start(line, first, rest.first()) else { return from_cells(&cells) };
    // No target has three digits before its thousands.
    if is_grouped(&start) && start.chars().take_while(char::is_ascii_digit).count() < 3 {
        return Err(DrawError::Thousands(start));
    }
    let (target, tiles) =
        line.trim().split_once(|c: char| c == ',' || c.is_whitespace()).ok_or(DrawError::NoTarget)?;
    Draw::from_fields(target, tiles)
}

/// The first two numbers of a line that parts some numbers by commas and some by spaces: `899 3` of `899 3,5,8`,
/// and `899,3` of `899,3 5 8`. `None` if its first two cells show no such mixture.
fn mixed_start(line: &str, first_cell: &str, second_cell: Option<&Cell>) -> Option<String> {
    if let Some((first, second)) = words(first_cell).next_tuple() {
        return Some(format!("{first} {second}"));
    }
    let second_cell = second_cell.filter(|cell| cell.contains(' '))?;
    // With any of these, the comma is plainly a delimiter and not a mark of thousands.
    if line.contains([';', '"']) || line.contains(", ") {
        return None;
    }
    Some(format!("{first_cell},{}", words(second_cell).next().unwrap_or_default()))
}

/// The target is the first cell, unless that one holds a list and the only other one does not.
pub fn from_cells(cells: &[Cell]) -> Result<Draw, DrawError> {
    match cells {
        [] => Err(DrawError::NoTarget),
        [line] if words(line).count() > 1 => Draw::parse(&line.replace('"', " ")),
        [tiles, target] if numbers::target(tiles).is_err() && words(tiles).count() > 1 => {
            Draw::from_fields(target, tiles)
        }
        [target, tiles @ ..] => numbers::draw(numbers::target(target)?, tiles),
    }
}
