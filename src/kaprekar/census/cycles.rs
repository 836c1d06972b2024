//! Every cycle of one length, found without visiting the starts.
//!
//! A member of a cycle is the result of a step, and results are nearly symmetric. In base ten, with `w` the
//! widest gap between paired digits and `n` the narrowest, a result's digits are `w` and `10 − w`, `n − 1`
//! and `9 − n`, pairs `g` and `9 − g` for gaps between these two, and 9s. The search follows each such
//! multiset, and drops it on meeting one that is earlier in a fixed order. So each cycle is found from one
//! member, its *leader*, and only the cycles are kept in memory.

use itertools::{Itertools, iproduct};

use super::size::multisets;
use crate::job::{Progress, in_parallel};
use crate::kaprekar::digit_gaps::{DigitCounts, DigitGaps, count_digits};
use crate::kaprekar::{Base, Number};

/// Multisets followed between two reports of progress: often enough for a cancel to feel instant.
const REPORT_EVERY: u64 = 1 << 14;

/// A cycle, in a few bytes whatever its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cycle(DigitGaps);

impl Cycle {
    /// In the order of the routine, starting from the least.
    pub fn members(&self) -> Vec<Number> {
        once_round(self.0).map(|gaps| gaps.result()).collect()
    }

    pub fn is_fixed_point(&self) -> bool {
        self.0.next() == self.0
    }
}

/// The results that share their widest and narrowest gaps.
struct CycleFamily {
    /// The digits that these two gaps leave.
    corrected: DigitCounts,
    /// The most pairs that there is room for besides.
    room: usize,
    /// The lesser digit of each pair that may occur.
    pairs: Vec<usize>,
}

fn families(base: Base, digits: usize) -> Vec<CycleFamily> {
    let (radix, top) = (usize::from(base.get()), usize::from(base.top()));
    let counts_of = |digits: &[usize]| count_digits(&digits.iter().map(|&digit| digit as u8).collect_vec());
    // A lone gap is both the widest and the narrowest.
    let lone = (1..=top).filter(|_| digits >= 2);
    let lone = lone.map(|gap| CycleFamily {
        corrected: counts_of(&[gap - 1, radix - gap]),
        room: 0,
        pairs: Vec::new(),
    });
    // Gaps `g` and `10 − g` leave the same digits, so only the choice that admits more pairs is tried.
    let extremes = iproduct!(radix.div_ceil(2)..=top, 1..=radix / 2).filter(|_| digits >= 4);
    let others = extremes.map(|(widest, narrowest)| CycleFamily {
        corrected: counts_of(&[widest, radix - widest, narrowest - 1, top - narrowest]),
        room: digits / 2 - 2,
        pairs: (narrowest..=widest).map(|gap| gap.min(top - gap)).unique().collect(),
    });
    lone.chain(others).collect()
}

/// How many multisets the search follows.
pub(super) fn candidates(base: Base, digits: usize) -> f64 {
    families(base, digits).iter().map(|family| multisets(family.pairs.len() + 1, family.room)).sum()
}

/// The cycle that these gaps lead, if they do. Its leader has the most unequal pairs, and then the least
/// gaps: steps tend to add such pairs, so most walks soon meet a better leader and stop. Brent's method
/// notices a walk that is caught in another cycle.
fn cycle_led_by(first: &DigitGaps) -> Option<Cycle> {
    let is_behind = |gaps: &DigitGaps| (first.unequal_pairs(), gaps) > (gaps.unequal_pairs(), first);
    let (mut gaps, mut landmark, mut steps) = (first.next(), *first, 1u32);
    while is_behind(&gaps) && gaps != landmark {
        if steps.is_power_of_two() {
            landmark = gaps;
        }
        (gaps, steps) = (gaps.next(), steps + 1);
    }
    // Equal digits lead to zero, which is left out.
    if gaps != *first || gaps.unequal_pairs() == 0 {
        return None;
    }
    once_round(gaps).min().map(Cycle)
}

/// The members of the cycle that these gaps are on.
fn once_round(first: DigitGaps) -> impl Iterator<Item = DigitGaps> {
    std::iter::successors(Some(first), move |gaps| Some(gaps.next()).filter(|next| *next != first))
}

struct CycleSearch<'a> {
    base: Base,
    length: u16,
    progress: &'a Progress,
    found: Vec<Cycle>,
    /// Multisets followed since the last report of progress.
    unreported: u64,
}

impl CycleSearch<'_> {
    /// Turns two of the 9s into this pair, as often as asked.
    fn with_pairs(&self, mut counts: DigitCounts, lesser: usize, count: usize) -> DigitCounts {
        let (top, count) = (usize::from(self.base.top()), count as u16);
        counts[top] -= 2 * count;
        counts[lesser] += count;
        counts[top - lesser] += count;
        counts
    }

    /// Tries every way to add up to `room` of these pairs.
    fn extend(&mut self, counts: DigitCounts, pairs: &[usize], room: usize) -> Option<()> {
        if let [lesser, others @ ..] = pairs
            && room > 0
        {
            return (0..=room).try_for_each(|count| {
                self.extend(self.with_pairs(counts, *lesser, count), others, room - count)
            });
        }
        self.found.extend(cycle_led_by(&DigitGaps::of_counts(&counts, self.length, self.base)));
        self.unreported += 1;
        if self.unreported == REPORT_EVERY {
            self.progress.advance(std::mem::take(&mut self.unreported));
            self.progress.proceed()?;
        }
        Some(())
    }
}

/// With leading zeros kept and the zero point left out, by least member. `Study::Cycles` must allow the size.
pub fn cycles(base: Base, digits: usize, progress: &Progress) -> Option<Vec<Cycle>> {
    progress.start(candidates(base, digits) as u64);
    let families = families(base, digits);
    // A piece of work is a family with a given count of its first pair.
    let pieces = families.iter().flat_map(|family| (0..=family.room).map(move |count| (family, count)));
    let search = |(family, count): (&CycleFamily, usize)| {
        let mut search =
            CycleSearch { base, length: digits as u16, progress, found: Vec::new(), unreported: 0 };
        // Every place that the family leaves open starts as a 9.
        let mut counts = family.corrected;
        counts[usize::from(base.top())] += search.length - counts.iter().sum::<u16>();
        let (&first, others) = family.pairs.split_first().unwrap_or((&0, &[]));
        search.extend(search.with_pairs(counts, first, count), others, family.room - count)?;
        progress.advance(search.unreported);
        Some(search.found)
    };
    let (pieces, mut found) = (pieces.collect_vec(), Vec::new());
    for of_piece in in_parallel(pieces.len(), |index| search(pieces[index])) {
        found.extend(of_piece?);
    }
    // Different multisets may have the same gaps.
    found.sort_unstable();
    found.dedup();
    Some(found)
}
