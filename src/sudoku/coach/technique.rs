//! The techniques by name, each with its rating.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::rating::Rating;
use crate::sudoku::{Level, Variant};

/// In order of rating, which is the order in which they are tried. `Guess` stays last, whatever is rated
/// above it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
    strum::VariantNames
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    LastCell,
    CageRemainder,
    HiddenSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    #[serde(rename = "rule-of-45")]
    #[strum(serialize = "rule-of-45")]
    RuleOf45,
    NakedSingle,
    CageCombinations,
    DirectHiddenTriple,
    Pointing,
    RequiredDigit,
    Claiming,
    LawOfLeftovers,
    NakedPair,
    CageClaiming,
    XWing,
    InniesAndOuties,
    HiddenPair,
    NakedTriple,
    CageClash,
    Swordfish,
    RemotePair,
    HiddenTriple,
    Skyscraper,
    TwoStringKite,
    FinnedXWing,
    TurbotFish,
    XyWing,
    EmptyRectangle,
    XyzWing,
    WWing,
    UniqueRectangle,
    AvoidableRectangle,
    HiddenRectangle,
    InnieOutieDifference,
    NakedQuad,
    SimpleColouring,
    Jellyfish,
    FinnedSwordfish,
    HiddenQuad,
    MultiColouring,
    ThreeStrongLinks,
    WxyzWing,
    BivalueUniversalGrave,
    FinnedJellyfish,
    SueDeCoq,
    AlsXz,
    FrankenFish,
    XChain,
    XyChain,
    AlsXyWing,
    DeathBlossom,
    AlternatingInferenceChain,
    AlsChain,
    CellForcingChain,
    UnitForcingChain,
    DynamicForcingChain,
    NestedForcingChain,
    /// No technique applies, so a cell is taken from the solution.
    Guess,
}

/// The techniques that hints use and a puzzle's rating does not.
const HINTS_ONLY: &[Technique] = &[
    Technique::RemotePair,
    Technique::FinnedXWing,
    Technique::WWing,
    Technique::AvoidableRectangle,
    Technique::HiddenRectangle,
    Technique::SimpleColouring,
    Technique::FinnedSwordfish,
    Technique::MultiColouring,
    Technique::FinnedJellyfish,
    Technique::SueDeCoq,
    Technique::AlsXz,
    Technique::FrankenFish,
    Technique::AlsXyWing,
    Technique::DeathBlossom,
    Technique::AlsChain,
];

impl Technique {
    /// Whether a puzzle's rating may use it. The rating of any other only sets its place among the hints.
    pub fn is_rated(self) -> bool {
        !HINTS_ONLY.contains(&self)
    }

    /// The variant whose puzzles need it.
    pub fn variant(self) -> Variant {
        match self {
            Self::CageRemainder
            | Self::RuleOf45
            | Self::CageCombinations
            | Self::RequiredDigit
            | Self::CageClaiming
            | Self::InniesAndOuties
            | Self::CageClash
            | Self::InnieOutieDifference => Variant::Killer,
            Self::LawOfLeftovers => Variant::Jigsaw,
            _ => Variant::Classic,
        }
    }

    /// The rating of its simplest form.
    pub fn rating(self) -> Rating {
        Rating(match self {
            Self::LastCell => 10,
            Self::CageRemainder => 11,
            Self::HiddenSingle => 12,
            Self::DirectPointing => 17,
            Self::DirectClaiming => 19,
            Self::DirectHiddenPair => 20,
            Self::RuleOf45 => 20,
            Self::NakedSingle => 23,
            Self::CageCombinations => 23,
            Self::DirectHiddenTriple => 25,
            Self::Pointing => 26,
            Self::RequiredDigit => 27,
            Self::Claiming => 28,
            Self::LawOfLeftovers => 29,
            Self::NakedPair => 30,
            Self::CageClaiming => 31,
            Self::XWing => 32,
            Self::InniesAndOuties => 33,
            Self::HiddenPair => 34,
            Self::NakedTriple => 36,
            Self::CageClash => 37,
            Self::Swordfish => 38,
            Self::RemotePair => 39,
            Self::HiddenTriple => 40,
            Self::Skyscraper => 40,
            Self::TwoStringKite => 41,
            Self::FinnedXWing => 41,
            Self::TurbotFish => 42,
            Self::XyWing => 42,
            Self::EmptyRectangle => 43,
            Self::XyzWing => 44,
            Self::WWing => 44,
            Self::UniqueRectangle => 45,
            Self::AvoidableRectangle => 46,
            Self::HiddenRectangle => 47,
            Self::InnieOutieDifference => 48,
            Self::NakedQuad => 50,
            Self::SimpleColouring => 50,
            Self::Jellyfish => 52,
            Self::FinnedSwordfish => 53,
            Self::HiddenQuad => 54,
            Self::MultiColouring => 54,
            Self::ThreeStrongLinks => 54,
            Self::WxyzWing => 55,
            Self::BivalueUniversalGrave => 56,
            Self::FinnedJellyfish => 61,
            Self::SueDeCoq => 61,
            Self::AlsXz => 62,
            Self::FrankenFish => 62,
            Self::XChain => 65,
            Self::XyChain => 65,
            Self::AlsXyWing => 67,
            Self::DeathBlossom => 68,
            Self::AlternatingInferenceChain => 70,
            Self::AlsChain => 70,
            Self::CellForcingChain => 80,
            Self::UnitForcingChain => 80,
            Self::DynamicForcingChain => 85,
            Self::NestedForcingChain => 90,
            // A label for stored grades and JSON, not the top of the scale.
            Self::Guess => 100,
        })
    }

    /// The levels of the puzzles that are made to need it, if any are.
    pub fn levels(self) -> Vec<Level> {
        match self {
            Self::LastCell | Self::CageRemainder => vec![Level::Warmup],
            // Any killer without givens takes combinations, which are harder than the rule of 45 in one unit.
            Self::RuleOf45 => vec![Level::Hard],
            Self::HiddenSingle => vec![Level::Warmup, Level::Easy, Level::Medium],
            _ if self == Self::Guess || self.shadowed_by().is_some() => Vec::new(),
            _ => vec![Level::of(self.rating())],
        }
    }

    /// An easier technique that applies wherever this one does, so that this one is never the next step.
    pub fn shadowed_by(self) -> Option<Self> {
        (self == Self::DirectClaiming).then_some(Self::DirectPointing)
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    /// The search stops at the first technique that is rated too high.
    #[test]
    fn techniques_are_in_order_of_rating() {
        let logical = Technique::iter().filter(|&technique| technique != Technique::Guess);
        assert!(logical.is_sorted_by_key(Technique::rating));
        assert_eq!(Technique::iter().next_back(), Some(Technique::Guess));
    }
}
