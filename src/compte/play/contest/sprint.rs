//! As many exact answers as one can find in three minutes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ScoredRound;

/// The time for all the rounds of a sprint together.
pub const SPRINT: Duration = Duration::from_secs(180);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprint {
    /// The time that was left when the current round began.
    #[serde(rename = "left_ms", with = "crate::millis")]
    pub left: Duration,
    pub played: Vec<ScoredRound>,
    pub was_paused: bool,
}

impl Default for Sprint {
    fn default() -> Self {
        Self { left: SPRINT, played: Vec::new(), was_paused: false }
    }
}

impl Sprint {
    /// `best` is the best sprint of the history, which already counts this one.
    pub fn is_record(&self, best: usize) -> bool {
        best > 0 && !self.was_paused && self.exact_answers() == best
    }

    pub fn exact_answers(&self) -> usize {
        self.played.iter().filter(|round| round.distance(0) == Some(0)).count()
    }
}
