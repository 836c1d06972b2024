//! The order in which the techniques are taught. It is not that of their ratings: the naked single comes before
//! direct pointing, because a learner needs it first.

use strum::{EnumIter, IntoEnumIterator, IntoStaticStr, VariantNames};

use crate::sudoku::Technique;

/// A few lessons that share an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Chapter {
    Singles,
    Intersections,
    Subsets,
    Fish,
    OneDigit,
    Wings,
    Uniqueness,
    LargeSets,
    Chains,
    AlmostLocked,
    Forcing,
    /// Every technique that no other chapter lists, easiest first.
    Others,
}

impl Chapter {
    fn listed(self) -> &'static [Technique] {
        use Technique::*;
        match self {
            Self::Singles => &[LastCell, HiddenSingle, NakedSingle],
            Self::Intersections => &[DirectPointing, Pointing, Claiming, DirectClaiming],
            Self::Subsets => {
                &[NakedPair, DirectHiddenPair, HiddenPair, NakedTriple, DirectHiddenTriple, HiddenTriple]
            }
            Self::Fish => &[XWing, Swordfish, FinnedXWing],
            Self::OneDigit => &[
                Skyscraper,
                TwoStringKite,
                TurbotFish,
                EmptyRectangle,
                SimpleColouring,
                ThreeStrongLinks,
                MultiColouring,
            ],
            Self::Wings => &[XyWing, XyzWing, WWing, RemotePair, WxyzWing],
            Self::Uniqueness => {
                &[UniqueRectangle, HiddenRectangle, AvoidableRectangle, BivalueUniversalGrave]
            }
            Self::LargeSets => {
                &[NakedQuad, HiddenQuad, Jellyfish, FinnedSwordfish, FinnedJellyfish, FrankenFish]
            }
            Self::Chains => &[XChain, XyChain, AlternatingInferenceChain],
            Self::AlmostLocked => &[AlsXz, SueDeCoq, AlsXyWing, AlsChain, DeathBlossom],
            Self::Forcing => &[CellForcingChain, UnitForcingChain, DynamicForcingChain, NestedForcingChain],
            Self::Others => &[],
        }
    }

    pub fn lessons(self) -> Vec<Technique> {
        if self != Self::Others {
            return self.listed().to_vec();
        }
        let is_listed = |technique: &Technique| Self::iter().any(|other| other.listed().contains(technique));
        Technique::iter()
            .filter(|technique| *technique != Technique::Guess && !is_listed(technique))
            .collect()
    }
}

/// Every technique once, in teaching order. A guess is no technique, and has no lesson.
pub fn syllabus() -> Vec<Technique> {
    Chapter::iter().flat_map(Chapter::lessons).collect()
}
