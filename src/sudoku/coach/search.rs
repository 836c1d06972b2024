//! Which function looks for each technique.

use std::ops::ControlFlow::{Break, Continue};

use super::findings::{Findings, Flow};
use super::position::Position;
use super::step::Step;
use super::technique::Technique;
use super::techniques::{
    als, chains, colouring, deadly, death_blossom, direct, empty_rectangle, finned, fish, leftovers, links,
    rectangles, singles, subsets, sue_de_coq, sums, w_wing, wings,
};
use crate::sudoku::Shape;

/// Reports each use of a technique in a position, easiest first, until it is told to stop.
type Search = fn(&Position, &mut Findings) -> Flow;

/// The shapes on which a technique's argument holds. It is not tried on the others.
#[derive(Clone, Copy)]
enum SoundOn {
    AnyShape,
    /// Classic grids of any size, and jigsaws. An argument from uniqueness swaps digits to get a second
    /// solution, and a cage or a diagonal may forbid the swap.
    LinesAndRegions,
    Cages,
    /// Jigsaws. With boxes, the law of leftovers is only pointing and claiming.
    Regions,
}

impl SoundOn {
    fn includes(self, shape: &Shape) -> bool {
        match self {
            Self::AnyShape => true,
            Self::LinesAndRegions => shape.cages().is_empty() && !shape.has_diagonals(),
            Self::Cages => !shape.cages().is_empty(),
            Self::Regions => shape.is_jigsaw(),
        }
    }
}

fn search_for(technique: Technique) -> (SoundOn, Search) {
    use SoundOn::*;
    use Technique::*;
    match technique {
        LastCell => (AnyShape, singles::last_cell),
        CageRemainder => (Cages, sums::cages::remainder),
        HiddenSingle => (AnyShape, singles::hidden),
        DirectPointing => (AnyShape, direct::pointing),
        DirectClaiming => (AnyShape, direct::claiming),
        DirectHiddenPair => (AnyShape, direct::hidden_pair),
        RuleOf45 => (Cages, sums::zones::one_cell),
        NakedSingle => (AnyShape, singles::naked),
        CageCombinations => (Cages, sums::cages::keep_combinations),
        DirectHiddenTriple => (AnyShape, direct::hidden_triple),
        Pointing => (AnyShape, fish::pointing),
        RequiredDigit => (Cages, sums::cages::required_digit),
        Claiming => (AnyShape, fish::claiming),
        LawOfLeftovers => (Regions, leftovers::law),
        NakedPair => (AnyShape, subsets::naked::<2>),
        CageClaiming => (Cages, sums::cages::claiming),
        XWing => (AnyShape, fish::fish::<2>),
        InniesAndOuties => (Cages, sums::zones::several_cells),
        HiddenPair => (AnyShape, subsets::hidden::<2>),
        NakedTriple => (AnyShape, subsets::naked::<3>),
        CageClash => (Cages, sums::cages::clash),
        Swordfish => (AnyShape, fish::fish::<3>),
        RemotePair => (AnyShape, colouring::remote_pair),
        HiddenTriple => (AnyShape, subsets::hidden::<3>),
        Skyscraper => (AnyShape, links::two),
        TwoStringKite => (AnyShape, links::two),
        FinnedXWing => (AnyShape, finned::finned::<2>),
        TurbotFish => (AnyShape, links::two),
        XyWing => (AnyShape, wings::xy),
        EmptyRectangle => (AnyShape, empty_rectangle::search),
        XyzWing => (AnyShape, wings::xyz),
        WWing => (AnyShape, w_wing::search),
        UniqueRectangle => (LinesAndRegions, rectangles::unique),
        AvoidableRectangle => (LinesAndRegions, rectangles::avoidable),
        HiddenRectangle => (LinesAndRegions, rectangles::hidden),
        InnieOutieDifference => (Cages, sums::zones::difference),
        NakedQuad => (AnyShape, subsets::naked::<4>),
        SimpleColouring => (AnyShape, colouring::simple),
        Jellyfish => (AnyShape, fish::fish::<4>),
        FinnedSwordfish => (AnyShape, finned::finned::<3>),
        HiddenQuad => (AnyShape, subsets::hidden::<4>),
        MultiColouring => (AnyShape, colouring::multi),
        ThreeStrongLinks => (AnyShape, links::three),
        WxyzWing => (AnyShape, wings::wxyz),
        BivalueUniversalGrave => (LinesAndRegions, deadly::grave),
        FinnedJellyfish => (AnyShape, finned::finned::<4>),
        SueDeCoq => (AnyShape, sue_de_coq::search),
        AlsXz => (AnyShape, als::xz),
        FrankenFish => (AnyShape, finned::franken),
        XChain => (AnyShape, chains::x),
        XyChain => (AnyShape, chains::xy),
        AlsXyWing => (AnyShape, als::xy_wing),
        DeathBlossom => (AnyShape, death_blossom::search),
        AlternatingInferenceChain => (AnyShape, chains::grouped),
        AlsChain => (AnyShape, als::chain),
        CellForcingChain => (AnyShape, chains::cell_forcing),
        UnitForcingChain => (AnyShape, chains::unit_forcing),
        DynamicForcingChain => (AnyShape, chains::dynamic),
        NestedForcingChain => (AnyShape, chains::nested),
        Guess => (AnyShape, |_, _| Continue(())),
    }
}

/// What a puzzle's rating may use of a technique: its whole search, a narrower one, or nothing.
///
/// Ratings keep to the steps that Sudoku Explainer's scale was made with. So a pattern that is added for the
/// sake of hints changes no rating, and costs grading no time.
fn rated_search_for(technique: Technique) -> Option<(SoundOn, Search)> {
    match technique {
        Technique::EmptyRectangle => Some((SoundOn::AnyShape, links::two)),
        Technique::UniqueRectangle => Some((SoundOn::LinesAndRegions, deadly::rectangle)),
        Technique::AlternatingInferenceChain => Some((SoundOn::AnyShape, chains::alternating)),
        _ if technique.is_rated() => Some(search_for(technique)),
        _ => None,
    }
}

impl Position<'_> {
    /// Every use of a technique, easiest first.
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        Findings::gather(technique, |findings| self.search(findings))
    }

    /// The easiest use of a technique.
    pub fn first_step(&self, technique: Technique) -> Option<Step> {
        let mut first = None;
        let mut keep = |step| {
            first = Some(step);
            Break(())
        };
        let _ = self.search(&mut Findings::new(technique, &mut keep));
        first
    }

    /// Looks for every form of a technique, rated or not.
    pub(super) fn search(&self, findings: &mut Findings) -> Flow {
        self.run(search_for(findings.technique()), findings)
    }

    /// Looks for the forms of a technique that count for a rating.
    pub(super) fn search_rated(&self, findings: &mut Findings) -> Flow {
        rated_search_for(findings.technique()).map_or(Continue(()), |search| self.run(search, findings))
    }

    fn run(&self, (sound_on, search): (SoundOn, Search), findings: &mut Findings) -> Flow {
        if sound_on.includes(self.shape()) { search(self, findings) } else { Continue(()) }
    }
}
