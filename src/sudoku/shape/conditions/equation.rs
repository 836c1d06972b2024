//! Cells whose digits, each times a weight, add up to a total: an arrow, a little killer, two stretches of a line.

use std::ops::RangeInclusive;

use super::{Exclusion, Narrowing, Possible, choices_of, groups_of_peers, keep};
use crate::sudoku::shape::{Cell, Cells, Digit, Digits, MAX_SIDE, PerCell, Shape, fitting};

/// An arrow over three cells of a box is the two terms `1 × (a + b + c)` and `−1 × circle`, with a total of 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    pub terms: Vec<Term>,
    pub total: i32,
}

/// The sum of cells whose digits all differ, times a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub weight: i32,
    pub cells: Cells,
}

impl Term {
    /// The least and the most that its cells add up to. Three blank cells make at least 1 + 2 + 3.
    pub fn sums(&self, possible: &Possible) -> Option<RangeInclusive<usize>> {
        let (mut least, mut most, mut all) = (0, 0, Digits::NONE);
        for digits in self.cells.into_iter().map(|cell| possible[cell]) {
            (least, most, all) =
                (least + digits.first()?.value(), most + digits.last()?.value(), all | digits);
        }
        let (count, values) = (self.cells.len(), all.into_iter().map(Digit::value));
        let spare = all.len().checked_sub(count)?;
        let sums = least.max(values.clone().take(count).sum())..=most.min(values.skip(spare).sum());
        (!sums.is_empty()).then_some(sums)
    }

    fn value(&self, sum: usize) -> i32 {
        self.weight * sum as i32
    }
}

/// A term while it is being narrowed. Its *excess* is how far its value is above the lowest that it can have.
struct Tally<'a> {
    term: &'a Term,
    sums: RangeInclusive<usize>,
    lowest: i32,
    highest: i32,
    /// The excesses that its cells can make.
    excesses: Excesses,
    /// What it and the terms before it may come to, if the later ones are to make up the rest.
    wanted: Excesses,
}

/// A set of excesses, a bit for each.
type Excesses = u128;

impl<'a> Tally<'a> {
    fn new(term: &'a Term, possible: &Possible) -> Option<Self> {
        let sums = term.sums(possible)?;
        let (one, other) = (term.value(*sums.start()), term.value(*sums.end()));
        Some(Self { term, sums, lowest: one.min(other), highest: one.max(other), excesses: 0, wanted: 0 })
    }

    /// Its sums that are at most `above` over its lowest value and `below` under its highest, each with its excess.
    fn sums_within(&self, above: i32, below: i32) -> impl Iterator<Item = (usize, u32)> {
        self.sums.clone().filter_map(move |sum| {
            let value = self.term.value(sum);
            (value - self.lowest <= above && self.highest - value <= below)
                .then_some((sum, value.abs_diff(self.lowest)))
        })
    }
}

fn each_in(mut excesses: Excesses) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (excesses != 0).then(|| excesses.trailing_zeros())?;
        excesses &= excesses - 1;
        Some(lowest)
    })
}

impl Equation {
    pub fn weighted_cells(&self) -> impl Iterator<Item = (Cell, i32)> {
        self.terms.iter().flat_map(|term| term.cells.into_iter().map(|cell| (cell, term.weight)))
    }

    /// That of the first term that has any of these cells.
    pub fn weight_of(&self, cells: Cells) -> Option<i32> {
        self.terms.iter().find(|term| term.cells.meets(cells)).map(|term| term.weight)
    }

    pub(super) fn new(total: usize) -> Self {
        Self { terms: Vec::new(), total: total.try_into().unwrap_or(i32::MAX) }
    }

    pub(super) fn plus(mut self, weight: i32, cells: &[Cell], shape: &Shape) -> Self {
        self.terms.extend(groups_of_peers(cells, shape).into_iter().map(|cells| Term { weight, cells }));
        self
    }
}

impl Narrowing for Equation {
    fn cells(&self) -> Cells {
        self.terms.iter().map(|term| term.cells).collect()
    }

    /// The terms' excesses must add up to what the total is above their lowest values. A term keeps the sums for
    /// which the others can make up the rest, and a cell the digits that some combination for those sums gives it.
    /// Where that gap is too wide for a set of bits, only the bounds count.
    fn narrow(&self, possible: &Possible, side: usize, excluded: &mut Vec<Exclusion>) -> Option<Digits> {
        let mut tallies: Vec<Tally> =
            self.terms.iter().map(|term| Tally::new(term, possible)).collect::<Option<_>>()?;
        let above = self.total - tallies.iter().map(|tally| tally.lowest).sum::<i32>();
        let below = tallies.iter().map(|tally| tally.highest).sum::<i32>() - self.total;
        if above < 0 || below < 0 {
            return None;
        }

        let is_exact = above.unsigned_abs() < Excesses::BITS;
        if is_exact {
            let mut wanted: Excesses = 1 << above;
            for tally in tallies.iter_mut().rev() {
                let (choices, count) = choices_of(tally.term.cells, possible);
                let can_be_made =
                    |&(sum, _): &(usize, u32)| fitting(side, &choices[..count], sum).next().is_some();
                tally.excesses =
                    tally.sums_within(above, below).filter(can_be_made).map(|(_, excess)| 1 << excess).sum();
                tally.wanted = wanted;
                wanted = each_in(tally.excesses).fold(0, |all, excess| all | wanted >> excess);
            }
        }

        let (mut reached, mut required): (Excesses, _) = (1, Digits::NONE);
        for tally in &tallies {
            let (choices, count) = choices_of(tally.term.cells, possible);
            let is_of_use = |&(_, excess): &(usize, u32)| !is_exact || reached << excess & tally.wanted != 0;
            let (mut kept, mut in_all) = ([Digits::NONE; MAX_SIDE], None);
            for (sum, _) in tally.sums_within(above, below).filter(is_of_use) {
                for fit in fitting(side, &choices[..count], sum) {
                    in_all = Some(in_all.unwrap_or(fit.combination) & fit.combination);
                    kept = std::array::from_fn(|index| kept[index] | fit.choices[index]);
                }
            }
            for (cell, kept) in tally.term.cells.into_iter().zip(kept) {
                keep(cell, kept, possible, excluded)?;
            }
            required = required | in_all?;
            reached = each_in(tally.excesses).fold(0, |all, excess| all | reached << excess);
        }
        Some(required)
    }

    fn is_broken(&self, placed: &PerCell<Option<Digit>>, _: usize) -> bool {
        let value = |term: &Term| {
            let sum: Option<usize> = term.cells.into_iter().map(|cell| placed[cell].map(Digit::value)).sum();
            sum.map(|sum| term.value(sum))
        };
        self.terms.iter().map(value).sum::<Option<i32>>().is_some_and(|total| total != self.total)
    }
}
