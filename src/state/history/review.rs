//! Missed rounds come back, at growing intervals, until they are known.

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::outcome::Outcome;
use super::records::GameRecord;
use crate::compte::{Draw, Mode};
use crate::sorting::sorted_by;
use crate::state::schedule::next_review;

#[derive(Clone, Debug, PartialEq)]
pub struct MissedRound {
    pub draw: Draw,
    pub due: Date,
    successes: usize,
}

impl MissedRound {
    /// The rounds to play again, the soonest due first.
    pub(super) fn among<'a>(records: impl Iterator<Item = &'a GameRecord>) -> Vec<Self> {
        let mut waiting = FxHashMap::<_, MissedRound>::default();
        for record in records {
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
            if let Some(due) = next_review(successes, date) {
                waiting.insert(key, MissedRound { draw: round.draw.clone(), due, successes });
            } else {
                // The last review was passed, so the round is known.
                waiting.remove(&key);
            }
        }
        let by_due_date = sorted_by(Vec::from_iter(waiting), &|(key, review), (other_key, other)| {
            (review.due, key).cmp(&(other.due, other_key))
        });
        by_due_date.into_iter().map(|(_, review)| review).collect()
    }
}
