//! Cells whose digits follow one another, in any order.

use super::{Exclusion, Narrowing, Possible, choices_of, keep};
use crate::sudoku::shape::sums::fit;
use crate::sudoku::shape::{Cells, Digit, Digits, Fit, MAX_SIDE, PerCell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub cells: Cells,
}

impl Run {
    /// Each run that the cells can take, with what it leaves to each. Five cells of a 9×9 grid have five runs, from
    /// 12345 to 56789, and all hold the 5.
    fn fits(&self, possible: &Possible, side: usize) -> impl Iterator<Item = Fit> {
        let (choices, count) = choices_of(self.cells, possible);
        (0..=side - count).filter_map(move |skipped| {
            let combination = Digits::lowest(skipped + count) - Digits::lowest(skipped);
            Some(Fit { combination, choices: fit(combination, &choices[..count])? })
        })
    }

    pub fn runs(&self, possible: &Possible, side: usize) -> Vec<Digits> {
        self.fits(possible, side).map(|fit| fit.combination).collect()
    }
}

impl Narrowing for Run {
    fn cells(&self) -> Cells {
        self.cells
    }

    fn narrow(&self, possible: &Possible, side: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let (mut kept, mut in_all) = ([Digits::NONE; MAX_SIDE], None);
        for Fit { combination, choices } in self.fits(possible, side) {
            in_all = Some(in_all.unwrap_or(combination) & combination);
            kept = std::array::from_fn(|index| kept[index] | choices[index]);
        }
        for (cell, kept) in self.cells.into_iter().zip(kept) {
            keep(cell, kept, possible, excluded)?;
        }
        in_all
    }

    /// Two digits are too far apart for the cells to join them.
    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        let digits: Digits = self.cells.into_iter().filter_map(|cell| placed[cell]).collect();
        digits
            .first()
            .zip(digits.last())
            .is_some_and(|(low, high)| high.value() - low.value() >= self.cells.len())
    }
}
