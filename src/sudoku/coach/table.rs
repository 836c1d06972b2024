//! Every technique with its rating, and the search for the easiest step.

use std::ops::ControlFlow::{self, Break, Continue};

use super::techniques::{chains, deadly, direct, fish, forcing, links, singles, subsets, wings};
use super::{Position, Rating, Reason, Step, Technique};
use crate::sudoku::Candidate;

pub type Flow = ControlFlow<()>;

/// Reports each use of a technique in a position, easiest first, until it is told to stop.
type Search = fn(&Position, &mut Finds) -> Flow;

/// In the order of `Technique`, each with its least rating in tenths.
const TABLE: [(Technique, u8, Search); 35] = {
    use Technique::*;
    [
        (LastCell, 10, singles::last_cell),
        (HiddenSingle, 12, singles::hidden),
        (DirectPointing, 17, direct::pointing),
        (DirectClaiming, 19, direct::claiming),
        (DirectHiddenPair, 20, direct::hidden_pair),
        (NakedSingle, 23, singles::naked),
        (DirectHiddenTriple, 25, direct::hidden_triple),
        (Pointing, 26, fish::pointing),
        (Claiming, 28, fish::claiming),
        (NakedPair, 30, subsets::naked::<2>),
        (XWing, 32, fish::fish::<2>),
        (HiddenPair, 34, subsets::hidden::<2>),
        (NakedTriple, 36, subsets::naked::<3>),
        (Swordfish, 38, fish::fish::<3>),
        (HiddenTriple, 40, subsets::hidden::<3>),
        (Skyscraper, 40, links::two),
        (TwoStringKite, 41, links::two),
        (TurbotFish, 42, links::two),
        (XyWing, 42, wings::xy),
        (EmptyRectangle, 43, links::two),
        (XyzWing, 44, wings::xyz),
        (UniqueRectangle, 45, deadly::rectangle),
        (NakedQuad, 50, subsets::naked::<4>),
        (Jellyfish, 52, fish::fish::<4>),
        (HiddenQuad, 54, subsets::hidden::<4>),
        (ThreeStrongLinks, 54, links::three),
        (WxyzWing, 55, wings::wxyz),
        (BivalueUniversalGrave, 56, deadly::grave),
        (XChain, 65, chains::x),
        (XyChain, 65, chains::xy),
        (AlternatingInferenceChain, 70, chains::alternating),
        (CellForcingChain, 80, forcing::cell),
        (UnitForcingChain, 80, forcing::unit),
        (DynamicForcingChain, 85, forcing::dynamic),
        (Guess, 100, |_, _| Continue(())),
    ]
};

impl Technique {
    /// The rating of its simplest form.
    pub fn rating(self) -> Rating {
        Rating(TABLE[self as usize].1)
    }

    /// Visits its steps in a position, easiest first.
    pub(super) fn each(self, position: &Position, visit: &mut dyn FnMut(Step) -> Flow) -> Flow {
        TABLE[self as usize].2(position, &mut Finds { technique: self, visit })
    }

    pub(super) fn all(self, position: &Position) -> Vec<Step> {
        Finds::gather(self, |finds| TABLE[self as usize].2(position, finds))
    }
}

impl Position {
    /// The easiest step, if one is rated `ceiling` or less.
    pub fn easiest_step(&self, ceiling: Rating) -> Option<Step> {
        let mut best: Option<Step> = None;
        for (technique, least, _) in TABLE {
            let to_beat = best.as_ref().map_or(ceiling.0 + 1, |best| best.rating.0);
            if least >= to_beat {
                break;
            }
            let _ = technique.each(self, &mut |step| {
                if step.rating.0 < to_beat {
                    best = Some(step);
                }
                Break(())
            });
        }
        best
    }
}

/// Takes what a search finds. A surcharge is the tenths that a harder form adds to the rating.
pub struct Finds<'a> {
    pub technique: Technique,
    visit: &'a mut dyn FnMut(Step) -> Flow,
}

impl Finds<'_> {
    pub fn place(&mut self, surcharge: u8, entry: Candidate, reason: Reason) -> Flow {
        self.report(surcharge, Some(entry), Vec::new(), reason)
    }

    /// A pattern that eliminates nothing is no step.
    pub fn eliminate(
        &mut self,
        surcharge: u8,
        gone: Vec<Candidate>,
        reason: impl FnOnce() -> Reason,
    ) -> Flow {
        if gone.is_empty() { Continue(()) } else { self.report(surcharge, None, gone, reason()) }
    }

    /// For a search that meets its steps in no useful order.
    pub fn sorted(&mut self, search: impl FnOnce(&mut Finds) -> Flow) -> Flow {
        let mut steps = Self::gather(self.technique, search);
        steps.sort_by_key(|step| step.rating);
        steps.into_iter().try_for_each(&mut self.visit)
    }

    fn gather(technique: Technique, search: impl FnOnce(&mut Finds) -> Flow) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut keep = |step| {
            steps.push(step);
            Continue(())
        };
        let _ = search(&mut Finds { technique, visit: &mut keep });
        steps
    }

    fn report(
        &mut self,
        surcharge: u8,
        place: Option<Candidate>,
        eliminate: Vec<Candidate>,
        reason: Reason,
    ) -> Flow {
        let rating = Rating(self.technique.rating().0 + surcharge);
        (self.visit)(Step { technique: self.technique, rating, place, eliminate, reason })
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn the_table_has_every_technique_in_order_of_rating() {
        assert!(Technique::iter().eq(TABLE.map(|row| row.0)));
        assert!(TABLE.is_sorted_by_key(|row| row.1));
    }
}
