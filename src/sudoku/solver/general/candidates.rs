//! The candidates that are left at some point of a search.

use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, Grid, MAX_SIDE, PerCell};

/// The cells of a rule that can no longer be kept.
pub(super) struct Broken(pub Cells);

pub(super) type Narrowed = Result<(), Broken>;

/// The digits that each cell may still take. A settled cell keeps its one digit.
#[derive(Clone)]
pub(super) struct Candidates {
    pub digits: PerCell<Digits>,
    /// The cells that have each digit.
    pub places: [Cells; MAX_SIDE],
    /// The cells whose digit has not been taken from their peers.
    pub open: Cells,
    /// The open cells that are down to one digit.
    pub singles: Cells,
    /// The cells that lost a digit since the units were last looked at.
    pub changed: Cells,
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
    pub fn remove_from(&mut self, cells: Cells, digit: Digit) -> Narrowed {
        (self.places[digit.index()] & cells).into_iter().try_for_each(|cell| self.remove(cell, digit.into()))
    }

    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.into_iter().map(|cell| self.digits[cell]).collect()
    }
}
