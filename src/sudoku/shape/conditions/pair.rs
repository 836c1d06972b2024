//! Two cells whose digits must go together: a dot, the lack of one, or one link of a line.

use super::{Exclusion, Narrowing, Possible, keep};
use crate::sudoku::shape::{Candidate, Cell, Cells, Digit, Digits, MAX_SIDE, PerCell, Shape};

/// Each is the same both ways round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    Difference(usize),
    Ratio(usize),
    Sum(usize),
    AtLeastApart(usize),
    NotConsecutive,
    NotDouble,
    NotFiveOrTen,
}

impl Relation {
    pub fn holds(self, one: Digit, other: Digit) -> bool {
        let (low, high) = (one.min(other).value(), one.max(other).value());
        match self {
            Self::Same => low == high,
            Self::Difference(gap) => high - low == gap,
            Self::Ratio(times) => low * times == high,
            Self::Sum(sum) => low + high == sum,
            Self::AtLeastApart(gap) => high - low >= gap,
            Self::NotConsecutive => high - low != 1,
            Self::NotDouble => low * 2 != high,
            Self::NotFiveOrTen => low + high != 5 && low + high != 10,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub cells: [Cell; 2],
    pub relation: Relation,
    /// For each digit, those that go with it. If the cells are peers, no digit goes with itself.
    partners: [Digits; MAX_SIDE],
}

impl Pair {
    pub(super) fn new(cells: [Cell; 2], relation: Relation, shape: &Shape) -> Self {
        let are_peers = shape.peers(cells[0]).contains(cells[1]);
        let mut partners = [Digits::NONE; MAX_SIDE];
        for digit in shape.digits() {
            let others = if are_peers { shape.digits() - digit } else { shape.digits() };
            partners[digit.index()] =
                others.into_iter().filter(|&other| relation.holds(digit, other)).collect();
        }
        Self { cells, relation, partners }
    }

    /// Whether the same digits go together in both.
    pub fn is_like(&self, other: &Self) -> bool {
        self.relation == other.relation && self.partners == other.partners
    }

    /// The digits that go with at least one of these.
    pub fn partners_of(&self, digits: Digits) -> Digits {
        digits.into_iter().map(|digit| self.partners[digit.index()]).collect()
    }
}

impl Narrowing for Pair {
    fn cells(&self) -> Cells {
        self.cells.into_iter().collect()
    }

    /// The cells must hold a digit that every way has: a white dot between {1,3} and {2} has the 2, and so has
    /// one between {1,2,3} and {1,2,3}.
    fn narrow(&self, possible: &Possible, _: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let [one, other] = self.cells;
        let (mut kept_by_one, mut kept_by_other, mut in_all) = (Digits::NONE, Digits::NONE, None);
        for digit in possible[one] {
            let partners = self.partners[digit.index()] & possible[other];
            if !partners.is_empty() {
                (kept_by_one, kept_by_other) = (kept_by_one | digit, kept_by_other | partners);
                let sure = if partners.single().is_some() { partners | digit } else { digit.into() };
                in_all = Some(in_all.unwrap_or(sure) & sure);
            }
        }
        keep(one, kept_by_one, possible, excluded)?;
        keep(other, kept_by_other, possible, excluded)?;
        in_all
    }

    fn clashes(&self, possible: &Possible, _: usize) -> Vec<(Candidate, Exclusion)> {
        let [one, other] = self.cells;
        let mut clashes = Vec::new();
        for (own, cell) in [(one, other), (other, one)] {
            for digit in possible[own] {
                let digits = possible[cell] - self.partners[digit.index()];
                if !digits.is_empty() {
                    clashes.push((Candidate::new(own, digit), Exclusion { cell, digits }));
                }
            }
        }
        clashes
    }

    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        matches!(self.cells.map(|cell| placed[cell]), [Some(one), Some(other)] if !self.relation.holds(one, other))
    }
}
