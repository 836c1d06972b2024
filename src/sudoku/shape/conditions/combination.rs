//! Cells whose digits all differ and add up to a sum: a cage, or what the rule of 45 leaves in a unit.

use super::{Exclusion, Narrowing, Possible};
use crate::sudoku::shape::{Candidate, Cell, Cells, Digit, Digits, MAX_SIDE, PerCell, fitting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Combination {
    pub cells: Cells,
    pub sum: usize,
}

impl Narrowing for Combination {
    fn cells(&self) -> Cells {
        self.cells
    }

    /// Only a full cage is said to miss its sum.
    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        let values = self.cells.into_iter().map(|cell| placed[cell].map(Digit::value));
        values.sum::<Option<usize>>().is_some_and(|sum| sum != self.sum)
    }

    /// A cell keeps the digits that some combination gives it, and the cage must hold those that are in all.
    fn narrow(&self, possible: &Possible, side: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let (mut open, mut choices) = ([Cell::default(); MAX_SIDE], [Digits::NONE; MAX_SIDE]);
        let (mut count, mut settled) = (0, Digits::NONE);
        for cell in self.cells {
            match possible[cell].single() {
                Some(digit) if settled.contains(digit) => return None,
                Some(digit) => settled = settled | digit,
                None => {
                    (open[count], choices[count]) = (cell, possible[cell]);
                    count += 1;
                }
            }
        }
        let left = self.sum.checked_sub(settled.sum())?;
        if count == 0 {
            return (left == 0).then_some(settled);
        }
        let choices = choices.map(|digits| digits - settled);
        let (mut kept, mut in_all) = ([Digits::NONE; MAX_SIDE], None);
        for fit in fitting(side, &choices[..count], left) {
            in_all = Some(in_all.unwrap_or(fit.combination) & fit.combination);
            kept = std::array::from_fn(|index| kept[index] | fit.choices[index]);
        }
        for (&cell, kept) in open[..count].iter().zip(kept) {
            if possible[cell] != kept {
                excluded.push(Exclusion { cell, digits: possible[cell] - kept });
            }
        }
        Some(in_all? | settled)
    }

    /// Two digits clash if no combination that still fits has them both. In a cage of 10 in two cells, a 3 in
    /// one cell excludes all but the 7 from the other.
    fn clashes(&self, possible: &Possible, side: usize) -> Vec<(Candidate, Exclusion)> {
        let choices: Vec<Digits> = self.cells.into_iter().map(|cell| possible[cell]).collect();
        let mut partners = [Digits::NONE; MAX_SIDE];
        for fit in fitting(side, &choices, self.sum) {
            for digit in fit.combination {
                partners[digit.index()] = partners[digit.index()] | fit.combination;
            }
        }
        let mut clashes = Vec::new();
        for own in self.cells {
            for digit in possible[own] {
                for cell in self.cells - own {
                    let digits = possible[cell] - partners[digit.index()] - digit;
                    if !digits.is_empty() {
                        let exclusion = Exclusion { cell, digits };
                        clashes.push((Candidate::new(own, digit), exclusion));
                    }
                }
            }
        }
        clashes
    }
}
