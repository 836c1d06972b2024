//! The kinds of round.

use serde::{Deserialize, Serialize};

/// Why a round is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Practice,
    /// The player chose the tiles or the target.
    Own,
    /// A second try at the round just seen. It scores nothing and is not recorded.
    Retry,
    Daily,
    /// A missed round that has come back.
    Review,
    Match,
    Sprint,
    /// On a projector: the teacher types the pupils' answers after the bell, and nothing is scored.
    Class,
}

impl Mode {
    /// A round that the player chose or has seen before proves nothing, and neither does one skipped in a sprint.
    pub fn is_rated(self) -> bool {
        matches!(self, Self::Practice | Self::Daily | Self::Match)
    }

    /// Whether the solver and hints are on offer before the round ends.
    pub fn allows_help(self) -> bool {
        matches!(self, Self::Practice | Self::Own | Self::Retry)
    }
}
