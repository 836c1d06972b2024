//! The model's weights, written by `examples/fit_difficulty` from 10512 rounds of real play.

use super::traits::{Circumstance, Trait};

/// The rate at which a round is found goes as its solutions' weight to this power.
pub const SLOPE: f64 = 0.46;

/// In hundredths.
pub fn cost(of: Trait) -> i32 {
    match of {
        Trait::Sum => 228,
        Trait::Difference => 242,
        Trait::Product => 421,
        Trait::Quotient => 332,
        Trait::Repeat => 213,
        Trait::Carry => 44,
        Trait::CrossesHundred => 119,
        Trait::AwkwardTerm => 41,
        Trait::TwoUnroundTerms => 107,
        Trait::TwoLargeTerms => 290,
        Trait::TwoResults => -138,
        Trait::LargeTileTerm => 19,
        Trait::ByOne => -68,
        Trait::MostlyCancels => 66,
        Trait::ChangedAgain => 45,
        Trait::FinishFromRound => -143,
        Trait::FarFinish => 69,
        Trait::Doubling => -45,
        Trait::ByTen => -68,
        Trait::ByHundred => -73,
        Trait::MadeQuarters => 68,
        Trait::ByLargeTile => -48,
        Trait::SmallProduct => -109,
        Trait::TensFactor => 100,
        Trait::UnroundFactor => 57,
        Trait::TwoUnroundFactors => 173,
        Trait::AdjustedFactor => -59,
        Trait::MadeMultiplier => -32,
        Trait::TwoTiles => -38,
        Trait::LargeDividend => 202,
        Trait::ByQuarters => -133,
        Trait::ToOne => -152,
    }
}

/// What it adds to the logarithm of that rate.
pub fn shift(of: Circumstance) -> f64 {
    match of {
        Circumstance::AnyRound => 4.10,
        Circumstance::NoLargeTile => 0.61,
        Circumstance::TwoOrThreeLargeTiles => -0.56,
        Circumstance::FourLargeTiles => -0.30,
    }
}
