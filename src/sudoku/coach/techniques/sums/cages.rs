//! What follows from the sum of one cage.

use std::ops::ControlFlow::Continue;

use itertools::Itertools;

use super::totals::{self, Fit, combinations, fits, of_cages, reason, unused};
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::position::Position;
use crate::sudoku::coach::total::{Argument, Total};
use crate::sudoku::{Cells, Digits};

/// The cages that have changed, those with the fewest blanks first: a player starts with the small ones.
fn changed_cages(position: &Position, findings: &Findings) -> impl Iterator<Item = Total> + use<> {
    of_cages(position, findings.scope(position).cells).sorted_by_key(|cage| cage.inside.len())
}

pub fn remainder(position: &Position, findings: &mut Findings) -> Flow {
    let cages =
        position.shape().cages().iter().filter(|cage| (cage.cells & position.blanks()).single().is_some());
    cages
        .into_iter()
        .try_for_each(|cage| totals::last_cell(position, &totals::of_cage(position, cage), 0, findings))
}

pub fn keep_combinations(position: &Position, findings: &mut Findings) -> Flow {
    changed_cages(position, findings)
        .try_for_each(|cage| totals::keep_combinations(position, &cage, 0, findings))
}

pub fn required_digit(position: &Position, findings: &mut Findings) -> Flow {
    changed_cages(position, findings)
        .try_for_each(|cage| totals::required_digits(position, &cage, 0, findings))
}

/// A unit has a digit only within one cage, so the cage holds it, and holds it there.
pub fn claiming(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    for cage in of_cages(position, shape.cells()) {
        let units = shape.units().filter(|&unit| (shape.cells_of(unit) & cage.inside).len() > 1);
        for (unit, digit) in units.cartesian_product(shape.digits()) {
            let places = position.places_in(unit, digit);
            if places.is_empty() || !places.within(cage.inside) {
                continue;
            }
            let mut narrowed = position.clone();
            position.among(cage.inside - places, digit).into_iter().for_each(|other| narrowed.remove(other));
            let mut left = fits(&narrowed, &cage);
            left.retain(|(combination, _)| combination.contains(digit));
            let argument = || reason(&cage, Argument::Claimed { unit, digit, left: combinations(&left) });
            findings.eliminate(0, unused(position, &cage, &left), argument)?;
        }
    }
    Continue(())
}

/// A cage of 11 cannot be 2+9 in a row where a cell is 2 or 9, nor 5+6 where another cage is 5+9 or 6+8.
pub fn clash(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    let cages: Vec<(Total, Vec<Fit>)> = of_cages(position, shape.cells())
        .map(|cage| (fits(position, &cage), cage))
        .map(|(fits, cage)| (cage, fits))
        .collect();
    for (cage, own) in &cages {
        let in_sight = shape.common_peers(cage.inside) & position.blanks();
        let starved_by = |combination: Digits| {
            let cell = in_sight.into_iter().find(|&cell| position.digits(cell).within(combination));
            let needs_some = |fits: &[Fit]| fits.iter().all(|&(other, _)| !(other & combination).is_empty());
            let other =
                || cages.iter().find(|(other, fits)| other.inside.within(in_sight) && needs_some(fits));
            cell.map(Cells::from).or_else(|| other().map(|(other, _)| other.inside))
        };
        let (spoiled, left): (Vec<(Digits, Cells)>, Vec<Fit>) = own
            .iter()
            .map(|&fit| starved_by(fit.0).map(|cells| (fit.0, cells)).ok_or(fit))
            .partition_result();
        if !spoiled.is_empty() {
            let argument = || reason(cage, Argument::Clash { spoiled, left: combinations(&left) });
            findings.eliminate(0, unused(position, cage, &left), argument)?;
        }
    }
    Continue(())
}
