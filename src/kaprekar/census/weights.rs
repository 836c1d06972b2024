//! How many starts have given digit gaps, and so give one value.
//!
//! A multiset of digits stands for as many starts as it has arrangements: {2, 4, 5, 9} for 24. Multisets with the
//! same gaps have the same cuts (see `digit_gaps`), and differ only in whether each cut's smaller side is the low
//! digits or the high ones. So they are counted together: going through the cuts in order, places are chosen for
//! the digits from both ends inwards, and ways that have placed as many low digits and as many high ones are merged.

use itertools::Itertools;

use super::size::Size;
use crate::kaprekar::Zeros;
use crate::kaprekar::digit_gaps::DigitGaps;

pub struct Weights {
    size: Size,
    /// `pascal[n][k]` is the number of ways to choose `k` places among `n`.
    pascal: Vec<Vec<u128>>,
}

/// Ways to have placed the digits of one end up to the latest cut, and `behind` digits of the other end.
struct Partial {
    behind: usize,
    ways: u128,
}

/// The two ends of the sorted digits, as indices.
const LOW: usize = 0;
const HIGH: usize = 1;

impl Weights {
    pub fn new(size: Size) -> Self {
        let next_row = |row: &Vec<u128>| {
            let sums = row.windows(2).map(|pair| pair[0] + pair[1]);
            (row.len() <= size.digits).then(|| itertools::chain!([1], sums, [1]).collect())
        };
        Self { size, pascal: std::iter::successors(Some(vec![1]), next_row).collect() }
    }

    pub fn starts(&self, gaps: &DigitGaps) -> u128 {
        let all = self.arrangements(gaps, 0);
        if self.size.zeros == Zeros::Kept { all } else { all - self.arrangements(gaps, 1) }
    }

    /// The ways to bring one end from `placed` digits to `cut`, with `other` digits of the other end placed.
    fn ways(&self, placed: usize, cut: usize, other: usize) -> u128 {
        let free = &self.pascal[self.size.digits - placed - other];
        cut.checked_sub(placed).map_or(0, |more| free[more])
    }

    /// No count here exceeds the number of starts, which the limits keep within 128 bits.
    fn arrangements(&self, gaps: &DigitGaps, leading_zeros: usize) -> u128 {
        // By the end that is at the latest cut: the low one, or the high one.
        let mut ends = [(); 2].map(|()| Vec::with_capacity(gaps.rising().len() + 1));
        ends[HIGH].push(Partial { behind: leading_zeros, ways: 1 });
        let mut latest = 0;
        for (repeats, cut) in gaps.rising().iter().map(|&cut| usize::from(cut)).dedup_with_count() {
            // A cut in the very middle is the same from both ends.
            let has_two_ends = 2 * cut < self.size.digits;
            // For each end, the ways in which it was behind and now takes the lead by reaching this cut.
            let mut overtaking = [0; 2];
            // The ways in which both ends reach this cut.
            let mut level = 0;
            for (end, partials) in ends.iter_mut().enumerate() {
                for Partial { behind, ways } in partials {
                    if has_two_ends {
                        overtaking[1 - end] += *ways * self.ways(*behind, cut, latest);
                    }
                    // The end that was ahead goes on to this cut.
                    *ways *= self.ways(latest, cut, *behind);
                    if has_two_ends && repeats > 1 {
                        level += *ways * self.ways(*behind, cut, cut);
                    }
                }
            }
            for (partials, ways) in ends.iter_mut().zip(overtaking).filter(|&(_, ways)| ways > 0) {
                partials.push(Partial { behind: latest, ways });
            }
            // Equal cuts can also be shared between the two ends.
            if level > 0 {
                ends[LOW].push(Partial { behind: cut, ways: level * (repeats as u128 - 1) });
            }
            latest = cut;
        }
        ends.iter().flatten().map(|partial| partial.ways).sum()
    }
}
