//! What the named members of a JSON object or an XML element say of the grids among them.

use super::member::{Member, Node};
use super::table::{self, COLUMNS, ROWS};
use crate::sudoku::formats::fault::Doubt;
use crate::sudoku::formats::grids::layers;
use crate::sudoku::formats::grids::views::{self, Bond};
use crate::sudoku::formats::names::{self, About, Meaning};
use crate::sudoku::formats::proposal::{Proposal, Writing};
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::{Cage, MAX_SIDE};

/// `about` takes the title of an object that holds several puzzles.
pub fn read(mut members: Vec<Member>, line: usize, about: &mut About) -> Node {
    for member in &mut members {
        let names_a_grid = matches!(member.meaning(), Meaning::Givens | Meaning::Solution | Meaning::Groups)
            || ["puzzle", "grid", "grille", "board", "problem", "sudoku"]
                .contains(&member.name.to_lowercase().as_str());
        if names_a_grid && let Some(grid) = table::small_grid(member) {
            member.node = Node::Grids(vec![grid]);
        }
    }
    let cages = members.iter().position(|member| member.name.to_lowercase().starts_with("cage"));
    let cages = cages
        .and_then(|at| Some((at, listed_cages(&members[at])?)))
        .map(|(at, cages)| (members.remove(at), cages));
    if members.iter().all(|member| member.grids().is_empty()) {
        members = with_grid_of_parts(members, cages.as_ref().map(|(_, cages)| &cages[..]), line);
    }
    let (mut holders, others): (Vec<Member>, Vec<Member>) =
        members.into_iter().partition(|member| !member.grids().is_empty());
    if holders.is_empty() {
        return Node::Object(others.into_iter().chain(cages.map(|(member, _)| member)).collect());
    }

    let unknown =
        holders.iter().find(|holder| holder.meaning() == Meaning::Unknown).map(|holder| holder.name.clone());
    for holder in &mut holders {
        if let Node::Grids(grids) = &mut holder.node {
            grids.iter_mut().for_each(|grid| grid.raise(unknown.as_deref().map(Doubt::unread)));
        }
    }
    let mut puzzles = puzzles(holders);
    let mut own = About::default();
    for other in &others {
        other.cast_doubt(&mut puzzles);
        own.set(other.meaning(), other.text().unwrap_or_default());
    }
    let says_diagonal = own.around(unknown.as_deref()).is_some_and(|words| names::says_diagonal(&words));
    for puzzle in &mut puzzles {
        puzzle.says_diagonal |= says_diagonal;
        if let Some((_, cages)) = &cages {
            puzzle.readings_mut().iter_mut().for_each(|reading| reading.rules.cages.clone_from(cages));
            // Some programs put the column first, and some cages are not sums.
            puzzle.raise(Doubt::Origin);
        }
    }
    match &mut puzzles[..] {
        [only] => only.label = own.around(only.label.as_deref()).as_deref().and_then(names::label),
        _ if own != About::default() => *about = own,
        _ => {}
    }
    Node::Grids(puzzles)
}

/// An object with no grid in it may still be one: its members may be rows, or cages that cover an empty grid.
fn with_grid_of_parts(members: Vec<Member>, cages: Option<&[Cage]>, line: usize) -> Vec<Member> {
    let is_row = |member: &Member| member.meaning() != Meaning::PencilMarks && table::is_row(member);
    let (rows, mut others): (Vec<Member>, Vec<Member>) = members.into_iter().partition(is_row);
    let caged: usize = cages.into_iter().flatten().map(|cage| cage.cells.len()).sum();
    let side = Some(caged.isqrt()).filter(|side| side * side == caged && (4..=MAX_SIDE).contains(side));
    if let Some(grids) = table::grid(&rows, line) {
        // `col1` to `col9` are columns, and `a` to `i` are rows.
        let name = Some(rows[0].name.clone()).filter(|name| name.len() > 1).unwrap_or_default();
        others.push(Member { name, line, node: Node::Grids(grids) });
        return others;
    }
    others.extend(rows);
    let empty = side.map(|side| Proposal::new(line, Writing::Named, Ok(vec![Reading::empty(side)])));
    others.extend(empty.map(|empty| Member { name: String::new(), line, node: Node::Grids(vec![empty]) }));
    others
}

/// The puzzles among the members that hold grids.
fn puzzles(holders: Vec<Member>) -> Vec<Proposal> {
    let is_named_puzzle = |holder: &Member| matches!(holder.meaning(), Meaning::Puzzle | Meaning::Givens);
    let has_named_puzzle = holders.iter().any(is_named_puzzle);
    let has_other_than_solutions = holders.iter().any(|holder| holder.meaning() != Meaning::Solution);
    let (mut lone, mut lists, mut doubt) = (Vec::new(), Vec::new(), None);
    for holder in holders {
        let (meaning, name) = (holder.meaning(), holder.name.clone());
        let is_aside = has_named_puzzle && !is_named_puzzle(&holder);
        let mut grids = holder.into_grids();
        for grid in &mut grids {
            // In `{"data": {"solution": …}}`, the inner name says more.
            if grid.meaning != Meaning::Solution {
                grid.meaning = meaning;
            }
            if meaning == Meaning::Columns {
                grid.readings_mut().iter_mut().for_each(|reading| *reading = reading.transposed());
            }
        }
        match grids.len() {
            1 => lone.append(&mut grids),
            _ if meaning == Meaning::Solution && has_other_than_solutions => {}
            // An undo history, or the regions of each puzzle in a list of their own.
            _ if is_aside => doubt = Some(Doubt::unread(&name)),
            _ => lists.append(&mut grids),
        }
    }
    // Beside a list of puzzles, a lone solution or map is none of them.
    if !lists.is_empty() && has_named_puzzle {
        let is_puzzle = |grid: &Proposal| matches!(grid.meaning, Meaning::Puzzle | Meaning::Givens);
        doubt = doubt
            .or(lone.iter().find(|grid| !is_puzzle(grid)).map(|grid| Doubt::unread(&views::describe(grid))));
        lone.retain(is_puzzle);
    }
    let mut puzzles = views::join(lone, Bond::Fields);
    puzzles.append(&mut lists);
    puzzles.iter_mut().for_each(|puzzle| puzzle.raise(doubt.clone()));
    puzzles
}

/// `[{"sum": 3, "cells": [[0, 0], [1, 0]]}, …]`, where a cell may also be `{"row": 0, "col": 0}` or `"r1c1"`.
fn listed_cages(member: &Member) -> Option<Vec<Cage>> {
    let place = |cell: &Member| match (cell.part(&ROWS), cell.part(&COLUMNS), cell.parts()) {
        (Some(row), Some(column), _) | (.., [row, column]) => Some([row.number()?, column.number()?]),
        _ => {
            let (row, column) = cell.text()?.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some([row.parse().ok()?, column.parse().ok()?])
        }
    };
    let cage = |cage: &Member| {
        let sum = cage.part(&["sum", "total", "value", "target", "somme"])?.number()?;
        let cells = cage.parts().iter().find(|part| !part.parts().is_empty())?;
        // In XML, a cage of one cell has no list.
        let cells =
            if matches!(cells.node, Node::List(_)) { cells.parts() } else { std::slice::from_ref(cells) };
        Some((sum, cells.iter().map(place).collect::<Option<Vec<_>>>()?))
    };
    // In XML, the list is inside an element of its own.
    let list = if let (Node::Object(_), [list]) = (&member.node, member.parts()) { list } else { member };
    let cages: Vec<_> = list.parts().iter().map(cage).collect::<Option<_>>()?;
    layers::listed_cages(&cages).filter(|cages| !cages.is_empty())
}
