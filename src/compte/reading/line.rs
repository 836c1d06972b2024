//! Reads a round from one line, with no header to say what is where.

use std::str::FromStr;

use itertools::Itertools;

use super::cells::{cells, delimiter, words};
use super::numbers::{self, is_grouped, quote};
use super::{doubts, json, names};
use crate::compte::rules::{Draw, DrawError, Value};

pub(super) const TARGET_MARKS: [char; 2] = [':', '='];

impl FromStr for Draw {
    type Err = DrawError;

    /// Reads the target and then the tiles. A `:` or `=` marks the target, on either side of them:
    /// `899 3 5 8`, `899: 3, 5, 8` and `3 5 8 = 899` are one round.
    ///
    /// A line in television's order, `25 50 75 100 3 6 952`, is refused: it also reads as a target of 25.
    fn from_str(line: &str) -> Result<Self, DrawError> {
        let draw = as_written(line)?;
        doubts::television_order(&draw).filter(|_| is_bare(line)).map_or(Ok(draw), Err)
    }
}

/// Reads a target and tiles that were given apart.
pub fn draw_from_fields(target: &str, tiles: &str) -> Result<Draw, DrawError> {
    numbers::draw(numbers::target(target)?, &tile_cells(tiles))
}

/// The round that the line holds, taking its first number for the target if nothing says otherwise.
pub fn as_written(line: &str) -> Result<Draw, DrawError> {
    // Long files are made of such lines, and the full reading takes a fifth of the time that solving does.
    if let Some([target, tiles @ ..]) = plain_numbers(line).as_deref() {
        return Draw::new(*target, tiles.into());
    }
    if json::is_object(line) {
        return json::draw(line);
    }
    if let Some(draw) = labelled(line) {
        return draw;
    }
    match line.split(TARGET_MARKS).collect_vec()[..] {
        [_] => unmarked(line),
        [left, right] => marked(left, right).unwrap_or_else(|| Err(DrawError::TwoTargets(quote(line)))),
        // So many marks only part the numbers.
        _ => unmarked(&line.replace(TARGET_MARKS, " ")),
    }
}

/// Whether the line is a row of numbers in which nothing but its place tells the target from the tiles.
pub fn is_bare(line: &str) -> bool {
    let numbers = cells(line).iter().filter(|cell| !cell.is_empty()).count();
    numbers != 2 && !line.contains(TARGET_MARKS) && labelled(line).is_none()
}

/// Reads `target: 899, tiles: 3 5 8`, or the same in the other order. `None` for a line of any other form.
fn labelled(line: &str) -> Option<Result<Draw, DrawError>> {
    let (first_name, rest) = leading_word(line.trim_start())?;
    let (first_value, rest) = rest.split_at(rest.find(char::is_alphabetic)?);
    let (second_name, second_value) = leading_word(rest)?;
    let [first, second] = [first_value, second_value]
        .map(|text| text.trim_matches(|c| is_separator(c) || TARGET_MARKS.contains(&c)));
    if first.is_empty() || second.is_empty() {
        None
    } else if names::is_target(first_name) && names::is_tiles(second_name) {
        Some(draw_from_fields(first, second))
    } else if names::is_tiles(first_name) && names::is_target(second_name) {
        Some(draw_from_fields(second, first))
    } else {
        None
    }
}

/// The letters that the text begins with, and the rest.
fn leading_word(text: &str) -> Option<(&str, &str)> {
    text.find(|c: char| !c.is_alphabetic()).filter(|&end| end > 0).map(|end| text.split_at(end))
}

/// `None` if the line holds anything but whole numbers and spaces.
fn plain_numbers(line: &str) -> Option<Vec<Value>> {
    let words = line.split(' ').filter(|word| !word.is_empty());
    words.map(|word| word.parse::<u32>().ok().map(Value::from)).collect()
}

/// In `2,5 3 4` it is the spaces that part the tiles, and the comma is a decimal one.
fn tile_cells(text: &str) -> Vec<String> {
    let cells = cells(text.trim().trim_matches(['[', ']']));
    let has_list_in_cell = cells.len() > 1 && cells.iter().any(|cell| cell.contains(' '));
    if delimiter(text) == Some(',') && has_list_in_cell {
        words(text).map(String::from).collect()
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

pub(super) fn is_separator(character: char) -> bool {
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
        Some(draw_from_fields(left, right))
    } else if on_right > on_left {
        Some(draw_from_fields(right, left))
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
    draw_from_fields(target, tiles)
}

/// The first two numbers of a line that parts some numbers by commas and some by spaces: `899 3` of `899 3,5,8`,
/// and `899,3` of `899,3 5 8`. `None` if its first two cells show no such mixture.
fn mixed_start(line: &str, first_cell: &str, second_cell: Option<&String>) -> Option<String> {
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
pub fn from_cells(cells: &[String]) -> Result<Draw, DrawError> {
    match cells {
        [] => Err(DrawError::NoTarget),
        [line] if words(line).count() > 1 => as_written(&line.replace('"', " ")),
        [tiles, target] if numbers::target(tiles).is_err() && words(tiles).count() > 1 => {
            draw_from_fields(target, tiles)
        }
        [target, tiles @ ..] => numbers::draw(numbers::target(target)?, tiles),
    }
}
