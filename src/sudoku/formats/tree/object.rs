//! What the named members of a JSON object or an XML element say of the grids among them.

use super::member::{Member, Node};
use super::written_cell::WrittenCell;
use super::{cage_list, list, table};
use crate::sudoku::formats::fault::Doubt;
use crate::sudoku::formats::grids::views::{self, Bond};
use crate::sudoku::formats::names::{self, About, Meaning};
use crate::sudoku::formats::proposal::Proposal;
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::{Cage, MAX_SIDE};

/// Under these names, 16 cells are a 4×4 grid and not a row.
const WHOLE_GRIDS: [&str; 6] = ["puzzle", "grid", "grille", "board", "problem", "sudoku"];

/// `about` takes the title of an object that holds several puzzles.
pub fn read(mut members: Vec<Member>, line: usize, about: &mut About) -> Node {
    members.iter_mut().for_each(take_for_a_small_grid);
    let cages = members.iter().find_map(cage_list::read);
    if !members.iter().any(Member::has_grids) {
        members = with_rows_joined(members, line);
    }
    if !members.iter().any(Member::has_grids) {
        let Some(empty) = cages.as_deref().and_then(grid_under) else { return Node::Object(members) };
        members.push(Member {
            name: String::new(),
            line,
            node: Node::Grids(vec![Proposal::named(line, Ok(empty))]),
        });
    }

    let (holders, others): (Vec<Member>, Vec<Member>) = members.into_iter().partition(Member::has_grids);
    let mut puzzles = puzzles(holders);
    let mut own = About::default();
    for other in others.iter().filter(|other| cages.is_none() || cage_list::read(other).is_none()) {
        other.cast_doubt(&mut puzzles);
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

fn take_for_a_small_grid(member: &mut Member) {
    let is_whole_grid = matches!(member.meaning(), Meaning::Givens | Meaning::Solution | Meaning::Groups)
        || WHOLE_GRIDS.iter().any(|name| member.name.eq_ignore_ascii_case(name));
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
            // Their name may say that they are columns. A letter says nothing.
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
        let (meaning, says_diagonal) =
            (holder.meaning(), holder.name.len() > 1 && names::says_diagonal(&holder.name));
        let mut grids = holder.into_grids();
        for grid in &mut grids {
            // In `{"data": {"solution": …}}`, the inner name says more.
            if grid.meaning != Meaning::Solution {
                grid.meaning = meaning;
            }
            if meaning == Meaning::Columns {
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
