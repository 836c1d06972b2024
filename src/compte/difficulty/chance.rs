//! How often television contestants find a round, and the level and the rating that follow from it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr, VariantArray};

use super::traits::Circumstance;
use super::weights::{SLOPE, shift};
use crate::compte::rules::Draw;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RoundLevel {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// The chance that at least one of two television contestants finds the best count in 30 seconds.
///
/// Solutions come to mind at random moments, at some rate. If one comes on average twice in that time, the chance
/// that none does is `exp(−2)`, so the round is found 86 times in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    rate: f64,
}

impl Chance {
    /// `weight` is the sum of the weights of the round's solutions, so many hard ones can be worth an easy one.
    pub fn new(draw: &Draw, weight: f64) -> Self {
        let circumstances = Circumstance::VARIANTS.iter().copied().filter(|each| each.holds_in(draw));
        Self { rate: weight.powf(SLOPE) * circumstances.map(shift).sum::<f64>().exp() }
    }

    /// The chance for a player who thinks `times` as fast as those two together, or for `times` as long.
    pub fn with_speed(self, times: f64) -> Self {
        Self { rate: self.rate * times }
    }

    pub fn probability(self) -> f64 {
        1.0 - (-self.rate).exp()
    }

    /// From 1 to 99, since the data shows nothing to be certain.
    pub fn percent(self) -> u8 {
        (100.0 * self.probability()).round().clamp(1.0, 99.0) as u8
    }

    pub fn level(self) -> RoundLevel {
        let percent = self.percent();
        RoundLevel::iter().find(|level| level.percents().contains(&percent)).unwrap_or(RoundLevel::Expert)
    }
}

impl RoundLevel {
    /// The level's chances: round figures that leave no level rare among fair deals.
    fn percents(self) -> Range<u8> {
        match self {
            Self::Easy => 85..100,
            Self::Medium => 55..85,
            Self::Hard => 20..55,
            Self::Expert => 0..20,
        }
    }

    /// The middle of the level's chances.
    pub fn usual_percent(self) -> u8 {
        let Range { start, end } = self.percents();
        start.midpoint(end)
    }
}
