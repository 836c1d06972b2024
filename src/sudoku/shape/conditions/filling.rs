//! A sandwich's filling: in a row or a column, the digits between the 1 and the largest add up to a sum.

use itertools::iproduct;

use super::{Exclusion, Narrowing, Possible, choices_of, keep};
use crate::sudoku::shape::{Cell, Cells, Digit, Digits, MAX_SIDE, PerCell, combinations, fitting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filling {
    /// The whole row or column, in order.
    pub line: Vec<Cell>,
    pub sum: usize,
}

impl Filling {
    /// The two digits that close a sandwich.
    pub fn crusts(&self) -> [Digit; 2] {
        [Digit::nth(0), Digit::nth(self.line.len() - 1)]
    }

    /// The numbers of cells in which the other digits can make its sum.
    pub fn lengths(&self) -> Vec<usize> {
        let (side, crusts) = (self.line.len(), Digits::from_iter(self.crusts()));
        let can_fill = |&length: &usize| {
            combinations(side, length, self.sum).iter().any(|&digits| (digits & crusts).is_empty())
        };
        (0..side - 1).filter(can_fill).collect()
    }

    /// The cells of the two crusts and the digits between them, for each way that is left.
    pub fn ways(&self, possible: &Possible) -> Vec<(Cells, Digits)> {
        let mut ways = Vec::new();
        self.each_way(possible, |[low, high], inside, _| ways.push((Cells::from(low) | high, inside)));
        ways
    }

    /// It tries each two places for the crusts, and each combination between them. The cells outside take the rest.
    /// It visits those two, with what they leave to each cell of the line.
    fn each_way(&self, possible: &Possible, mut visit: impl FnMut([Cell; 2], Digits, [Digits; MAX_SIDE])) {
        let ((choices, side), [lowest, largest]) =
            (choices_of(self.line.iter().copied(), possible), self.crusts());
        let others = choices.map(|digits| digits - lowest - largest);
        let places = |crust| (0..side).filter(move |&index| choices[index].contains(crust));

        for (low, high) in iproduct!(places(lowest), places(largest)).filter(|(low, high)| low != high) {
            let inside = low.min(high) + 1..low.max(high);
            let outside = (0..low.min(high)).chain(low.max(high) + 1..side);
            for fit in fitting(side, &others[inside.clone()], self.sum) {
                let mut left = others.map(|digits| digits - fit.combination);
                let rest = outside.clone().map(|index| left[index]);
                if rest.clone().any(Digits::is_empty)
                    || rest.collect::<Digits>().len() < outside.clone().count()
                {
                    continue;
                }

                left[inside.clone()].copy_from_slice(&fit.choices[..inside.len()]);
                (left[low], left[high]) = (lowest.into(), largest.into());
                visit([self.line[low], self.line[high]], fit.combination, left);
            }
        }
    }
}

impl Narrowing for Filling {
    fn cells(&self) -> Cells {
        self.line.iter().copied().collect()
    }

    fn narrow(&self, possible: &Possible, _: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let mut kept = [Digits::NONE; MAX_SIDE];
        self.each_way(possible, |_, _, left| kept = std::array::from_fn(|index| kept[index] | left[index]));
        for (&cell, kept) in self.line.iter().zip(kept) {
            keep(cell, kept, possible, excluded)?;
        }
        Some(Digits::NONE)
    }

    /// Both crusts and all that lies between them are placed, and the sum is wrong.
    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        let place = |crust| self.line.iter().position(|&cell| placed[cell] == Some(crust));
        let [Some(low), Some(high)] = self.crusts().map(place) else { return false };
        let inside = &self.line[low.min(high) + 1..low.max(high)];
        let sum: Option<usize> = inside.iter().map(|&cell| placed[cell].map(Digit::value)).sum();
        sum.is_some_and(|sum| sum != self.sum)
    }
}
