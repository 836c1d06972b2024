//! What the history keeps of a Kaprekar quiz.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::kaprekar::{Number, Zeros};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuizOutcome {
    pub start: Number,
    pub zeros: Zeros,
    pub steps: usize,
    pub wrong: u32,
    /// Whether any answer was shown and not found.
    pub revealed: bool,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
}
