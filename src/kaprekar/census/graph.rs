//! Every value that one step can give, and where the routine takes it.
//!
//! A value is named by an index: the rank of the digit gaps that give it, among all the gaps of that size.

use std::ops::Range;

use rayon::prelude::*;

use super::size::Size;
use crate::job::Progress;
use crate::kaprekar::digit_gaps::DigitGaps;
use crate::kaprekar::{Number, Zeros};

/// Values handled between two looks at the progress.
const BLOCK: usize = 4096;

/// Gives each set of gaps an index, by the combinatorial number system. Index 0 is that of equal digits.
///
/// The index is the place of the gaps' row of counts in the list of all such rows. In base three, with four digits,
/// the rows are 00, 01, 11, 02, 12 and 22. So 12 has index 4: three rows end in less than 2, and one more ends in 2
/// but begins with less than 1.
struct GapRanks {
    size: Size,
    /// `lesser[at][cut]` is how many rising lists of `at + 1` counts stay below `cut`.
    lesser: Vec<Vec<usize>>,
}

impl GapRanks {
    fn new(size: Size) -> Self {
        let mut row: Vec<usize> = (0..=size.digits / 2 + 1).collect();
        let mut lesser = vec![row.clone()];
        // As in Pascal's triangle, each row holds the running sums of the one before.
        for _ in 1..size.base.top() {
            for cut in 1..row.len() {
                row[cut] += row[cut - 1];
            }
            lesser.push(row.clone());
        }
        Self { size, lesser }
    }

    fn count(&self) -> usize {
        self.lesser[self.lesser.len() - 1][self.size.digits / 2 + 1]
    }

    fn rank(&self, gaps: &DigitGaps) -> usize {
        self.lesser.iter().zip(gaps.rising()).map(|(row, &cut)| row[usize::from(cut)]).sum()
    }

    fn gaps(&self, mut rank: usize) -> DigitGaps {
        let mut cut = self.size.digits / 2;
        DigitGaps::from_fn(self.size.digits as u16, self.size.base, |at| {
            while self.lesser[at][cut] > rank {
                cut -= 1;
            }
            rank -= self.lesser[at][cut];
            cut as u16
        })
    }
}

/// Which cycle a value enters, and after how many steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fate {
    pub cycle: u32,
    pub steps: u32,
}

pub struct GapGraph {
    ranks: GapRanks,
    next: Vec<u32>,
    fates: Vec<Fate>,
    /// Each cycle starts from its least value. The first cycle is that of zero.
    pub cycles: Vec<Vec<usize>>,
}

impl GapGraph {
    /// `passes` is how many times the whole study goes over the values. Building the graph counts as one.
    pub fn new(size: Size, passes: u64, progress: &Progress) -> Option<Self> {
        let ranks = GapRanks::new(size);
        progress.start(passes * ranks.count() as u64);
        let mut next = vec![0; ranks.count()];
        next.par_chunks_mut(BLOCK).enumerate().try_for_each(|(block, slots)| {
            for (rank, slot) in (block * BLOCK..).zip(slots.iter_mut()) {
                let gaps = ranks.gaps(rank);
                // Without its zero, 099…9 has equal digits.
                let falls_to_zero = size.zeros == Zeros::Dropped && gaps.gives_leading_zero();
                *slot = if falls_to_zero { 0 } else { ranks.rank(&gaps.next()) as u32 };
            }
            progress.advance(slots.len() as u64);
            progress.proceed()
        })?;
        let mut graph = Self { ranks, next, fates: Vec::new(), cycles: Vec::new() };
        graph.find_fates();
        Some(graph)
    }

    /// Walks on from each value until it meets one already seen. If that one is on the walk itself, the end of the
    /// walk is a new cycle. The rest of the walk shares the fate of the value met, at one more step each.
    fn find_fates(&mut self) {
        const UNSEEN: Fate = Fate { cycle: u32::MAX, steps: 0 };
        const ON_PATH: Fate = Fate { cycle: u32::MAX, steps: 1 };
        let (mut fates, mut path) = (vec![UNSEEN; self.len()], Vec::new());
        for mut value in 0..self.len() {
            while fates[value] == UNSEEN {
                fates[value] = ON_PATH;
                path.push(value);
                value = self.next(value);
            }
            if fates[value] == ON_PATH {
                let mut cycle = path.split_off(path.iter().take_while(|&&met| met != value).count());
                let fate = Fate { cycle: self.cycles.len() as u32, steps: 0 };
                cycle.iter().for_each(|&member| fates[member] = fate);
                let least = (0..cycle.len()).min_by_key(|&at| self.gaps(cycle[at]));
                cycle.rotate_left(least.unwrap_or(0));
                self.cycles.push(cycle);
            }
            let end = fates[value];
            for (steps, met) in (end.steps + 1..).zip(path.drain(..).rev()) {
                fates[met] = Fate { steps, ..end };
            }
        }
        self.fates = fates;
    }

    pub fn size(&self) -> Size {
        self.ranks.size
    }

    pub fn len(&self) -> usize {
        self.next.len()
    }

    /// All values, in pieces to share between threads.
    pub fn blocks(&self) -> impl ParallelIterator<Item = Range<usize>> {
        (0..self.len()).into_par_iter().step_by(BLOCK).map(|first| first..self.len().min(first + BLOCK))
    }

    /// The value that numbers with these gaps give.
    pub fn value(&self, gaps: &DigitGaps) -> usize {
        self.ranks.rank(gaps)
    }

    /// The gaps of the numbers that give this value.
    pub fn gaps(&self, value: usize) -> DigitGaps {
        self.ranks.gaps(value)
    }

    pub fn number(&self, value: usize) -> Number {
        self.gaps(value).result().under(self.size().zeros)
    }

    pub fn next(&self, value: usize) -> usize {
        self.next[value] as usize
    }

    pub fn fate(&self, value: usize) -> Fate {
        self.fates[value]
    }
}
