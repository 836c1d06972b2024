//! The kind of round, or of quiz, that the player misses most often.

use std::collections::BTreeMap;

use super::outcome::Outcome;

/// Older results say little of the player as they are today.
const LATEST_RESULTS: usize = 100;
/// One miss may be a slip.
const FEWEST_MISSES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakest<K> {
    pub kind: K,
    pub perfect: usize,
    pub played: usize,
}

impl<K: Copy + Ord> Weakest<K> {
    /// Among results that are each given with their kind, the oldest first. A success with help is left out, since
    /// it does not show what the player can do.
    pub(super) fn among<'a>(results: impl DoubleEndedIterator<Item = (K, &'a Outcome)>) -> Option<Self> {
        let telling = results.rev().filter(|(_, outcome)| !(outcome.is_perfect() && outcome.is_aided()));
        let mut kinds = BTreeMap::new();
        for (kind, outcome) in telling.take(LATEST_RESULTS) {
            let tally = kinds.entry(kind).or_insert(Self { kind, perfect: 0, played: 0 });
            tally.played += 1;
            tally.perfect += usize::from(outcome.is_perfect());
        }
        let missed = kinds.into_values().filter(|tally| tally.played - tally.perfect >= FEWEST_MISSES);
        missed.min_by(|a, b| a.chance().total_cmp(&b.chance()))
    }

    /// The chance of a success next time, by Laplace's rule. It makes 1 of 12 a worse sign than 0 of 2.
    fn chance(&self) -> f64 {
        (self.perfect + 1) as f64 / (self.played + 2) as f64
    }
}
