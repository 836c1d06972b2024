//! The weak links that a cage's sum gives to chains.
//!
//! Two digits clash in a cage if none of its open combinations has them both. In a cage of 10 in two cells, a 3
//! in one cell rules out all but the 7 in the other.

use super::position::Position;
use crate::sudoku::shape::fitting;
use crate::sudoku::{Candidate, Digits};

impl Position<'_> {
    /// The candidates for other digits, in the other cells of its cage, that are false if this one is true.
    pub fn ruled_out_by_sum(&self, Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        let Some(cage) = self.shape().cage_of(cell) else { return Vec::new() };
        let candidates: Vec<Digits> =
            cage.cells.into_iter().map(|member| self.possible_digits(member)).collect();
        let open = fitting(self.shape().side(), &candidates, cage.sum).map(|fit| fit.combination);
        let partners: Digits = open.filter(|combination| combination.contains(digit)).collect();
        self.other_than(cage.cells - cell, partners | digit)
    }
}
