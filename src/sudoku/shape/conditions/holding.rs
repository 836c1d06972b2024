//! A few cells that must hold some digits between them.

use itertools::Itertools;

use super::{Exclusion, Narrowing, Possible, choices_of, keep};
use crate::sudoku::shape::{Candidate, Cell, Cells, Digit, Digits, MAX_SIDE, PerCell, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holding {
    pub cells: Vec<Cell>,
    pub digits: Vec<Digit>,
    /// Each way to hand the digits out, as what it leaves to each cell. Four digits have 24 ways.
    ways: Vec<[Digits; MAX_SIDE]>,
}

impl Holding {
    pub(super) fn new(cells: &[Cell], digits: &[Digit], shape: &Shape) -> Self {
        let leaves = |handed: Vec<Candidate>| {
            let mut left = [Digits::NONE; MAX_SIDE];
            for (left, &cell) in left.iter_mut().zip(cells) {
                let own =
                    handed.iter().find(|at| at.cell == cell).map_or(shape.digits(), |at| at.digit.into());
                let seen = handed.iter().filter(|at| shape.peers(cell).contains(at.cell));
                *left = own - seen.map(|at| at.digit).collect::<Digits>();
            }
            left
        };
        let handed = |takers: Vec<&Cell>| {
            takers.into_iter().zip(digits).map(|(&cell, &digit)| Candidate::new(cell, digit)).collect()
        };
        let ways = cells.iter().permutations(digits.len()).map(handed).map(leaves).collect();
        Self { cells: cells.to_vec(), digits: digits.to_vec(), ways }
    }
}

impl Narrowing for Holding {
    fn cells(&self) -> Cells {
        self.cells.iter().copied().collect()
    }

    fn narrow(&self, possible: &Possible, _: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let (choices, count) = choices_of(self.cells.iter().copied(), possible);
        let mut kept = [Digits::NONE; MAX_SIDE];
        for way in &self.ways {
            if (0..count).all(|index| !(way[index] & choices[index]).is_empty()) {
                kept = std::array::from_fn(|index| kept[index] | way[index]);
            }
        }
        for (&cell, kept) in self.cells.iter().zip(kept) {
            keep(cell, kept, possible, excluded)?;
        }
        Some(self.digits.iter().copied().collect())
    }

    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        let held: Option<Vec<Digit>> = self.cells.iter().map(|&cell| placed[cell]).collect();
        let times = |digit, among: &[Digit]| among.iter().filter(|&other| other == digit).count();
        held.is_some_and(|held| {
            self.digits.iter().any(|digit| times(digit, &held) < times(digit, &self.digits))
        })
    }
}
