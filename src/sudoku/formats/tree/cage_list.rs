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
    let cages: Vec<(usize, Vec<[usize; 2]>)> = items(member).iter().map(cage).collect::<Option<_>>()?;
    layers::listed_cages(&cages).filter(|cages| !cages.is_empty())
}

fn cage(cage: &Member) -> Option<(usize, Vec<[usize; 2]>)> {
    let sum = cage.part(&["sum", "total", "value", "target", "somme"])?.number()?;
    let cells = cage.parts().iter().find(|part| !part.parts().is_empty())?;
    Some((sum, items(cells).iter().map(row_and_column).collect::<Option<_>>()?))
}

/// In XML, a list may be inside an element of its own, and a list of one is just that one.
fn items(member: &Member) -> &[Member] {
    match (&member.node, member.parts()) {
        (Node::List(items), _) => items,
        (_, [inner]) => items(inner),
        _ => std::slice::from_ref(member),
    }
}
