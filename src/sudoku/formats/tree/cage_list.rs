//! The cages of a killer in another program's JSON or XML: `"cages": [{"sum": 3, "cells": [[0, 0], [1, 0]]}, …]`.

use super::member::{Member, Node};
use super::written_cell::row_and_column;
use crate::sudoku::Cage;
use crate::sudoku::formats::grids::layers;

/// `None` for any other member.
pub fn read(member: &Member) -> Option<Vec<Cage>> {
    if !member.name.to_lowercase().starts_with("cage") {
        return None;
    }
    let cages: Vec<(usize, &[Member])> = items(member).iter().map(sum_and_cells).collect::<Option<_>>()?;
    // A cell may be one number, its place in reading order from 0.
    let side = cages.iter().map(|(_, cells)| cells.len()).sum::<usize>().isqrt().max(1);
    let place =
        |cell: &Member| row_and_column(cell).or_else(|| cell.number().map(|at| [at / side, at % side]));
    let cage =
        |&(sum, cells): &(usize, &[Member])| Some((sum, cells.iter().map(place).collect::<Option<_>>()?));
    let cages: Vec<(usize, Vec<[usize; 2]>)> = cages.iter().map(cage).collect::<Option<_>>()?;
    layers::listed_cages(&cages).filter(|cages| !cages.is_empty())
}

/// An object with a sum and a list, or just the pair: `[3, [[0, 0], [1, 0]]]`.
fn sum_and_cells(cage: &Member) -> Option<(usize, &[Member])> {
    let sum = match cage.node {
        Node::List(_) => cage.parts().iter().find_map(Member::number),
        _ => cage.part(&["sum", "total", "value", "target", "result", "somme"])?.number(),
    };
    Some((sum?, items(cage.parts().iter().find(|part| !part.parts().is_empty())?)))
}

/// In XML, a list may be inside an element of its own, and a list of one is just that one.
fn items(member: &Member) -> &[Member] {
    match (&member.node, member.parts()) {
        (Node::List(items), _) => items,
        (_, [inner]) => items(inner),
        _ => std::slice::from_ref(member),
    }
}
