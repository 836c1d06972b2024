//! The rule of 45: a unit adds up to 45, so what its cages do not cover is known, and so is what they cover
//! beyond it. Cells of the first kind are innies, and those of the second are outies.

use std::ops::ControlFlow::Continue;

use rustc_hash::FxHashSet;

use super::totals::{self, of_cages, of_zone, reason};
use super::ways::Ways;
use crate::sudoku::coach::{Argument, Findings, Flow, Position, Total, TotalSource};

/// The tenths added for adding up several units, and for each cell past the second.
const SEVERAL_UNITS: u8 = 5;
const EACH_FURTHER_CELL: u8 = 6;
/// The tenths added where the digits may repeat, so that no table of combinations helps.
const MAY_REPEAT: u8 = 4;
/// The most cells whose combinations a player lists, and the most whose ways are tried one by one.
const MOST_CELLS: usize = 5;
const MOST_TRIED: usize = 4;

/// Those of the fewest units first.
fn totals_up_to<'a>(position: &'a Position, most_cells: usize) -> impl Iterator<Item = Total> + 'a {
    let cages: Vec<Total> = of_cages(position, position.blanks()).collect();
    position.shape().zones().iter().flat_map(move |zone| of_zone(position, zone, &cages, most_cells))
}

/// Of the totals that are wanted, the first for each set of cells.
fn distinct_totals(position: &Position, most_cells: usize, is_wanted: fn(&Total) -> bool) -> Vec<Total> {
    let mut seen = FxHashSet::default();
    totals_up_to(position, most_cells)
        .filter(|total| is_wanted(total) && seen.insert(total.cells()))
        .collect()
}

/// The totals that a chain may use: those of the cages, and of the zones that leave few cells.
pub fn for_chains(position: &Position) -> Vec<Total> {
    let mut seen = FxHashSet::default();
    let totals = of_cages(position, position.blanks()).chain(totals_up_to(position, MOST_CELLS));
    totals.filter(|total| seen.insert(total.cells())).collect()
}

fn surcharge(total: &Total) -> u8 {
    let is_wide = matches!(&total.source, TotalSource::Zone(zone) if zone.units.len() > 1);
    u8::from(is_wide) * SEVERAL_UNITS + total.cells().len().saturating_sub(2) as u8 * EACH_FURTHER_CELL
}

pub fn one_cell(position: &Position, findings: &mut Findings) -> Flow {
    totals_up_to(position, 1)
        .try_for_each(|total| totals::last_cell(position, &total, surcharge(&total), findings))
}

/// Several innies, or several outies, act as one more cage.
pub fn several_cells(position: &Position, findings: &mut Findings) -> Flow {
    findings.sorted(&mut |findings| {
        for total in
            distinct_totals(position, MOST_CELLS, |total| total.cells().len() > 1 && total.sum().is_some())
        {
            if position.shape().are_all_peers(total.cells()) {
                totals::keep_combinations(position, &total, surcharge(&total), findings)?;
                totals::required_digits(position, &total, surcharge(&total), findings)?;
            } else if total.cells().len() <= MOST_TRIED {
                try_every_way(position, &total, surcharge(&total) + MAY_REPEAT, findings)?;
            }
        }
        Continue(())
    })
}

/// With both innies and outies, it is their difference that is known.
pub fn difference(position: &Position, findings: &mut Findings) -> Flow {
    let is_mixed = |total: &Total| !total.inside.is_empty() && !total.outside.is_empty();
    let totals = distinct_totals(position, MOST_TRIED, is_mixed);
    findings.sorted(&mut |findings| {
        totals.iter().try_for_each(|total| try_every_way(position, total, surcharge(total), findings))
    })
}

pub(super) fn try_every_way(
    position: &Position,
    total: &Total,
    surcharge: u8,
    findings: &mut Findings,
) -> Flow {
    let used = Ways::new(position, total).used();
    let mut unused = position.candidates(total.cells());
    let is_possible = unused.iter().any(|at| used[at.cell].contains(at.digit));
    unused.retain(|at| is_possible && !used[at.cell].contains(at.digit));
    findings.eliminate(surcharge, unused, || reason(total, Argument::EveryWay))
}
