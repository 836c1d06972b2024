//! A move with the time at which it was played.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::sudoku::Move;

/// It is stored as `r5c3=7 @61250`, with the clock in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Played {
    pub edits: Move,
    /// What the game's clock read. Format 1 did not store it.
    pub clock: Option<Duration>,
}

impl Played {
    /// The clock is cut to what is stored of it, so that a game reads back as it was.
    pub fn new(edits: Move, clock: Duration) -> Self {
        Self { edits, clock: Some(Duration::new(clock.as_secs(), clock.subsec_millis() * 1_000_000)) }
    }
}

impl From<Played> for String {
    fn from(Played { edits, clock }: Played) -> Self {
        let edits = Self::from(edits);
        match clock {
            Some(clock) => format!("{edits} @{}", u64::try_from(clock.as_millis()).unwrap_or(u64::MAX)),
            None => edits,
        }
    }
}

impl TryFrom<String> for Played {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let Some((edits, millis)) = text.split_once(" @") else {
            return Ok(Self { edits: text.try_into()?, clock: None });
        };
        let clock = Duration::from_millis(millis.parse().map_err(|_| "not a time")?);
        Ok(Self { edits: edits.to_owned().try_into()?, clock: Some(clock) })
    }
}
