//! What follows from the sum of one cage.

use std::ops::ControlFlow::Continue;

use itertools::Itertools;

use super::totals::{self, combinations, fits, of_cages, reason, unused};
use crate::sorting::sorted_by;
use crate::sudoku::coach::{Argument, Findings, Flow, Position, Total};
use crate::sudoku::shape::Fit;
use crate::sudoku::{Cells, Digit, Digits, Unit};

/// The cages that have changed, those with the fewest blanks first: a player starts with the small ones.
fn changed_cages(position: &Position, findings: &Findings) -> impl Iterator<Item = Total> + use<> {
    let cages = of_cages(position, findings.scope(position).cells).collect();
    sorted_by(cages, &|a, b| a.inside.len().cmp(&b.inside.len())).into_iter()
}

pub fn remainder(position: &Position, findings: &mut Findings) -> Flow {
    for cage in position.shape().cages() {
        if (cage.cells & position.blanks()).single().is_some() {
            totals::last_cell(position, &totals::of_cage(position, cage), 0, findings)?;
        }
    }
    Continue(())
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
            claim(position, &cage, unit, digit, findings)?;
        }
    }
    Continue(())
}

pub(super) fn claim(
    position: &Position,
    cage: &Total,
    unit: Unit,
    digit: Digit,
    findings: &mut Findings,
) -> Flow {
    let places = position.places_in(unit, digit);
    if places.is_empty() || !places.within(cage.inside) {
        return Continue(());
    }
    let mut narrowed = position.clone();
    position.among(cage.inside - places, digit).into_iter().for_each(|other| narrowed.remove(other));
    let mut left = fits(&narrowed, cage);
    left.retain(|fit| fit.combination.contains(digit));
    let argument = || reason(cage, Argument::Claimed { unit, digit, left: combinations(&left) });
    findings.eliminate(0, unused(position, cage, &left), argument)
}

/// A cage of 11 cannot be 2+9 in a row where a cell is 2 or 9, nor 5+6 where another cage is 5+9 or 6+8.
pub fn clash(position: &Position, findings: &mut Findings) -> Flow {
    let cages = open_cages(position, position.shape().cells());
    cages.iter().try_for_each(|cage| spoil(position, cage, &cages, findings))
}

/// The same for one cage.
pub(super) fn clash_of(position: &Position, total: &Total, findings: &mut Findings) -> Flow {
    let in_sight = open_cages(position, position.shape().common_peers(total.inside));
    spoil(position, &OpenCage { total: total.clone(), fits: fits(position, total) }, &in_sight, findings)
}

fn spoil(position: &Position, cage: &OpenCage, others: &[OpenCage], findings: &mut Findings) -> Flow {
    let in_sight = position.shape().common_peers(cage.total.inside) & position.blanks();
    let (mut spoiled, mut left) = (Vec::new(), Vec::new());
    for &fit in &cage.fits {
        match left_unfillable(position, fit.combination, in_sight, others) {
            Some(cells) => spoiled.push((fit.combination, cells)),
            None => left.push(fit),
        }
    }
    if spoiled.is_empty() {
        return Continue(());
    }
    let argument = || reason(&cage.total, Argument::Clash { spoiled, left: combinations(&left) });
    findings.eliminate(0, unused(position, &cage.total, &left), argument)
}

/// The cages whose blanks are all among these cells.
fn open_cages(position: &Position, cells: Cells) -> Vec<OpenCage> {
    let totals = of_cages(position, cells).filter(|total| total.inside.within(cells));
    totals.map(|total| OpenCage { fits: fits(position, &total), total }).collect()
}

/// A cage that is not full, with the combinations that it can still take.
struct OpenCage {
    total: Total,
    fits: Vec<Fit>,
}

/// A cell among `in_sight`, or else the blanks of a cage there, that cannot do without the `taken` digits.
fn left_unfillable(position: &Position, taken: Digits, in_sight: Cells, cages: &[OpenCage]) -> Option<Cells> {
    if let Some(cell) = in_sight.into_iter().find(|&cell| position.digits(cell).within(taken)) {
        return Some(cell.into());
    }
    let needs_a_taken_digit = |fit: &Fit| !(fit.combination & taken).is_empty();
    let mut cages_in_sight = cages.iter().filter(|cage| cage.total.inside.within(in_sight));
    cages_in_sight.find(|cage| cage.fits.iter().all(needs_a_taken_digit)).map(|cage| cage.total.inside)
}
