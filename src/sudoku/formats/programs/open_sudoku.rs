//! The cells of a game in OpenSudoku's backups: `version: 2`, then for each cell `value|notes|editable|`.
//! Version 4 has two kinds of notes, and version 5 one more field.

use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::{ClassicGrid, Digits};

const DAMAGED: Cause = Cause::Damaged("OpenSudoku");

/// The attributes and elements that we read. The others hold dates, comments and the undo history.
pub const FIELDS: [&str; 7] = ["folder", "game", "data", "cells_data", "name", "author", "level"];

/// `None` for any other text.
pub fn read(data: &str) -> Option<Result<Reading, Cause>> {
    let (version, fields) = data.strip_prefix("version:")?.trim_start().split_at_checked(1)?;
    Some(position(version, fields.trim()))
}

fn position(version: &str, fields: &str) -> Result<Reading, Cause> {
    let fields_a_cell = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(DAMAGED),
    };
    let fields: Vec<&str> = fields.strip_suffix('|').unwrap_or(fields).split('|').collect();
    if fields.len() != 81 * fields_a_cell {
        return Err(DAMAGED);
    }
    let cells = fields.chunks(fields_a_cell).map(|cell| content(cell, version == "1"));
    let mut reading = Reading::new(cells.collect::<Option<_>>().ok_or(DAMAGED)?);
    // Notes are a list of candidates, from which the player has struck the rest, only if every blank has some.
    if reading.cells.contains(&Content::Blank) {
        for index in 0..reading.cells.len() {
            if let Content::Candidates(notes) = reading.cells[index] {
                reading.cells[index] = Content::Blank;
                reading.pencil(index, notes);
            }
        }
    }
    Ok(reading)
}

fn content(fields: &[&str], lists_notes: bool) -> Option<Content> {
    let [value, between @ .., editable] = fields else { return None };
    let digit = ClassicGrid::digit(value.parse().ok().filter(|&value| value <= 9)?);
    let notes: Digits =
        between.iter().take(2).map(|field| notes(field, lists_notes)).collect::<Option<_>>()?;
    Some(match (digit, *editable) {
        (Some(digit), "0") => Content::Given(digit),
        (Some(digit), "1") => Content::Placed(digit),
        (None, "0" | "1") if notes.is_empty() => Content::Blank,
        (None, "0" | "1") => Content::Candidates(notes),
        _ => return None,
    })
}

/// Version 1 lists them, as `1,5,` or `-`. Later ones have a bit for each digit.
fn notes(field: &str, is_list: bool) -> Option<Digits> {
    if is_list || field == "-" {
        let digits = field.split(',').filter(|digit| !matches!(*digit, "" | "-"));
        return digits.map(|digit| ClassicGrid::digit(digit.parse().ok()?)).collect();
    }
    let bits: u32 = field.parse().ok()?;
    Some(Digits::lowest(9).into_iter().filter(|digit| bits >> digit.index() & 1 == 1).collect())
}
