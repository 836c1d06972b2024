//! What the named members of a JSON object or an XML element say of the grids among them.

use super::member::{Member, Node};
use super::written_cell::WrittenCell;
use super::{cage_list, list, table};
use crate::sudoku::formats::fault::Doubt;
use crate::sudoku::formats::grids::views::{self, Bond};
use crate::sudoku::formats::names::{self, About, Meaning};
use crate::sudoku::formats::proposal::{Proposal, Writing};
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::shape::box_labels;
use crate::sudoku::{Cage, MAX_SIDE};

/// `about` takes the title of an object that holds several puzzles.
pub fn read(mut members: Vec<Member>, line: usize, about: &mut About) -> Node {
    if is_numbered(&members) {
        members.iter_mut().for_each(|member| member.name.clear());
        return list::read(members, line);
    }
    members.iter_mut().for_each(take_for_a_small_grid);
    let cages = members.iter().find_map(cage_list::read);
    if !members.iter().any(Member::has_grids) {
        members = with_rows_joined(members, line);
    }
    let has_givens = members.iter().any(|member| member.has_grids() && member.meaning() != Meaning::Solution);
    if let Some(empty) = cages.as_deref().and_then(grid_under).filter(|_| !has_givens) {
        members.push(Member {
            name: String::new(),
            line,
            node: Node::Grids(vec![Proposal::named(line, Ok(empty))]),
        });
    }
    if !members.iter().any(Member::has_grids) {
        return Node::Object(members);
    }

    let (holders, others): (Vec<Member>, Vec<Member>) = members.into_iter().partition(Member::has_grids);
    let mut puzzles = puzzles(holders);
    let mut own = About::default();
    for other in others.iter().filter(|other| cages.is_none() || cage_list::read(other).is_none()) {
        match box_span(other) {
            Some(span) => {
                puzzles.iter_mut().for_each(|puzzle| puzzle.change(&|reading| set_boxes(reading, span)))
            }
            None => other.cast_doubt(&mut puzzles),
        }
        own.set(other.meaning(), other.text().unwrap_or_default());
    }
    let says_diagonal = own.around(None).is_some_and(|title| names::says_diagonal(&title));
    for puzzle in &mut puzzles {
        puzzle.says_diagonal |= says_diagonal;
        if let Some(cages) = &cages {
            puzzle.change(&|reading| reading.rules.cages.clone_from(cages));
            // Some programs put the column first.
            puzzle.raise(Doubt::Origin);
        }
    }
    match &mut puzzles[..] {
        [only] => only.label = own.around(only.label.as_deref()).as_deref().and_then(names::title),
        _ if own != About::default() => *about = own,
        _ => {}
    }
    Node::Grids(puzzles)
}

/// Members called `0`, `1`, `2`… or `cell1`, `cell2`… are a list.
fn is_numbered(members: &[Member]) -> bool {
    let number = |member: &Member| member.name.trim_start_matches("cell").parse::<usize>().ok();
    let follows =
        |pair: &[Member]| number(&pair[0]).is_some_and(|first| first.checked_add(1) == number(&pair[1]));
    members.len() >= *table::HEIGHTS.start() && members.windows(2).all(follows)
}

#[derive(Clone, Copy)]
enum BoxSpan {
    Rows(usize),
    Columns(usize),
}

/// What a member such as `boxWidth` says.
fn box_span(member: &Member) -> Option<BoxSpan> {
    let name = member.name.to_lowercase().replace(['_', '-'], "");
    match name.strip_prefix("box").or(name.strip_prefix("block"))? {
        "width" | "w" | "cols" | "columns" => member.number().map(BoxSpan::Columns),
        "height" | "h" | "rows" => member.number().map(BoxSpan::Rows),
        _ => None,
    }
}

fn set_boxes(reading: &mut Reading, span: BoxSpan) {
    let side = reading.side();
    let (rows, columns) = match span {
        BoxSpan::Rows(rows) => (rows, side / rows.max(1)),
        BoxSpan::Columns(columns) => (side / columns.max(1), columns),
    };
    if reading.rules.regions.is_none() && rows * columns == side {
        reading.set_regions(&box_labels((rows, columns)));
    }
}

fn take_for_a_small_grid(member: &mut Member) {
    let is_whole_grid = matches!(member.meaning(), Meaning::Givens | Meaning::Solution | Meaning::Groups)
        || list::WHOLE_GRIDS.iter().any(|name| member.name.eq_ignore_ascii_case(name));
    if is_whole_grid && let Some(grid) = list::small_grid(member) {
        member.node = Node::Grids(vec![grid]);
    }
}

/// Each row may be a member: `row1` to `row9`, or `a` to `i`.
fn with_rows_joined(members: Vec<Member>, line: usize) -> Vec<Member> {
    let is_row = |member: &Member| {
        let fewest_cells = if member.text().is_some() { 8 } else { 4 };
        member.meaning() != Meaning::PencilMarks
            && WrittenCell::row(member).is_some_and(|row| row.len() >= fewest_cells)
    };
    if members.len() < *table::HEIGHTS.start() {
        return members;
    }
    let (rows, mut others): (Vec<Member>, Vec<Member>) = members.into_iter().partition(is_row);
    match table::grid(&rows, line) {
        Some(grid) => {
            // The first one's name may say that they are columns, as `col1` does. A single letter says nothing.
            let name = Some(rows[0].name.clone()).filter(|name| name.len() > 1).unwrap_or_default();
            others.push(Member { name, line, node: Node::Grids(vec![grid]) });
        }
        None => others.extend(rows),
    }
    others
}

/// A killer with no givens may have only its cages.
fn grid_under(cages: &[Cage]) -> Option<Reading> {
    let cells: usize = cages.iter().map(|cage| cage.cells.len()).sum();
    (4..=MAX_SIDE).find(|side| side * side == cells).map(Reading::empty)
}

/// The puzzles among the members that hold grids.
fn puzzles(holders: Vec<Member>) -> Vec<Proposal> {
    // A grid under a name that we do not know may be the rule of any of them.
    let unknown = holders.iter().find(|holder| holder.meaning() == Meaning::Unknown);
    let doubt = unknown.map(|holder| Doubt::unread(&holder.name));
    let has_other_than_solutions = holders.iter().any(|holder| holder.meaning() != Meaning::Solution);
    let (mut lone, mut lists) = (Vec::new(), Vec::new());
    for holder in holders {
        let (meaning, says_diagonal) = (holder.meaning(), names::says_diagonal(&holder.name));
        let mut grids = holder.into_grids();
        for grid in &mut grids {
            // In `{"data": {"solution": …}}`, the inner name says more.
            if grid.meaning != Meaning::Solution {
                grid.meaning = meaning;
            }
            if meaning == Meaning::Columns && grid.writing != Writing::Named {
                grid.change(&|reading| *reading = reading.transposed());
            }
            grid.says_diagonal |= says_diagonal;
            grid.raise(doubt.clone());
        }
        match grids.len() {
            1 => lone.append(&mut grids),
            _ if meaning == Meaning::Solution && has_other_than_solutions => {}
            _ => lists.append(&mut grids),
        }
    }
    let mut puzzles = views::join(lone, Bond::Fields);
    puzzles.append(&mut lists);
    views::without_asides(puzzles)
}
