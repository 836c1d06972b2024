//! Where every start of one size ends, and in how many steps.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::graph::{Fate, GapGraph};
use super::size::Size;
use super::weights::Weights;
use crate::job::Progress;
use crate::kaprekar::{Number, Orbit, Zeros};
use crate::sorting::{sorted_by, sorted_set};

/// How many of the slowest starts are named.
const EXAMPLES: usize = 6;
/// Counting a value's starts takes about this many times as long as finding the next value.
const WEIGHING: u64 = 3;

/// A cycle, and the starts that end in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Basin {
    /// Starting from the least. A fixed point is a cycle of one.
    pub members: Vec<Number>,
    /// `steps[k]` starts take `k` steps to enter the cycle.
    pub steps: Vec<u128>,
    pub starts: u128,
}

impl Basin {
    pub fn most_steps(&self) -> usize {
        self.steps.len() - 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    pub size: Size,
    /// Sorted by their least members, so the basin of zero comes first.
    pub basins: Vec<Basin>,
    /// The basins' places, from the largest share to the smallest.
    pub by_share: Vec<usize>,
    /// The basins' steps, added up.
    pub steps: Vec<u128>,
    pub starts: u128,
    /// A few of the starts that take the most steps.
    pub slowest: Vec<Number>,
}

fn add_at(counts: &mut Vec<u128>, at: usize, count: u128) {
    counts.resize(counts.len().max(at + 1), 0);
    counts[at] += count;
}

impl Census {
    /// `Study::Census` must allow the size.
    pub fn new(size: Size, progress: &Progress) -> Option<Self> {
        Self::of(&GapGraph::new(size, 1 + WEIGHING, progress)?, progress)
    }

    pub(super) fn of(graph: &GapGraph, progress: &Progress) -> Option<Self> {
        let mut histograms = vec![Vec::new(); graph.cycles.len()];
        for (fate, starts) in starts_by_fate(graph, progress)? {
            // A start is one step before its value.
            add_at(&mut histograms[fate.cycle as usize], fate.steps as usize + 1, starts);
        }
        let basins = graph.cycles.iter().zip(histograms).map(|(cycle, steps)| basin(graph, cycle, steps));
        let basins = sorted_by(basins.collect(), &|a, b| a.members[0].cmp(&b.members[0]));
        let mut steps = Vec::new();
        for (at, &count) in basins.iter().flat_map(|basin| basin.steps.iter().enumerate()) {
            add_at(&mut steps, at, count);
        }
        Some(Self {
            size: graph.size(),
            by_share: sorted_by((0..basins.len()).collect(), &|&a, &b| {
                basins[b].starts.cmp(&basins[a].starts)
            }),
            starts: steps.iter().sum(),
            slowest: slowest(graph, steps.len() - 1),
            basins,
            steps,
        })
    }

    pub fn most_steps(&self) -> usize {
        self.steps.len() - 1
    }

    /// The index of the basin that has this cycle, whichever member the cycle starts from.
    pub fn basin_of(&self, cycle: &[Number]) -> Option<usize> {
        let least = cycle.iter().min()?;
        self.basins.binary_search_by(|basin| basin.members[0].cmp(least)).ok()
    }
}

/// How many starts give, at their first step, a value of each fate.
fn starts_by_fate(graph: &GapGraph, progress: &Progress) -> Option<FxHashMap<Fate, u128>> {
    let weights = Weights::new(graph.size());
    let weigh = |mut sums: FxHashMap<Fate, u128>, block: std::ops::Range<usize>| {
        progress.advance(WEIGHING * block.len() as u64);
        for value in block {
            *sums.entry(graph.fate(value)).or_default() += weights.starts(&graph.gaps(value));
        }
        progress.proceed().map(|()| sums)
    };
    graph.blocks().try_fold(FxHashMap::default, weigh).try_reduce(FxHashMap::default, |mut sums, more| {
        more.into_iter().for_each(|(fate, starts)| *sums.entry(fate).or_default() += starts);
        Some(sums)
    })
}

fn basin(graph: &GapGraph, cycle: &[usize], mut steps: Vec<u128>) -> Basin {
    let members = cycle.iter().map(|&value| graph.number(value)).collect_vec();
    // The members were counted a step away from the cycle, but are on it already.
    if graph.size().zeros == Zeros::Kept || !members[0].is_zero() {
        steps[0] = members.len() as u128;
        steps[1] -= steps[0];
    }
    steps.pop_if(|starts| *starts == 0);
    Basin { members, starts: steps.iter().sum(), steps }
}

/// Small starts that give the values which lie farthest from their cycle.
fn slowest(graph: &GapGraph, most_steps: usize) -> Vec<Number> {
    let zeros = graph.size().zeros;
    let farthest = (0..graph.len()).filter(|&value| graph.fate(value).steps as usize + 1 == most_steps);
    let least = farthest.map(|value| graph.gaps(value).least_number()).k_smallest(EXAMPLES);
    let alike = least.flat_map(|least| std::iter::successors(Some(least), raised).take(EXAMPLES));
    let starts = alike.filter_map(|number| arrangement_taking(most_steps, &number, zeros));
    sorted_set(starts.collect()).into_iter().take(EXAMPLES).collect()
}

/// Adds one to every digit, which leaves the gaps as they are: 0025 gives 1136. `None` if a digit is at the top.
fn raised(number: &Number) -> Option<Number> {
    let digits = number.digits().iter().map(|digit| digit + 1).collect_vec();
    let fits = digits.iter().all(|&digit| digit < number.base().get());
    fits.then(|| Number::from_digits(digits, number.base()))
}

/// A start with the same gaps as this number, whose digits rise, that takes so many steps to reach its cycle.
fn arrangement_taking(steps: usize, rising: &Number, zeros: Zeros) -> Option<Number> {
    let mut digits = rising.digits().to_vec();
    match digits.iter().position(|&digit| digit > 0) {
        Some(first) if zeros == Zeros::Dropped => digits.swap(0, first),
        Some(_) => {}
        None => digits.fill(1),
    }
    // That arrangement may happen to be a member of the cycle.
    let starts = [Number::from_digits(digits, rising.base()), rising.subtraction().falling];
    starts.into_iter().find(|start| Orbit::new(start, zeros).tail().len() == steps)
}
