//! A sandwich's filling: in a row or a column, the digits between the 1 and the largest add up to a sum.

use itertools::iproduct;

use super::{Exclusion, Narrowing, Possible, Why, choices_of, keep};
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
}

impl Narrowing for Filling {
    fn cells(&self) -> Cells {
        self.line.iter().copied().collect()
    }

    /// It tries each two places for the crusts, and each combination between them. The cells outside take the rest.
    fn narrow(&self, possible: &Possible, side: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let ((choices, _), [lowest, largest]) =
            (choices_of(self.line.iter().copied(), possible), self.crusts());
        let others = choices.map(|digits| digits - lowest - largest);
        let places = |crust| (0..side).filter(move |&index| choices[index].contains(crust));

        let mut kept = [Digits::NONE; MAX_SIDE];
        for (low, high) in iproduct!(places(lowest), places(largest)).filter(|(low, high)| low != high) {
            let inside = low.min(high) + 1..low.max(high);
            let outside = (0..low.min(high)).chain(low.max(high) + 1..side);
            for fit in fitting(side, &others[inside.clone()], self.sum) {
                let rest = outside.clone().map(|index| others[index] - fit.combination);
                if rest.clone().any(Digits::is_empty)
                    || rest.clone().collect::<Digits>().len() < outside.clone().count()
                {
                    continue;
                }
                let crusts = [(low, lowest.into()), (high, largest.into())];
                for (index, digits) in
                    inside.clone().zip(fit.choices).chain(outside.clone().zip(rest)).chain(crusts)
                {
                    kept[index] = kept[index] | digits;
                }
            }
        }
        for (&cell, kept) in self.line.iter().zip(kept) {
            keep(cell, kept, Why::NoFilling, possible, excluded)?;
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
