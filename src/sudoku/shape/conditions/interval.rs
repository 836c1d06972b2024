//! Cells whose digits lie strictly between those of two others.

use itertools::iproduct;

use super::{Exclusion, Narrowing, Possible, keep};
use crate::sudoku::shape::{Cell, Cells, Digit, Digits, PerCell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interval {
    pub ends: [Cell; 2],
    /// The inner cells, in groups whose digits all differ.
    pub groups: Vec<Cells>,
}

impl Interval {
    pub fn inner(&self) -> Cells {
        self.groups.iter().copied().collect()
    }

    /// The digits that can be at its start, at its end and inside. It tries each two digits at the ends.
    pub fn kept(&self, possible: &Possible) -> [Digits; 3] {
        let [start, end] = self.ends;
        let (mut at_start, mut at_end, mut inside) = (Digits::NONE, Digits::NONE, Digits::NONE);
        for (first, last) in iproduct!(possible[start], possible[end]) {
            let between = strictly_between(first, last);
            if self.fits_in(between, possible) {
                (at_start, at_end, inside) = (at_start | first, at_end | last, inside | between);
            }
        }
        [at_start, at_end, inside]
    }

    /// Whether each inner cell has one of these digits, and each group enough of them.
    fn fits_in(&self, digits: Digits, possible: &Possible) -> bool {
        self.groups.iter().all(|&group| {
            let choices = group.into_iter().map(|cell| possible[cell] & digits);
            choices.clone().all(|choice| !choice.is_empty())
                && choices.collect::<Digits>().len() >= group.len()
        })
    }
}

fn strictly_between(one: Digit, other: Digit) -> Digits {
    Digits::lowest(one.max(other).index()).above(one.min(other))
}

impl Narrowing for Interval {
    fn cells(&self) -> Cells {
        self.inner() | self.ends[0] | self.ends[1]
    }

    fn narrow(&self, possible: &Possible, _: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let [start, end] = self.ends;
        let [at_start, at_end, inside] = self.kept(possible);
        keep(start, at_start, possible, excluded)?;
        keep(end, at_end, possible, excluded)?;
        self.inner().into_iter().try_for_each(|cell| keep(cell, inside, possible, excluded))?;
        Some(Digits::NONE)
    }

    /// Both ends are filled, and a digit is not between them.
    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        let [Some(first), Some(last)] = self.ends.map(|cell| placed[cell]) else { return false };
        let inner: Digits = self.inner().into_iter().filter_map(|cell| placed[cell]).collect();
        !inner.within(strictly_between(first, last))
    }
}
