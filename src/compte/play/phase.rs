//! The stages of a round, and the ways in which it can end.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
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
