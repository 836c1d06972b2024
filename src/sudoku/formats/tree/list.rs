//! What a list turns out to be: several grids, the rows or the cells of one, or none of these.

use super::member::{Member, Node};
use super::table::{self, HEIGHTS};
use super::written_cell::WrittenCell;
use crate::sudoku::formats::cells::Token;
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::grids::{self, Neighbours};
use crate::sudoku::formats::proposal::{Proposal, Writing};

/// The names of fields that hold a whole grid. In such a field, 16 cells are a 4×4 grid and not one row of a 16×16.
pub const WHOLE_GRIDS: [&str; 6] = ["puzzle", "grid", "grille", "board", "problem", "sudoku"];

pub fn read(items: Vec<Member>, line: usize) -> Node {
    if items.iter().any(Member::has_grids) {
        return Node::Grids(of_grids(items));
    }
    if let Some(grids) = of_texts(&items, line) {
        return grids;
    }
    table::grid(&items, line).map_or(Node::List(items), |grid| Node::Grids(vec![grid]))
}

fn of_grids(items: Vec<Member>) -> Vec<Proposal> {
    let (mut found, mut unread) = (Neighbours::default(), None);
    for item in items {
        if let Some(grid) = small_grid(&item).or_else(|| cut_short(&item)) {
            found.push(grid);
        } else if item.is_harmless() {
            item.into_grids().into_iter().for_each(|grid| found.push(grid));
        } else {
            unread.get_or_insert(item);
        }
    }
    found.close();
    // Anything else in a list of grids may be a rule of them all.
    if let Some(unread) = unread {
        unread.cast_doubt(&mut found.finished);
    }
    found.finished
}

/// `{"id": 3, "puzzle": "5300700"}` is too short to look like a grid, but among puzzles it keeps its place.
fn cut_short(item: &Member) -> Option<Proposal> {
    let field = item.part(&WHOLE_GRIDS)?;
    let found = field.text().map_or(field.parts().len(), |text| text.chars().count());
    Some(Proposal::new(item.line, Writing::Run, Err(Cause::Cells { found, expected: 81 })))
}

/// A 4×4 or a 5×5 grid in one run, which by itself could not be told from a row.
pub fn small_grid(member: &Member) -> Option<Proposal> {
    let tokens: Vec<Token> = WrittenCell::row(member)?.into_iter().map(|cell| cell.value).collect();
    if [16, 25].contains(&tokens.len()) { grids::of_cells(&tokens, member.line) } else { None }
}

/// Strings that are rows, or 4×4 puzzles, are read as the lines of a text.
fn of_texts(items: &[Member], line: usize) -> Option<Node> {
    let texts: Vec<&str> = items.iter().map(Member::text).collect::<Option<_>>()?;
    let rows = texts.iter().filter(|text| text.len() >= texts.len().clamp(4, 8)).count();
    let are_rows = HEIGHTS.contains(&texts.len()) && 2 * rows > texts.len();
    if !are_rows && !texts.iter().all(|text| text.len() == 16) {
        return None;
    }
    // In quotes, spaces are sure to be blanks.
    let has_spaces_for_blanks =
        texts.len() == 9 && texts.iter().all(|text| text.len() == 9 && !text.contains(['0', '.']));
    let lines = texts.join("\n");
    Node::of_lines(&if has_spaces_for_blanks { lines.replace(' ', ".") } else { lines }, line)
}
