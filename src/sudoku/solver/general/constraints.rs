//! A shape's rules, laid out for the solver. They remove candidates until they can remove no more.

use super::candidates::{Broken, Candidates, Narrowed};
use super::sums::{ImpliedSum, miss_the_grids_sum};
use crate::sudoku::shape::Exclusion;
use crate::sudoku::shape::conditions::{Combination, Narrowing};
use crate::sudoku::solver::matching::can_fill;
use crate::sudoku::{Cell, Cells, Digits, Grid, PerCell, Shape};

/// Leftovers of more cells than this, in a jigsaw, cost more to check than they rule out.
const MOST_LEFTOVERS: usize = 6;

/// A digit with more places than this in a unit hardly ever has a cell that sees them all.
const MOST_POINTING_PLACES: usize = 4;
/// In choosing where to guess, each condition on a cell counts as so many dead ends there.
const CONDITION_WEIGHT: u64 = 3;

/// How much the solver works out before it guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deductions {
    /// Only what the coach does at the medium level: singles, what each clue forbids in its own cells, and the rule
    /// of 45 for a single cell of a single unit. So a puzzle that needs no guess here is no harder than that.
    Medium,
    Full,
}

/// Cells as a list, to go through, and as a set, to see whether any has changed.
struct CellList {
    list: Vec<Cell>,
    cells: Cells,
}

/// What is still undecided once the rules have done all that they can without a guess.
#[derive(Clone, Copy)]
pub struct Unsolved {
    pub cells: Cells,
    /// The candidates that are still to be ruled out: all but one in each cell.
    pub spare_candidates: usize,
}

pub struct Constraints<'a> {
    shape: &'a Shape,
    deductions: Deductions,
    units: Vec<CellList>,
    /// Each with its cells.
    conditions: Vec<(Cells, &'a dyn Narrowing)>,
    sums: Vec<ImpliedSum>,
    /// Pairs of groups that hold the same digits, by the law of leftovers.
    twins: Vec<[Cells; 2]>,
}

impl<'a> Constraints<'a> {
    pub fn new(shape: &'a Shape, deductions: Deductions) -> Self {
        let listed = |cells: Cells| CellList { list: cells.into(), cells };
        let units = shape.units().map(|unit| listed(shape.cells_of(unit))).collect();
        let conditions = shape.demands().iter().map(|demand| (demand.cells, &*demand.condition)).collect();
        let mut twins = Vec::new();
        if deductions == Deductions::Full && shape.is_jigsaw() {
            let leftovers = shape.leftovers().iter().filter(|found| found.inside.len() <= MOST_LEFTOVERS);
            twins.extend(leftovers.map(|found| [found.inside, found.outside]));
        }
        Self { shape, deductions, units, conditions, sums: ImpliedSum::all(shape, deductions), twins }
    }

    /// Whether the puzzle has clues other than cages and diagonals. They leave much of a grid almost free, and make
    /// peers of cells in no common unit, so two measures pay off that elsewhere cost more than they save.
    fn has_listed_clues(&self) -> bool {
        !self.shape.rules().clues.is_empty()
    }

    /// The first guesses go where the clues are, since a wrong one shows soonest there.
    pub(super) fn first_weights(&self) -> PerCell<u64> {
        let mut weights = PerCell::filled(1);
        if self.has_listed_clues() {
            for cell in self.conditions.iter().flat_map(|&(cells, _)| cells) {
                weights[cell] += CONDITION_WEIGHT;
            }
        }
        weights
    }

    /// `None` if narrowing shows that the grid has no solution.
    pub fn unsolved(&self, grid: &Grid) -> Option<Unsolved> {
        let mut candidates = Candidates::new(grid, &[]).ok()?;
        self.narrow(&mut candidates).ok()?;
        let spare_candidates =
            candidates.open.into_iter().map(|cell| candidates.digits[cell].len() - 1).sum();
        Some(Unsolved { cells: candidates.open, spare_candidates })
    }

    /// Whether each unit can take all its digits, and the sums agree with the grid's. Guessing would take very
    /// long to find out either.
    pub(super) fn have_room(&self, candidates: &Candidates) -> bool {
        let can_be_filled = |unit: &CellList| can_fill(unit.list.iter().map(|&cell| candidates.digits[cell]));
        !miss_the_grids_sum(self.shape) && self.units.iter().all(can_be_filled)
    }

    /// The cheap rules run to their end before each pass of the costly ones.
    pub(super) fn narrow(&self, candidates: &mut Candidates) -> Narrowed {
        let excluded = &mut Vec::new();
        loop {
            let changed = self.take_singles(candidates)?;
            if changed.is_empty() {
                return Ok(());
            }
            for &(cells, condition) in self.conditions.iter().filter(|(cells, _)| cells.meets(changed)) {
                self.obey(condition, cells, candidates, excluded).map_err(|_| Broken(cells))?;
            }
            for sum in self.sums.iter().filter(|sum| sum.cells.meets(changed)) {
                let cells = sum.cells;
                let narrowed = match sum.is_distinct {
                    _ if self.deductions == Deductions::Medium && (cells & candidates.open).len() > 1 => {
                        continue;
                    }
                    true => self.obey(&Combination { sum: sum.total, cells }, cells, candidates, excluded),
                    false => sum.keep_within_bounds(candidates),
                };
                narrowed.map_err(|_| Broken(cells))?;
            }
            for &[one, other] in self.twins.iter().filter(|&&[one, other]| (one | other).meets(changed)) {
                let shared = candidates.digits_in(one) & candidates.digits_in(other);
                one.into_iter().chain(other).try_for_each(|cell| candidates.keep(cell, shared))?;
            }
            if self.deductions == Deductions::Full && self.has_listed_clues() && candidates.changed.is_empty()
            {
                for unit in self.units.iter().filter(|unit| unit.cells.meets(changed)) {
                    self.point_from(unit.cells, candidates).map_err(|_| Broken(unit.cells))?;
                }
            }
        }
    }

    /// Takes each digit from the cells that see all its places in a unit.
    fn point_from(&self, unit: Cells, candidates: &mut Candidates) -> Narrowed {
        for digit in candidates.digits_in(unit & candidates.open) {
            let places = candidates.places[digit.index()] & unit;
            if (1..=MOST_POINTING_PLACES).contains(&places.len()) {
                candidates.remove_from(self.shape.common_peers(places), digit)?;
            }
        }
        Ok(())
    }

    /// Removes what a condition forbids. A digit that it must hold also leaves the cells that see all its places there.
    /// `excluded` is only room to work in.
    fn obey(
        &self,
        condition: &dyn Narrowing,
        cells: Cells,
        candidates: &mut Candidates,
        excluded: &mut Vec<Exclusion>,
    ) -> Narrowed {
        excluded.clear();
        let required =
            condition.narrow(&candidates.digits, self.shape.side(), excluded).ok_or(Broken(cells))?;
        for exclusion in excluded {
            candidates.remove(exclusion.cell, exclusion.digits)?;
        }
        if self.deductions == Deductions::Full {
            for digit in required {
                let places = candidates.places[digit.index()] & cells;
                if places.within(candidates.open) {
                    candidates.remove_from(self.shape.common_peers(places), digit)?;
                }
            }
        }
        Ok(())
    }

    /// Takes naked and hidden singles until there are none, and gives all the cells that changed.
    fn take_singles(&self, candidates: &mut Candidates) -> Result<Cells, Broken> {
        let mut all_changed = Cells::NONE;
        loop {
            while let Some(cell) = candidates.singles.first() {
                (candidates.singles, candidates.open) = (candidates.singles - cell, candidates.open - cell);
                for digit in candidates.digits[cell] {
                    candidates.remove_from(self.shape.peers(cell), digit)?;
                }
            }
            let changed = std::mem::take(&mut candidates.changed);
            if changed.is_empty() {
                return Ok(all_changed);
            }
            all_changed = all_changed | changed;
            for unit in self.units.iter().filter(|unit| unit.cells.meets(changed)) {
                self.take_hidden_singles(unit, candidates)?;
            }
        }
    }

    fn take_hidden_singles(&self, unit: &CellList, candidates: &mut Candidates) -> Narrowed {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for &cell in &unit.list {
            (once, twice) = (once | candidates.digits[cell], twice | (once & candidates.digits[cell]));
        }
        if once != self.shape.digits() {
            return Err(Broken(unit.cells));
        }
        for cell in unit.cells & candidates.open {
            let only_here = candidates.digits[cell] - twice;
            if !only_here.is_empty() {
                candidates.keep(cell, only_here.single().ok_or(Broken(unit.cells))?.into())?;
            }
        }
        Ok(())
    }
}
