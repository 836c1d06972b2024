//! What the named members of a JSON object or an XML element say.

use itertools::Itertools;

use super::node::{Member, Node, small_grid};
use crate::sudoku::formats::cells::Token;
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::gather::Found;
use crate::sudoku::formats::notes::{self, About};
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::formats::triples::Triple;
use crate::sudoku::formats::{rule_names, siblings};

/// An XML element's own text has the empty name.
const VALUES: [&str; 9] = ["value", "val", "v", "digit", "number", "num", "cell", "", "given"];
const ROWS: [&str; 5] = ["row", "r", "y", "line", "ligne"];
const COLUMNS: [&str; 5] = ["column", "col", "c", "x", "colonne"];
const GIVEN_FLAGS: [&str; 12] = [
    "given",
    "fixed",
    "clue",
    "initial",
    "original",
    "locked",
    "readonly",
    "prefilled",
    "preset",
    "visible",
    "revealed",
    "static",
];
const OPEN_FLAGS: [&str; 3] = ["editable", "hidden", "mutable"];
const PUZZLES: [&str; 12] = [
    "puzzle", "givens", "clues", "grid", "grille", "board", "problem", "question", "quiz", "sudoku",
    "mission", "task",
];
const REGIONS: [&str; 7] = ["region", "area", "boxes", "blocks", "groups", "jigsaw", "shape"];
/// These may hold lists of digits that are no grids, or grids that are no puzzles.
const ASIDES: [&str; 10] =
    ["note", "candidate", "pencil", "move", "history", "step", "hint", "mask", "error", "colo"];
/// These name the kind of puzzle in their text.
const KINDS: [&str; 5] = ["kind", "type", "variant", "variante", "rules"];

/// `about` takes the title of an object that holds several puzzles.
pub fn read(mut members: Vec<Member>, line: usize, about: &mut About) -> Node {
    if let Some(cages) = members.iter().find(|member| member.name.contains("cage") && is_set(member)) {
        return Node::Grids(vec![Found::new(cages.line, Err(Cause::UnreadRule(cages.name.as_str().into())))]);
    }
    members.retain(|member| !ASIDES.iter().any(|aside| member.name.starts_with(aside)));
    for member in &mut members {
        let is_grid = PUZZLES.iter().chain(&REGIONS).any(|name| member.name.starts_with(name));
        if is_grid && let Some(found) = small_grid(member) {
            member.node = Node::Grids(vec![found]);
        }
    }
    if !members.iter().any(|member| matches!(member.node, Node::Grids(_))) {
        return part_of_a_grid(members, line);
    }
    let (holders, others): (Vec<_>, Vec<_>) =
        members.into_iter().partition(|member| matches!(member.node, Node::Grids(_)));
    let mut grids = puzzles(holders, &others);
    for found in &mut grids {
        for other in others.iter().filter(|other| is_set(other)) {
            let words = if KINDS.contains(&other.name.as_str()) {
                other.text().unwrap_or_default()
            } else {
                &other.name
            };
            found.reading = found.reading.clone().and_then(|reading| rule_names::apply(reading, words));
        }
    }
    let mut own = About::default();
    for other in &others {
        own.set(&other.name, other.text().unwrap_or_default());
    }
    match &mut grids[..] {
        [only] => {
            only.label = notes::label(
                &[own.title, only.label.take(), own.author, own.level].into_iter().flatten().join(" · "),
            )
        }
        _ if own != About::default() => *about = own,
        _ => {}
    }
    Node::Grids(grids)
}

fn is_set(member: &Member) -> bool {
    !matches!(member.text().map(str::trim), Some("" | "false" | "0" | "no" | "none"))
}

/// The puzzles among the members that hold grids.
fn puzzles(holders: Vec<Member>, others: &[Member]) -> Vec<Found> {
    let (solutions, holders): (Vec<_>, Vec<_>) =
        holders.into_iter().partition(|member| notes::names_solution(&member.name));
    let (maps, mut holders): (Vec<_>, Vec<_>) = holders.into_iter().partition(|member| {
        REGIONS.iter().any(|name| member.name.starts_with(name)) && grids_of(member).len() == 1
    });
    if holders.is_empty() {
        // A solution stands for itself only where nothing beside it could be its puzzle.
        let unread = others.iter().find(|other| {
            PUZZLES.contains(&other.name.as_str()) || other.text().is_none_or(|text| text.len() > 60)
        });
        match (unread, solutions.is_empty()) {
            (Some(unread), false) => return vec![Found::new(unread.line, Err(Cause::OnlySolution))],
            (_, false) => holders = solutions,
            (_, true) => return maps.into_iter().flat_map(into_grids).collect(),
        }
    }
    let is_each_one_grid = holders.iter().all(|holder| grids_of(holder).len() == 1);
    let mut grids: Vec<Found> = holders.into_iter().flat_map(into_grids).collect();
    if is_each_one_grid {
        let folded = siblings::fold(grids.iter().map(|found| found.reading.clone()).collect());
        if folded.len() < grids.len() {
            grids =
                grids.into_iter().zip(folded).map(|(found, reading)| Found { reading, ..found }).collect();
        }
    }
    // A list of boxes that holds their digits, and not their labels, is no map of regions.
    let map = maps
        .into_iter()
        .flat_map(into_grids)
        .find(|map| map.reading.as_ref().map_or(true, Reading::is_regions));
    if let Some(Found { reading: map, .. }) = map {
        for found in &mut grids {
            found.reading = found.reading.clone().and_then(|puzzle| puzzle.with_regions(&map.clone()?));
        }
    }
    grids
}

fn grids_of(member: &Member) -> &[Found] {
    if let Node::Grids(grids) = &member.node { grids } else { &[] }
}

fn into_grids(member: Member) -> Vec<Found> {
    if let Node::Grids(grids) = member.node { grids } else { Vec::new() }
}

/// An object with no grid in it may be a cell, a row, or a grid whose rows have names.
fn part_of_a_grid(members: Vec<Member>, line: usize) -> Node {
    let is_row = |member: &Member| {
        matches!(member.node, Node::Row(_)) || member.row().is_some_and(|row| row.len() >= 8)
    };
    let (mut rows, members): (Vec<_>, Vec<_>) = members.into_iter().partition(is_row);
    let text = |names: &[&str]| {
        names.iter().find_map(|name| members.iter().find(|member| member.name == *name)?.text())
    };
    let flag = |names: &[&str]| {
        let member = members.iter().find(|member| names.contains(&member.name.trim_start_matches("is")))?;
        matches!(member.text()?, "true" | "false" | "0" | "1" | "yes" | "no").then(|| is_set(member))
    };
    let is_given = flag(&GIVEN_FLAGS).or(flag(&OPEN_FLAGS).map(|is_open| !is_open));
    let written = text(&VALUES).filter(|value| !matches!(*value, "true" | "false"));
    let value = match written.map(str::trim) {
        Some(digit) if is_given == Some(false) && matches!(Token::of_word(digit), Token::Figure(1..)) => {
            format!("+{digit}")
        }
        other => other.unwrap_or_default().into(),
    };
    let number = |names: &[&str]| text(names)?.trim().parse().ok();
    match (rows.len(), number(&ROWS), number(&COLUMNS)) {
        (0, Some(row), Some(column)) => {
            Node::Located(Triple { line, place: [row, column], value: Token::of_word(&value) })
        }
        (0, ..) if written.is_some() || is_given.is_some() || members.is_empty() => Node::Text(value),
        (1, ..) => rows.remove(0).node,
        _ => Node::of_rows(&rows, line),
    }
}
