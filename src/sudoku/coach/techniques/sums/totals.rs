//! Finds a position's totals, and draws the conclusions that cages and zones have in common.

use std::ops::ControlFlow::Continue;

use crate::sudoku::coach::{Argument, Findings, Flow, Position, Reason, Total, TotalSource};
use crate::sudoku::shape::{Fit, fitting};
use crate::sudoku::{Cage, Candidate, Cells, Digits, MAX_SIDE, Zone};

/// No cage of any grid makes more. A larger sum is wrong anyway, and must not overflow.
const HIGHEST_SUM: usize = MAX_SIDE * MAX_SIDE;

fn placed_sum(position: &Position, cells: Cells) -> isize {
    let placed = (cells - position.blanks()).into_iter().filter_map(|cell| position.placed(cell));
    placed.map(|digit| isize::from(digit.get())).sum()
}

pub fn of_cage(position: &Position, cage: &Cage) -> Total {
    Total {
        source: TotalSource::Cage(*cage),
        inside: cage.cells & position.blanks(),
        outside: Cells::NONE,
        amount: cage.sum.min(HIGHEST_SUM) as isize - placed_sum(position, cage.cells),
    }
}

/// The totals of the cages that meet these cells and are not full.
pub fn of_cages(position: &Position, cells: Cells) -> impl Iterator<Item = Total> {
    let is_wanted = move |cage: &&Cage| cage.cells.meets(cells) && cage.cells.meets(position.blanks());
    position.shape().cages().iter().filter(is_wanted).map(|cage| of_cage(position, cage))
}

/// The totals of at most so many cells that a zone gives, from those of all the cages.
///
/// A cage that lies across the zone's edge is either left out, so that its part inside counts, or added whole,
/// so that its part outside is subtracted. Each choice for each such cage gives a total.
pub fn of_zone(position: &Position, zone: &Zone, cages: &[Total], most_cells: usize) -> Vec<Total> {
    let mut innies = zone.cells & position.blanks();
    let mut amount_within = 0;
    let mut across = Vec::new();
    for cage in cages.iter().filter(|cage| cage.inside.meets(zone.cells)) {
        if cage.inside.within(zone.cells) {
            innies = innies - cage.inside;
            amount_within += cage.amount;
        } else if across.len() < most_cells {
            across.push(cage);
        } else {
            // Each cage across the edge puts at least one cell in every total.
            return Vec::new();
        }
    }
    let mut totals = Vec::new();
    // Each bit of `choice` says whether one of the cages across the edge is added.
    for choice in 0..1usize << across.len() {
        let (mut added_cells, mut amount_added) = (Cells::NONE, 0);
        for (index, cage) in across.iter().enumerate() {
            if choice >> index & 1 == 1 {
                added_cells = added_cells | cage.inside;
                amount_added += cage.amount;
            }
        }
        let (inside, outside) = (innies - added_cells, added_cells - zone.cells);
        if (1..=most_cells).contains(&(inside | outside).len()) {
            let whole = (zone.units.len() * position.shape().digits().sum()) as isize;
            let amount = whole - placed_sum(position, zone.cells) - amount_within - amount_added;
            totals.push(Total { source: TotalSource::Zone(zone.clone()), inside, outside, amount });
        }
    }
    totals
}

/// For a total whose cells all see one another.
pub fn fits(position: &Position, total: &Total) -> Vec<Fit> {
    let candidates: Vec<Digits> = total.cells().into_iter().map(|cell| position.digits(cell)).collect();
    total.sum().map_or_else(Vec::new, |sum| fitting(position.shape().side(), &candidates, sum).collect())
}

pub fn combinations(fits: &[Fit]) -> Vec<Digits> {
    fits.iter().map(|fit| fit.combination).collect()
}

/// The candidates that none of these fits has a use for. With no fit at all the position has no solution,
/// which is not for a technique to say.
pub fn unused(position: &Position, total: &Total, fits: &[Fit]) -> Vec<Candidate> {
    if fits.is_empty() {
        return Vec::new();
    }
    let mut unused = Vec::new();
    for (index, cell) in total.cells().into_iter().enumerate() {
        let used: Digits = fits.iter().map(|fit| fit.choices[index]).collect();
        unused.extend((position.digits(cell) - used).into_iter().map(|digit| Candidate::new(cell, digit)));
    }
    unused
}

pub fn reason(total: &Total, argument: Argument) -> Reason {
    Reason::Sum { total: Box::new(total.clone()), argument }
}

/// Places the digit of a total that has one cell.
pub fn last_cell(position: &Position, total: &Total, surcharge: u8, findings: &mut Findings) -> Flow {
    if let Some(cell) = total.cells().single()
        && let Some(digit) =
            position.digits(cell).into_iter().find(|digit| total.sum() == Some(digit.get().into()))
    {
        findings.place(surcharge, Candidate::new(cell, digit), reason(total, Argument::LastCell))?;
    }
    Continue(())
}

pub fn keep_combinations(position: &Position, total: &Total, surcharge: u8, findings: &mut Findings) -> Flow {
    let fits = fits(position, total);
    let argument = || reason(total, Argument::Combinations(combinations(&fits)));
    findings.eliminate(surcharge, unused(position, total, &fits), argument)
}

pub fn required_digits(position: &Position, total: &Total, surcharge: u8, findings: &mut Findings) -> Flow {
    let combinations = combinations(&fits(position, total));
    for digit in combinations.iter().copied().reduce(|shared, next| shared & next).unwrap_or_default() {
        let in_sight = position.shape().common_peers(position.places(digit) & total.cells());
        findings.eliminate(surcharge, position.among(in_sight, digit), || {
            reason(total, Argument::Required { combinations: combinations.clone(), digit })
        })?;
    }
    Continue(())
}
