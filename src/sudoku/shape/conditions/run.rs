//! Cells whose digits follow one another, in any order.

use super::{Exclusion, Narrowing, Possible, Why, choices_of, keep};
use crate::sudoku::shape::sums::fit;
use crate::sudoku::shape::{Cells, Digit, Digits, MAX_SIDE, PerCell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub cells: Cells,
}

impl Narrowing for Run {
    fn cells(&self) -> Cells {
        self.cells
    }

    /// It tries each run in turn. Five cells of a 9×9 grid have five runs, from 12345 to 56789, and all hold the 5.
    fn narrow(&self, possible: &Possible, side: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let (choices, count) = choices_of(self.cells, possible);
        let (mut kept, mut in_all) = ([Digits::NONE; MAX_SIDE], None);
        for skipped in 0..=side - count {
            let run = Digits::lowest(skipped + count) - Digits::lowest(skipped);
            if let Some(left) = fit(run, &choices[..count]) {
                in_all = Some(in_all.unwrap_or(run) & run);
                kept = std::array::from_fn(|index| kept[index] | left[index]);
            }
        }
        for (cell, kept) in self.cells.into_iter().zip(kept) {
            keep(cell, kept, Why::NoRun, possible, excluded)?;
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
