//! The sudokus of ipuz, a JSON format for many kinds of puzzle. Its cells are `[column, row]`, from 1.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::f_puzzles::number;
use super::own_json::{is_harmless, is_set};
use crate::sudoku::formats::fault::{Cause, Doubt};
use crate::sudoku::formats::names::{About, Meaning};
use crate::sudoku::formats::proposal::Proposal;
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::{Cage, Cell, Cells, Digit, MAX_SIDE, RulesError};

const DAMAGED: Cause = Cause::Damaged("ipuz");
/// The members of the format that we read or that hold no rule, beside those that are harmless anywhere.
const UNDERSTOOD: [&str; 21] = [
    "kind",
    "puzzle",
    "saved",
    "boxes",
    "cages",
    "block",
    "charset",
    "displaycharset",
    "empty",
    "zones",
    "showoperators",
    "cageborder",
    "dimensions",
    "publisher",
    "publication",
    "uniqueid",
    "editor",
    "origin",
    "annotation",
    "checksum",
    "volatile",
];
const PROSE: [&str; 3] = ["intro", "explanation", "notes"];

type Object = Map<String, Value>;

/// The format allows a file to be a call of JavaScript: `ipuz({…})`.
pub fn unwrapped(text: &str) -> &str {
    let inner = text.trim_start_matches(' ').strip_prefix("ipuz(");
    inner.and_then(|inner| inner.trim_end().trim_end_matches(';').strip_suffix(')')).unwrap_or(text)
}

/// `None` for any other object.
pub fn read(line: usize, puzzle: &Object) -> Option<Proposal> {
    let kinds =
        puzzle.get("kind").map(|kind| kind.as_array().map_or(std::slice::from_ref(kind), Vec::as_slice))?;
    let kinds: Vec<&str> = kinds.iter().filter_map(Value::as_str).collect();
    kinds.iter().any(|kind| kind.contains("ipuz.org/")).then_some(())?;
    // `http://ipuz.org/sudoku/killersudoku#1`
    let names: Vec<&str> =
        kinds.iter().filter_map(|kind| kind.split('#').next()?.rsplit('/').next()).collect();

    let mut proposal = Proposal::named(line, reading(puzzle, &names));
    let mut about = About::default();
    for (name, value) in puzzle.iter().filter(|(_, value)| is_set(value)) {
        about.set(Meaning::of(name), value.as_str().unwrap_or_default());
        if PROSE.contains(&name.as_str()) {
            proposal.raise(Doubt::Prose);
        } else if !UNDERSTOOD.contains(&name.as_str()) && !is_harmless(name, value) {
            proposal.raise(Doubt::unread(name));
        }
    }
    let is_styled = |cell: &&Value| is_set(&cell["style"]);
    proposal.raise(
        cells(puzzle, "puzzle").unwrap_or_default().iter().any(is_styled).then(|| Doubt::unread("style")),
    );
    proposal.set_label(about.around(None).map(Into::into));
    let given = |cell: &Value| digit(puzzle, cell).ok()?.map(Content::Given);
    proposal.solution =
        cells(puzzle, "solution").and_then(|all| all.into_iter().map(given).collect()).map(Reading::new);
    Some(proposal)
}

fn reading(puzzle: &Object, kinds: &[&str]) -> Result<Reading, Cause> {
    let known = ["sudoku", "wordoku", "diagonalsudoku", "jigsawsudoku", "killersudoku"];
    if let Some(kind) = kinds.iter().find(|kind| !known.contains(kind)) {
        return Err(Cause::unknown_rule(kind));
    }
    let side = side(puzzle);
    if !(4..=MAX_SIDE).contains(&side) {
        return Err(RulesError::Side(side).into());
    }
    let givens = cells(puzzle, "puzzle").ok_or(DAMAGED)?.into_iter().map(|cell| digit(puzzle, cell));
    let mut reading = Reading::new(givens.map_ok(Content::of_given).try_collect()?);
    for (index, saved) in cells(puzzle, "saved").into_iter().flatten().enumerate() {
        if let Some(marks) = saved.as_array() {
            reading.pencil(index, marks.iter().filter_map(|mark| digit(puzzle, mark).ok()?).collect());
        } else if let (Content::Blank, Some(digit)) = (reading.cells[index], digit(puzzle, saved)?) {
            reading.cells[index] = Content::Placed(digit);
        }
    }

    let list = |name: &str| puzzle.get(name).and_then(Value::as_array).into_iter().flatten();
    let cage = |cage: &Value| match (number(&cage["value"]), cage["operator"].as_str()) {
        (Some(sum), None | Some("+")) => Ok(Cage { sum, cells: group(cage).ok_or(DAMAGED)? }),
        _ => Err(Cause::unknown_rule("cages (operator)")),
    };
    reading.rules.cages = list("cages").map(cage).try_collect()?;
    let mut zones: Vec<Cells> = list("zones").map(group).collect::<Option<_>>().ok_or(DAMAGED)?;
    let diagonals: [Cells; 2] = [
        (0..side).map(|at| Cell::at(at, at)).collect(),
        (0..side).map(|at| Cell::at(at, side - 1 - at)).collect(),
    ];
    reading.rules.diagonals =
        kinds.contains(&"diagonalsudoku") || diagonals.iter().all(|line| zones.contains(line));
    zones.retain(|zone| !reading.rules.diagonals || !diagonals.contains(zone));

    let boxes = puzzle.get("boxes").and_then(Value::as_bool);
    if !zones.is_empty() {
        let zone = |index: usize| {
            zones.iter().positions(|zone| zone.contains(reading.cell(index))).exactly_one().ok()
        };
        let labels: Option<Vec<usize>> = (0..side * side).map(zone).collect();
        reading.set_regions(&labels.ok_or(Cause::unknown_rule("zones"))?);
    }
    match (boxes, reading.rules.regions.is_some()) {
        (Some(true), true) => Err(Cause::unknown_rule("zones")),
        (Some(false), _) if zones.is_empty() => Err(Cause::unknown_rule("boxes: false")),
        (_, false) if zones.is_empty() && kinds.contains(&"jigsawsudoku") => Err(DAMAGED),
        _ if reading.rules.cages.is_empty() && kinds.contains(&"killersudoku") => Err(DAMAGED),
        _ => Ok(reading),
    }
}

fn side(puzzle: &Object) -> usize {
    puzzle.get("puzzle").and_then(Value::as_array).map_or(0, Vec::len)
}

/// The cells of one of its grids, if that is as large as the puzzle.
fn cells<'a>(puzzle: &'a Object, name: &str) -> Option<Vec<&'a Value>> {
    let is_whole = |list: &&Vec<Value>| list.len() == side(puzzle);
    let rows = puzzle.get(name)?.as_array().filter(is_whole)?;
    let rows: Vec<&Vec<Value>> =
        rows.iter().map(|row| row.as_array().filter(is_whole)).collect::<Option<_>>()?;
    Some(rows.into_iter().flatten().collect())
}

/// `charset` has the digits in order, and `empty` is the blank.
fn digit(puzzle: &Object, cell: &Value) -> Result<Option<Digit>, Cause> {
    let cell = if cell.is_object() {
        ["given", "cell", "value"].iter().find_map(|name| cell.get(name))
    } else {
        Some(cell)
    };
    let written = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let Some(text) = cell.filter(|cell| is_set(cell)).map(written) else { return Ok(None) };
    let (side, empty) = (side(puzzle).min(MAX_SIDE), puzzle.get("empty").map(written));
    let index = match puzzle.get("charset").and_then(Value::as_str) {
        _ if empty.as_ref() == Some(&text) => return Ok(None),
        Some(charset) => charset.chars().position(|symbol| text.chars().eq([symbol])),
        None => text.parse::<usize>().ok().and_then(|value| value.checked_sub(1)),
    };
    match index.filter(|&index| index < side) {
        None if text != "0" => Err(Cause::symbol(text, side)),
        index => Ok(index.map(Digit::nth)),
    }
}

/// The `cells` of a cage or a zone, with those of its `rect`.
fn group(group: &Value) -> Option<Cells> {
    let numbers = |list: &Value| list.as_array()?.iter().map(number).collect::<Option<Vec<usize>>>();
    let mut places = Vec::new();
    for cell in group["cells"].as_array().into_iter().flatten() {
        let &[column, row] = &numbers(cell)?[..] else { return None };
        places.push((row, column));
    }
    if let Some(&[left, top, right, bottom]) = numbers(&group["rect"]).as_deref() {
        places.extend((top..=bottom.min(MAX_SIDE + 1)).cartesian_product(left..=right.min(MAX_SIDE + 1)));
    }
    places.into_iter().map(|(row, column)| Cell::try_from([row, column]).ok()).collect()
}
