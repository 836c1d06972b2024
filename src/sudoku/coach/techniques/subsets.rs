//! Pairs, triples and quads: as many cells of a unit as digits.

use super::groups::{by_cell, each_group};
use crate::sudoku::coach::{Findings, Flow, Position, Reason, SearchScope};
use crate::sudoku::{Digits, Unit};

/// The units in scope with more blank cells than a subset of this size would take.
fn units_larger_than(position: &Position, size: usize, scope: SearchScope) -> impl Iterator<Item = Unit> {
    let shape = position.shape();
    let in_scope = shape.units().filter(move |&unit| shape.cells_of(unit).meets(scope.cells));
    in_scope.filter(move |&unit| position.blanks_in(unit).len() > size)
}

/// Some cells have only as many candidates between them, so the rest of their unit has none of these.
pub fn naked<const SIZE: usize>(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    units_larger_than(position, SIZE, findings.scope(position)).try_for_each(|unit| {
        each_group(by_cell(position, shape.cells_of(unit)), SIZE, SIZE, |cells, digits| {
            // Cells that share both a box and a line clear the two of them.
            let cleared = shape.rest_of_units_holding(cells);
            findings.eliminate(0, position.among(cleared, digits), || Reason::Naked { unit, cells, digits })
        })
    })
}

/// Some digits have only as many places in a unit, so these cells have no other digit.
pub fn hidden<const SIZE: usize>(position: &Position, findings: &mut Findings) -> Flow {
    units_larger_than(position, SIZE, findings.scope(position)).try_for_each(|unit| {
        let all_digits = position.shape().digits().into_iter();
        let by_digit = all_digits.map(|digit| (Digits::from(digit), position.places_in(unit, digit)));
        each_group(by_digit, SIZE, SIZE, |digits, cells| {
            let eliminated = position.other_than(cells, digits);
            findings.eliminate(0, eliminated, || Reason::Hidden { unit, cells, digits })
        })
    })
}
