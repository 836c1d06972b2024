//! Removes candidates until the rules remove no more.

use super::constraints::{Constraints, Group, Strength, Sum};
use crate::sudoku::shape::fitting;
use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, Grid, MAX_SIDE, PerCell};

/// The cells of a rule that can no longer be kept.
pub(super) struct Broken(pub Cells);

type Narrowed = Result<(), Broken>;

/// The digits that each cell may still take. A settled cell keeps its one digit.
#[derive(Clone)]
pub(super) struct Candidates {
    pub digits: PerCell<Digits>,
    /// The cells that have each digit.
    places: [Cells; MAX_SIDE],
    /// The cells whose digit has not been taken from their peers.
    pub open: Cells,
    /// The open cells that are down to one digit.
    singles: Cells,
    /// The cells that lost a digit since the units were last looked at.
    changed: Cells,
}

impl Candidates {
    pub fn new(grid: &Grid, forbidden: &[Candidate]) -> Result<Self, Broken> {
        let shape = grid.shape();
        let (mut placed, mut seen) = ([Cells::NONE; MAX_SIDE], [Cells::NONE; MAX_SIDE]);
        let (mut digits, mut open) = (PerCell::filled(Digits::NONE), shape.cells());
        for Candidate { cell, digit } in grid.entries() {
            placed[digit.index()] = placed[digit.index()] | cell;
            seen[digit.index()] = seen[digit.index()] | shape.peers(cell);
            open = open - cell;
        }
        let mut places = [Cells::NONE; MAX_SIDE];
        for digit in shape.digits() {
            places[digit.index()] = (open | placed[digit.index()]) - seen[digit.index()];
            places[digit.index()].into_iter().for_each(|cell| digits[cell] = digits[cell] | digit);
        }
        if let Some(cell) = shape.cells().into_iter().find(|&cell| digits[cell].is_empty()) {
            return Err(Broken(cell.into()));
        }
        let singles = open.into_iter().filter(|&cell| digits[cell].single().is_some()).collect();
        let mut candidates = Self { digits, places, open, singles, changed: shape.cells() };
        forbidden.iter().try_for_each(|at| candidates.remove(at.cell, at.digit.into()))?;
        Ok(candidates)
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, digits: Digits) -> Narrowed {
        let (lost, left) = (self.digits[cell] & digits, self.digits[cell] - digits);
        if lost.is_empty() {
            return Ok(());
        }
        if left.is_empty() {
            return Err(Broken(cell.into()));
        }
        self.digits[cell] = left;
        self.changed = self.changed | cell;
        lost.into_iter().for_each(|digit| self.places[digit.index()] = self.places[digit.index()] - cell);
        if left.single().is_some() {
            self.singles = self.singles | cell;
        }
        Ok(())
    }

    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: Digits) -> Narrowed {
        self.remove(cell, self.digits[cell] - digits)
    }

    #[inline]
    fn remove_from(&mut self, cells: Cells, digit: Digit) -> Narrowed {
        (self.places[digit.index()] & cells).into_iter().try_for_each(|cell| self.remove(cell, digit.into()))
    }

    fn digits_in(&self, group: &Group) -> Digits {
        group.list.iter().map(|&cell| self.digits[cell]).collect()
    }
}

/// What is still undecided once the rules have done all that they can without a guess.
#[derive(Clone, Copy)]
pub struct Unsolved {
    pub cells: Cells,
    /// The candidates that are still to be ruled out: all but one in each cell.
    pub spare_candidates: usize,
}

impl Constraints<'_> {
    /// `None` if narrowing shows that the grid has no solution.
    pub fn unsolved(&self, grid: &Grid) -> Option<Unsolved> {
        let mut candidates = Candidates::new(grid, &[]).ok()?;
        self.narrow(&mut candidates).ok()?;
        let spare_candidates =
            candidates.open.into_iter().map(|cell| candidates.digits[cell].len() - 1).sum();
        Some(Unsolved { cells: candidates.open, spare_candidates })
    }

    /// The cheap rules run to their end before each pass of the costly ones.
    pub(super) fn narrow(&self, candidates: &mut Candidates) -> Narrowed {
        loop {
            let changed = self.take_singles(candidates)?;
            if changed.is_empty() {
                return Ok(());
            }
            for sum in self.sums.iter().filter(|sum| sum.group.cells.meets(changed)) {
                self.add_up_to(sum, candidates).map_err(|_| Broken(sum.group.cells))?;
            }
            for [one, other] in self.twins.iter().filter(|[a, b]| (a.cells | b.cells).meets(changed)) {
                let shared = candidates.digits_in(one) & candidates.digits_in(other);
                one.list.iter().chain(&other.list).try_for_each(|&cell| candidates.keep(cell, shared))?;
            }
        }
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

    fn take_hidden_singles(&self, unit: &Group, candidates: &mut Candidates) -> Narrowed {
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

    fn add_up_to(&self, sum: &Sum, candidates: &mut Candidates) -> Narrowed {
        let (mut cells, mut choices) = ([Cell::default(); MAX_SIDE], [Digits::NONE; MAX_SIDE]);
        let (mut count, mut left) = (0, sum.total);
        for &cell in &sum.group.list {
            if !candidates.open.contains(cell) {
                left = left.checked_sub(candidates.digits[cell].sum()).ok_or(Broken(cell.into()))?;
            } else if count == sum.most_open {
                return Ok(());
            } else {
                (cells[count], choices[count]) = (cell, candidates.digits[cell]);
                count += 1;
            }
        }
        let (cells, choices) = (&cells[..count], &choices[..count]);
        match count {
            0 if left == 0 => Ok(()),
            0 => Err(Broken(sum.group.cells)),
            _ if sum.is_distinct => self.keep_combinations(cells, choices, left, candidates),
            _ => keep_within_bounds(cells, choices, left, candidates),
        }
    }

    /// Keeps the digits that some combination uses. One that they all use leaves the cells that see all its
    /// places.
    fn keep_combinations(
        &self,
        cells: &[Cell],
        choices: &[Digits],
        total: usize,
        candidates: &mut Candidates,
    ) -> Narrowed {
        let (mut kept, mut in_all) = ([Digits::NONE; MAX_SIDE], self.shape.digits());
        for fit in fitting(self.shape.side(), choices, total) {
            in_all = in_all & fit.combination;
            kept = std::array::from_fn(|index| kept[index] | fit.choices[index]);
        }
        cells.iter().zip(kept).try_for_each(|(&cell, kept)| candidates.keep(cell, kept))?;
        if self.strength == Strength::Full {
            let group: Cells = cells.iter().copied().collect();
            for digit in in_all {
                let places = candidates.places[digit.index()] & group;
                candidates.remove_from(self.shape.common_peers(places), digit)?;
            }
        }
        Ok(())
    }
}

/// For digits that may repeat: each is no more than the total less the least of the others, and no less than
/// the total less their most.
fn keep_within_bounds(
    cells: &[Cell],
    choices: &[Digits],
    total: usize,
    candidates: &mut Candidates,
) -> Narrowed {
    let least = |digits: &Digits| digits.first().map_or(0, |digit| digit.index() + 1);
    let most = |digits: &Digits| digits.into_iter().last().map_or(0, |digit| digit.index() + 1);
    let (lowest, highest): (usize, usize) = (choices.iter().map(least).sum(), choices.iter().map(most).sum());
    cells.iter().zip(choices).try_for_each(|(&cell, digits)| {
        let up_to = total.saturating_sub(lowest - least(digits)).min(MAX_SIDE);
        let below = total.saturating_sub(highest - most(digits) + 1).min(MAX_SIDE);
        candidates.keep(cell, Digits::lowest(up_to) - Digits::lowest(below))
    })
}
