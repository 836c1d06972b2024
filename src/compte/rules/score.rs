//! The French and the British television rules, and the points for an answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RoundRules {
    Fr,
    Uk,
}

impl RoundRules {
    /// The thinking time of a round on television.
    pub fn clock(self) -> Duration {
        Duration::from_secs(match self {
            Self::Fr => 45,
            Self::Uk => 30,
        })
    }
}

/// Pairs of a distance and the points for an answer within it, nearest first.
/// With `[(0, 10), (5, 7)]`, an exact answer scores 10, one that is 1 to 5 away scores 7, and any other 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scale(pub Vec<(u32, u32)>);

impl Scale {
    pub fn points(&self, distance: Value) -> u32 {
        self.0.iter().find(|&&(within, _)| distance <= within.into()).map_or(0, |&(_, points)| points)
    }
}
