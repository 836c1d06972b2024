//! What a killer's cages say together, and no single clue does: the rule of 45.

use super::candidates::{Broken, Candidates, Narrowed};
use super::constraints::Deductions;
use crate::sudoku::{Cells, Digits, MAX_SIDE, Shape};

/// A sum over more cells than this, whose digits may repeat, costs more to check than it rules out.
const MOST_LOOSE_CELLS: usize = 5;

/// Cells that are known to add up to a total.
pub(super) struct ImpliedSum {
    pub cells: Cells,
    pub total: usize,
    /// All the cells see one another, so they act as one more cage.
    pub is_distinct: bool,
}

impl ImpliedSum {
    /// The sums of the innies and of the outies of each unit or, at full strength, of each zone.
    pub fn all(shape: &Shape, deductions: Deductions) -> Vec<Self> {
        let zones: Vec<(Cells, usize)> = match deductions {
            _ if shape.cages().is_empty() => Vec::new(),
            Deductions::Medium => shape.units().map(|unit| (shape.cells_of(unit), 1)).collect(),
            Deductions::Full => shape.zones().iter().map(|zone| (zone.cells, zone.units.len())).collect(),
        };
        let mut sums: Vec<Self> = Vec::new();
        let mut add = |cells: Cells, total: usize| {
            let is_distinct = shape.are_all_peers(cells) && cells.len() <= shape.side();
            if (is_distinct || cells.len() <= MOST_LOOSE_CELLS || deductions == Deductions::Medium)
                && !sums.iter().any(|sum| sum.total == total && sum.cells == cells)
                && !shape.cages().iter().any(|cage| cage.sum == total && cage.cells == cells)
            {
                sums.push(Self { cells, total, is_distinct });
            }
        };
        for (zone, units) in zones {
            let total = units * shape.digits().sum();
            let (mut inside, mut inside_sum, mut touching, mut touching_sum) =
                (Cells::NONE, 0, Cells::NONE, 0);
            for cage in shape.cages().iter().filter(|cage| cage.cells.meets(zone)) {
                // A sum that no cage can make fails by itself, and must not overflow here.
                let sum = cage.sum.min(total * shape.side());
                (touching, touching_sum) = (touching | cage.cells, touching_sum + sum);
                if cage.cells.within(zone) {
                    (inside, inside_sum) = (inside | cage.cells, inside_sum + sum);
                }
            }
            if !inside.is_empty() {
                add(zone - inside, total.abs_diff(inside_sum));
            }
            if zone.within(touching) {
                add(touching - zone, total.abs_diff(touching_sum));
            }
        }
        sums
    }

    /// For digits that may repeat: each is no more than the total less the least of the others, and no less than
    /// the total less their most.
    pub fn keep_within_bounds(&self, candidates: &mut Candidates) -> Narrowed {
        let least = |digits: Digits| digits.first().map_or(0, |digit| digit.index() + 1);
        let most = |digits: Digits| digits.last().map_or(0, |digit| digit.index() + 1);
        let (mut lowest, mut highest) = (0, 0);
        for cell in self.cells {
            lowest += least(candidates.digits[cell]);
            highest += most(candidates.digits[cell]);
        }
        if !(lowest..=highest).contains(&self.total) {
            return Err(Broken(self.cells));
        }
        for cell in self.cells & candidates.open {
            let digits = candidates.digits[cell];
            let up_to = (self.total - (lowest - least(digits))).min(MAX_SIDE);
            let below = self.total.saturating_sub(highest - most(digits) + 1).min(MAX_SIDE);
            candidates.keep(cell, Digits::lowest(up_to) - Digits::lowest(below))?;
        }
        Ok(())
    }
}

/// Whether cages cover the whole grid, and add up to something else than it does. Each cage's own sum must be one
/// that digits can make.
pub(super) fn miss_the_grids_sum(shape: &Shape) -> bool {
    let caged: Cells = shape.cages().iter().map(|cage| cage.cells).collect();
    caged == shape.cells()
        && shape.cages().iter().map(|cage| cage.sum).sum::<usize>() != shape.side() * shape.digits().sum()
}
