//! The end of every start of one size, each found in constant time.
//!
//! A start's value after one step depends only on the multisets of its first digits and of its last ones,
//! so a table of those two stands for all the starts.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::basins::Census;
use super::graph::GapGraph;
use super::size::Size;
use crate::job::Progress;
use crate::kaprekar::digit_gaps::{DigitCounts, DigitGaps, count_digits};
use crate::kaprekar::{Base, Number, Zeros};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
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
        let mut kinds = Vec::new();
        let mut multisets = Vec::new();
        let mut places = FxHashMap::default();
        for value in 0..u128::from(base.get()).pow(digits as u32) {
            let counts = count_digits(Number::from_value(value, digits, base).digits());
            let kind = *places.entry(counts).or_insert(multisets.len());
            if kind == multisets.len() {
                multisets.push(counts);
            }
            kinds.push(kind as u16);
        }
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
    /// For each value, what becomes of the starts that give it.
    endings: Vec<SharedDestination>,
}

/// The ending of all the starts that give one value.
#[derive(Clone, Copy)]
struct SharedDestination {
    ending: Destination,
    /// The one start among them that is on the cycle already, and so takes no step.
    member: Option<u64>,
}

/// With an odd number of digits, one is shared between the rows and the columns, which keeps the map near a square:
/// 1,000 starts make 20 rows of 50.
fn columns(radix: u64, digits: usize) -> u64 {
    let whole_digits = radix.pow(digits as u32 / 2);
    if digits.is_multiple_of(2) {
        return whole_digits;
    }
    let share = (2..radix).find(|&part| radix.is_multiple_of(part) && part * part >= radix);
    whole_digits * share.unwrap_or(radix)
}

impl Map {
    /// `Study::Map` must allow the size.
    pub fn new(size: Size, progress: &Progress) -> Option<Self> {
        let Size { base, digits, zeros } = size;
        let graph = GapGraph::new(size, 1, progress)?;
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
        let columns = columns(radix, digits);
        let endings = endings(&graph, &census);
        Some(Self { census, starts: first..radix.pow(digits as u32), columns, halves, values, endings })
    }

    pub fn rows(&self) -> Range<u64> {
        self.starts.start / self.columns..self.starts.end / self.columns
    }

    pub fn number(&self, start: u64) -> Number {
        Number::from_value(start.into(), self.census.size.digits, self.census.size.base)
    }

    pub fn ending(&self, start: u64) -> Destination {
        let [first, second] = &self.halves;
        let side = second.kinds.len() as u64;
        let kinds = [first.kinds[(start / side) as usize], second.kinds[(start % side) as usize]];
        let value = self.values[usize::from(kinds[0]) * second.multisets.len() + usize::from(kinds[1])];
        let SharedDestination { ending, member } = self.endings[usize::from(value)];
        if member == Some(start) { Destination { steps: 0, ..ending } } else { ending }
    }
}

fn endings(graph: &GapGraph, census: &Census) -> Vec<SharedDestination> {
    let basin = |cycle: &Vec<usize>| census.basin_of(&[graph.number(cycle[0])]).unwrap_or(0);
    let basins: Vec<usize> = graph.cycles.iter().map(basin).collect();
    let ending = |value| {
        let fate = graph.fate(value);
        let ending = Destination { basin: basins[fate.cycle as usize], steps: fate.steps as usize + 1 };
        SharedDestination { ending, member: None }
    };
    let mut endings: Vec<_> = (0..graph.len()).map(ending).collect();
    for &member in graph.cycles.iter().flatten() {
        endings[graph.next(member)].member = graph.number(member).value().map(|value| value as u64);
    }
    endings
}
