//! Which function looks for each technique.

use std::ops::ControlFlow::Continue;

use super::findings::{Findings, Flow};
use super::position::Position;
use super::technique::Technique;
use super::techniques::chains::{self, short};
use super::techniques::{
    als, colouring, deadly, death_blossom, direct, finned, fish, leftovers, rectangles, singles, subsets,
    sue_de_coq, sums, wings,
};

/// Reports each use of a technique in a position, easiest first, until it is told to stop.
type Finder = fn(&Position, &mut Findings) -> Flow;

/// What a technique's argument rests on. It is not tried without that.
#[derive(Clone, Copy)]
enum Needs {
    /// Only units and peers, which hold under any rule.
    Nothing,
    /// That the puzzle has one solution, and no clue at all. Such an argument swaps digits to get a second
    /// solution, and any clue might forbid the swap.
    Uniqueness,
    Cages,
    /// A jigsaw's. With boxes, the law of leftovers is only pointing and claiming.
    Regions,
}

pub fn applies(technique: Technique, position: &Position) -> bool {
    let shape = position.shape();
    match search_for(technique).0 {
        Needs::Nothing => true,
        Needs::Uniqueness => position.is_unique && shape.clues().is_empty(),
        Needs::Cages => !shape.cages().is_empty(),
        Needs::Regions => shape.is_jigsaw(),
    }
}

fn search_for(technique: Technique) -> (Needs, Finder) {
    use Needs::*;
    use Technique::*;
    match technique {
        LastCell => (Nothing, singles::last_cell),
        CageRemainder => (Cages, sums::cages::remainder),
        HiddenSingle => (Nothing, singles::hidden),
        DirectPointing => (Nothing, direct::pointing),
        DirectClaiming => (Nothing, direct::claiming),
        DirectHiddenPair => (Nothing, direct::hidden_pair),
        RuleOf45 => (Cages, sums::zones::one_cell),
        NakedSingle => (Nothing, singles::naked),
        CageCombinations => (Cages, sums::cages::keep_combinations),
        DirectHiddenTriple => (Nothing, direct::hidden_triple),
        Pointing => (Nothing, fish::pointing),
        RequiredDigit => (Cages, sums::cages::required_digit),
        Claiming => (Nothing, fish::claiming),
        LawOfLeftovers => (Regions, leftovers::law),
        NakedPair => (Nothing, subsets::naked::<2>),
        CageClaiming => (Cages, sums::cages::claiming),
        XWing => (Nothing, fish::fish::<2>),
        InniesAndOuties => (Cages, sums::zones::several_cells),
        HiddenPair => (Nothing, subsets::hidden::<2>),
        NakedTriple => (Nothing, subsets::naked::<3>),
        CageClash => (Cages, sums::cages::clash),
        Swordfish => (Nothing, fish::fish::<3>),
        RemotePair => (Nothing, colouring::remote_pair),
        HiddenTriple => (Nothing, subsets::hidden::<3>),
        Skyscraper => (Nothing, short::two),
        TwoStringKite => (Nothing, short::two),
        FinnedXWing => (Nothing, finned::finned::<2>),
        TurbotFish => (Nothing, short::two),
        XyWing => (Nothing, wings::xy),
        EmptyRectangle => (Nothing, short::empty_rectangle),
        XyzWing => (Nothing, wings::xyz),
        WWing => (Nothing, wings::w),
        UniqueRectangle => (Uniqueness, rectangles::unique),
        AvoidableRectangle => (Uniqueness, rectangles::avoidable),
        HiddenRectangle => (Uniqueness, rectangles::hidden),
        InnieOutieDifference => (Cages, sums::zones::difference),
        NakedQuad => (Nothing, subsets::naked::<4>),
        SimpleColouring => (Nothing, colouring::simple),
        Jellyfish => (Nothing, fish::fish::<4>),
        FinnedSwordfish => (Nothing, finned::finned::<3>),
        HiddenQuad => (Nothing, subsets::hidden::<4>),
        MultiColouring => (Nothing, colouring::multi),
        ThreeStrongLinks => (Nothing, short::three),
        WxyzWing => (Nothing, wings::wxyz),
        BivalueUniversalGrave => (Uniqueness, deadly::grave),
        FinnedJellyfish => (Nothing, finned::finned::<4>),
        SueDeCoq => (Nothing, sue_de_coq::search),
        AlsXz => (Nothing, als::xz),
        FrankenFish => (Nothing, finned::franken),
        XChain => (Nothing, chains::x),
        XyChain => (Nothing, chains::xy),
        AlsXyWing => (Nothing, als::xy_wing),
        DeathBlossom => (Nothing, death_blossom::search),
        AlternatingInferenceChain => (Nothing, chains::grouped),
        AlsChain => (Nothing, als::chain),
        CellForcingChain => (Nothing, chains::cell_forcing),
        UnitForcingChain => (Nothing, chains::unit_forcing),
        DynamicForcingChain => (Nothing, chains::dynamic),
        NestedForcingChain => (Nothing, chains::nested),
        Guess => (Nothing, |_, _| Continue(())),
    }
}

/// Looks for every form of the technique that is asked for, rated or not.
pub fn search(position: &Position, findings: &mut Findings) -> Flow {
    let technique = findings.technique();
    if applies(technique, position) { search_for(technique).1(position, findings) } else { Continue(()) }
}

/// Looks for the forms of a rated technique that count for a rating, which for a few is a narrower search.
///
/// Ratings keep to the steps that Sudoku Explainer's scale was made with. So a pattern that is added for the
/// sake of hints changes no rating, and costs grading no time.
pub fn search_rated(position: &Position, findings: &mut Findings) -> Flow {
    match findings.technique() {
        technique if !applies(technique, position) => Continue(()),
        Technique::EmptyRectangle => short::two(position, findings),
        Technique::UniqueRectangle => deadly::rectangle(position, findings),
        Technique::AlternatingInferenceChain => chains::alternating(position, findings),
        technique => search_for(technique).1(position, findings),
    }
}
