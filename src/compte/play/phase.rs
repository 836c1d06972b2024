//! The stages of a round, and the ways in which it can end.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    Exact,
    /// The player matched what the solver was showing.
    BestPossible,
    Stopped,
    TimeUp,
    /// Shown solved, without being played.
    Revealed,
    /// A person alone declared a count, and showed it or did not.
    Shown,
    NotShown,
    /// Several people have all had their turn.
    AllAnswered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The target is hidden until the clock starts.
    Ready,
    Running,
    Paused,
    Over(Ending),
}

/// What a round that is under way is waiting for. A number is a player's place among the answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Thinking,
    Declaring(usize),
    Showing(usize),
}

impl Stage {
    /// Whose turn it is. While thinking, only a person alone can act, and they come first.
    pub fn player(self) -> usize {
        match self {
            Self::Thinking => 0,
            Self::Declaring(player) | Self::Showing(player) => player,
        }
    }
}

/// The time to declare a count, and to show it. With 0, a person alone does without that stage; several people
/// cannot, and take as long as they like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowance {
    #[serde(rename = "declare_ms", with = "crate::millis")]
    pub declare: Duration,
    #[serde(rename = "show_ms", with = "crate::millis")]
    pub show: Duration,
}

/// The clock of the current stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pub left: Duration,
    pub whole: Duration,
}
