//! A drawing, a colour, a sentence or a field that we do not know may stand for a rule that the setter made up.

use serde_json::Value;

use super::item::Item;
use super::{Object, has, rules};
use crate::sudoku::formats::fault::Doubt;
use crate::sudoku::formats::programs::own_json::{is_harmless, is_set};
use crate::sudoku::{Cells, Rules};
use crate::text::Joined;

pub const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// Beside the rules: the members that we read, and those that only set up the site.
const UNDERSTOOD: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "ruleset",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];
const COLOURS: [&str; 4] = ["c", "cArray", "highlight", "highlightArray"];
const IN_A_CELL: [&str; 6] =
    ["value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "givenPencilMarks"];
const IN_AN_ITEM: [&str; 7] = ["cell", "cells", "lines", "value", "values", "direction", rules::GREATER_MARK];

/// `read` is all that was understood.
pub fn find(puzzle: &Object, cells: &[&Object], read: &Rules) -> Option<Doubt> {
    let is_understood = |name: &str, value: &Value| {
        let is_a_repeat = || DRAWINGS.contains(&name) && only_repeats_clues(value, read);
        UNDERSTOOD.contains(&name) || rules::is_read(name) || is_harmless(name, value) || is_a_repeat()
    };
    let unread =
        puzzle.iter().filter(|(name, value)| !is_understood(name, value)).map(|(name, _)| name.as_str());
    let unread = unread.chain(unknown_in_cells(cells)).joined(", ");

    let is_white =
        |colour: &Value| colour.as_str().is_some_and(|colour| colour.eq_ignore_ascii_case("#FFFFFF"));
    let mut colours = cells.iter().flat_map(|cell| COLOURS.iter().filter_map(|name| cell.get(*name)));

    if !unread.is_empty() {
        Some(Doubt::unread(&unread))
    } else if colours.any(|colour| is_set(colour) && !is_white(colour)) {
        Some(Doubt::Colours)
    } else {
        has(puzzle, "ruleset").then_some(Doubt::Prose)
    }
}

/// The name of a field that no cell of f-puzzles has.
pub fn unknown_in_cells<'a>(cells: &[&'a Object]) -> Option<&'a str> {
    let mut names = cells.iter().flat_map(|cell| cell.keys()).map(String::as_str);
    names.find(|name| !IN_A_CELL.contains(name) && !COLOURS.contains(name))
}

pub fn unknown_in_item(item: &Value) -> Option<&str> {
    let fields = item.as_object()?.iter().filter(|(_, value)| !value.is_null());
    fields.map(|(name, _)| name.as_str()).find(|name| !IN_AN_ITEM.contains(name))
}

/// The scripts that add a rule to f-puzzles also draw it, for the sites that lack the rule, and mark the drawing as
/// theirs. The mark is believed only on the very cells of a clue, since the rule itself may have been lost.
fn only_repeats_clues(drawings: &Value, read: &Rules) -> bool {
    let clued: Vec<Cells> = read.clues.iter().map(|clue| clue.path().into()).collect();
    let is_a_repeat = |fields: &Value| {
        let item = Item { key: "", number: 0, fields, side: read.side };
        let is_marked = item.has("fromConstraint") || item.has("isNewConstraint");
        let shapes = item.lines().or_else(|_| item.cells().map(|cells| vec![cells]));
        is_marked && shapes.is_ok_and(|shapes| shapes.into_iter().all(|cells| clued.contains(&cells.into())))
    };
    drawings.as_array().is_some_and(|drawings| drawings.iter().all(is_a_repeat))
}
