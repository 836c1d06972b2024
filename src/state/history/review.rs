//! Missed rounds come back, at growing intervals, until they are known.

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::outcome::Outcome;
use super::records::History;
use crate::compte::{Draw, Mode};

/// The days to wait after a miss, and after each success since.
pub const REVIEW_INTERVALS: [i32; 5] = [1, 3, 7, 14, 30];

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub draw: Draw,
    pub due: Date,
    successes: usize,
}

impl History {
    /// The rounds to play again, the soonest due first.
    pub fn reviews(&self) -> Vec<Review> {
        let mut waiting = FxHashMap::<_, Review>::default();
        for record in self.records() {
            let Outcome::Compte(round) = &record.outcome else { continue };
            // A miss in a sprint says little: players skip on purpose, and the clock cuts the last round short.
            if round.mode == Mode::Sprint {
                continue;
            }
            let (key, date) = ((round.draw.target(), round.draw.tiles()), record.stamp.at.date());
            let successes = match waiting.get(&key) {
                _ if !record.outcome.is_perfect() => 0,
                // An answer seen a moment ago, or found with help, proves nothing.
                Some(review) if date >= review.due && !round.hinted && !round.assisted => {
                    review.successes + 1
                }
                _ => continue,
            };
            if let Some(days) = REVIEW_INTERVALS.get(successes) {
                let due = date.saturating_add(days.days());
                waiting.insert(key, Review { draw: round.draw.clone(), due, successes });
            } else {
                // The last review was passed, so the round is known.
                waiting.remove(&key);
            }
        }
        waiting
            .into_iter()
            .sorted_by_key(|(key, review)| (review.due, *key))
            .map(|(_, review)| review)
            .collect()
    }
}
