//! The end of every start of one size, each found in constant time.
//!
//! A start's value after one step depends only on the multisets of its first digits and of its last ones,
//! so a table of those two stands for all the starts.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::basins::Census;
use super::graph::Graph;
use super::size::Size;
use crate::job::Progress;
use crate::kaprekar::digit_gaps::{DigitCounts, DigitGaps, count_digits};
use crate::kaprekar::{Base, Number, Zeros};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// An index into the census's basins.
    pub basin: usize,
    pub steps: usize,
}

/// All the ways to write some of the digits.
struct Half {
    /// For each way, the index of its multiset in `multisets`.
    kinds: Vec<u16>,
    multisets: Vec<DigitCounts>,
}

impl Half {
    fn new(base: Base, digits: usize) -> Self {
        let (mut places, mut multisets) = (FxHashMap::default(), Vec::new());
        let kind = |value| {
            *places.entry(count_digits(Number::from_value(value, digits, base).digits())).or_insert_with_key(
                |counts| {
                    multisets.push(*counts);
                    multisets.len() as u16 - 1
                },
            )
        };
        let kinds = (0..u128::from(base.get()).pow(digits as u32)).map(kind).collect();
        Self { kinds, multisets }
    }
}

pub struct Map {
    pub census: Census,
    pub starts: Range<u64>,
    /// Start `row × columns + column` lies at that row and column.
    pub columns: u64,
    halves: [Half; 2],
    /// The value after one step, for each kind of first half and each kind of second half.
    values: Vec<u16>,
    /// For each value, the ending of the starts that give it, and the one among them that is on a cycle.
    endings: Vec<(Ending, Option<u64>)>,
}

impl Map {
    /// `Study::Map` must allow the size.
    pub fn new(size: Size, progress: &Progress) -> Option<Self> {
        let Size { base, digits, zeros } = size;
        let graph = Graph::new(size, 1, progress)?;
        let census = Census::of(&graph, progress)?;
        let halves = [digits / 2, digits.div_ceil(2)].map(|digits| Half::new(base, digits));
        let mut values = Vec::with_capacity(halves[0].multisets.len() * halves[1].multisets.len());
        progress.start(halves[0].multisets.len() as u64);
        for first in &halves[0].multisets {
            values.extend(halves[1].multisets.iter().map(|second| {
                let whole = std::array::from_fn(|digit| first[digit] + second[digit]);
                graph.value(&DigitGaps::of_counts(&whole, digits as u16, base)) as u16
            }));
            progress.advance(1);
            progress.proceed()?;
        }
        let radix = u64::from(base.get());
        let first = if zeros == Zeros::Kept { 0 } else { radix.pow(digits as u32 - 1) };
        // An odd digit is shared between the rows and the columns, which keeps the map near a square.
        let shared = (2..=radix).find(|&part| radix % part == 0 && part * part >= radix);
        let columns = radix.pow(digits as u32 / 2) * shared.filter(|_| digits % 2 == 1).unwrap_or(1);
        let endings = endings(&graph, &census);
        Some(Self { census, starts: first..radix.pow(digits as u32), columns, halves, values, endings })
    }

    pub fn rows(&self) -> Range<u64> {
        self.starts.start / self.columns..self.starts.end / self.columns
    }

    pub fn number(&self, start: u64) -> Number {
        Number::from_value(start.into(), self.census.size.digits, self.census.size.base)
    }

    pub fn ending(&self, start: u64) -> Ending {
        let [first, second] = &self.halves;
        let side = second.kinds.len() as u64;
        let kinds = [first.kinds[(start / side) as usize], second.kinds[(start % side) as usize]];
        let value = self.values[usize::from(kinds[0]) * second.multisets.len() + usize::from(kinds[1])];
        let (ending, member) = self.endings[usize::from(value)];
        if member == Some(start) { Ending { steps: 0, ..ending } } else { ending }
    }
}

fn endings(graph: &Graph, census: &Census) -> Vec<(Ending, Option<u64>)> {
    let basin = |cycle: &Vec<usize>| census.basin_of(&[graph.number(cycle[0])]).unwrap_or(0);
    let basins: Vec<usize> = graph.cycles.iter().map(basin).collect();
    let ending = |value| {
        let fate = graph.fate(value);
        (Ending { basin: basins[fate.cycle as usize], steps: fate.steps as usize + 1 }, None)
    };
    let mut endings: Vec<_> = (0..graph.len()).map(ending).collect();
    for &member in graph.cycles.iter().flatten() {
        endings[graph.next(member)].1 = graph.number(member).value().map(|value| value as u64);
    }
    endings
}
