//! For each technique, a position in which it applies and one in which it just fails to.

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::notation::{Facts, candidates};
use crate::sudoku::coach::{Position, Step, Technique};
use crate::sudoku::{Candidate, Grid, Solutions, packs, solve};

/// See [`Facts`] for the notation.
struct Case {
    /// The fact that completes the pattern.
    key: &'static str,
    /// In place of `key`, it spoils the pattern.
    near_miss: &'static str,
    others: &'static str,
    /// All that the technique places or eliminates.
    shows: &'static str,
}

#[rustfmt::skip]
fn case(technique: Technique) -> Option<Case> {
    use Technique::*;
    Some(match technique {
        LastCell => Case { key: "given r1c1:1", near_miss: "cell r1c1:19", others: "given r1c2:2, given r1c3:3, given r1c4:4, given r1c5:5, given r1c6:6, given r1c7:7, given r1c8:8, cell r1c9:123456789", shows: "r1c9:9" },
        HiddenSingle => Case { key: "row r1c3:5", near_miss: "row r1c37:5", others: "", shows: "r1c3:5" },
        DirectPointing => Case { key: "box r1c12:5", near_miss: "box r1c12 r3c1:5", others: "box r1c4 r2c5:5", shows: "r2c5:5" },
        DirectClaiming => Case { key: "row r1c12:5", near_miss: "row r1c124:5", others: "row r2c37:5", shows: "r2c7:5" },
        DirectHiddenPair => Case { key: "row r1c15:1", near_miss: "row r1c157:1", others: "row r1c15:2, row r1c19:3", shows: "r1c9:3" },
        NakedSingle => Case { key: "cell r1c1:5", near_miss: "cell r1c1:56", others: "", shows: "r1c1:5" },
        DirectHiddenTriple => Case { key: "row r1c147:1", near_miss: "row r1c1478:1", others: "row r1c147:2, row r1c147:3, row r1c19:4", shows: "r1c9:4" },
        Pointing => Case { key: "box r1c12:5", near_miss: "box r1c12 r2c1:5", others: "", shows: "r1c456789:5" },
        Claiming => Case { key: "row r1c12:5", near_miss: "row r1c124:5", others: "", shows: "r23c123:5" },
        NakedPair => Case { key: "cell r1c1:12", near_miss: "cell r1c1:123", others: "cell r1c5:12", shows: "r1c2346789:12" },
        XWing => Case { key: "row r1c15:5", near_miss: "row r1c158:5", others: "row r5c15:5", shows: "r2346789c15:5" },
        HiddenPair => Case { key: "row r1c15:1", near_miss: "row r1c158:1", others: "row r1c15:2", shows: "r1c15:3456789" },
        NakedTriple => Case { key: "cell r1c1:12", near_miss: "cell r1c1:124", others: "cell r1c4:23, cell r1c7:13", shows: "r1c235689:123" },
        Swordfish => Case { key: "row r1c14:5", near_miss: "row r1c149:5", others: "row r4c47:5, row r7c17:5", shows: "r235689c147:5" },
        HiddenTriple => Case { key: "row r1c14:1", near_miss: "row r1c149:1", others: "row r1c47:2, row r1c17:3", shows: "r1c147:456789" },
        Skyscraper => Case { key: "row r1c15:5", near_miss: "row r1c25:5", others: "row r4c16:5", shows: "r23c6 r56c5:5" },
        TwoStringKite => Case { key: "row r1c27:5", near_miss: "row r1c47:5", others: "column r27c1:5", shows: "r7c7:5" },
        TurbotFish => Case { key: "row r7c26:5", near_miss: "row r7c36:5", others: "box r1c2 r2c1:5", shows: "r2c6:5" },
        XyWing => Case { key: "cell r1c1:12", near_miss: "cell r1c1:124", others: "cell r1c5:13, cell r5c1:23", shows: "r5c5:3" },
        EmptyRectangle => Case { key: "box r1c123 r23c1:5", near_miss: "box r1c123 r23c1 r2c2:5", others: "row r7c15:5", shows: "r1c5:5" },
        XyzWing => Case { key: "cell r1c1:123", near_miss: "cell r1c1:1234", others: "cell r1c5:13, cell r2c2:23", shows: "r1c23:3" },
        NakedQuad => Case { key: "cell r1c1:12", near_miss: "cell r1c1:125", others: "cell r1c2:23, cell r1c4:34, cell r1c7:14", shows: "r1c35689:1234" },
        Jellyfish => Case { key: "row r1c14:5", near_miss: "row r1c149:5", others: "row r4c47:5, row r7c27:5, row r5c12:5", shows: "r23689c1247:5" },
        HiddenQuad => Case { key: "row r1c12:1", near_miss: "row r1c129:1", others: "row r1c24:2, row r1c47:3, row r1c17:4", shows: "r1c1247:56789" },
        ThreeStrongLinks => Case { key: "row r4c47:5", near_miss: "row r4c48:5", others: "row r1c14:5, row r7c27:5", shows: "r23c2 r89c1:5" },
        WxyzWing => Case { key: "cell r1c1:123", near_miss: "cell r1c1:1235", others: "cell r1c4:14, cell r1c7:24, cell r2c2:34", shows: "r1c23:4" },
        XChain => Case { key: "row r4c47:5", near_miss: "row r4c48:5", others: "row r1c14:5, row r7c27:5", shows: "r23c2 r89c1:5" },
        XyChain => Case { key: "cell r1c5:23", near_miss: "cell r1c5:235", others: "cell r1c1:12, cell r5c5:34, cell r5c9:14", shows: "r1c9 r5c1:1" },
        AlternatingInferenceChain => Case { key: "row r5c15:2", near_miss: "row r5c158:2", others: "cell r1c1:12, cell r9c5:12", shows: "r1c5 r9c1:1" },
        CellForcingChain => Case { key: "cell r1c1:123", near_miss: "cell r1c1:1235", others: "cell r1c4:14, cell r1c7:24, cell r2c2:34", shows: "r1c23:4" },
        UnitForcingChain => Case { key: "row r1c125:1", near_miss: "row r1c1258:1", others: "row r3c35:1", shows: "r2c123456 r456789c5:1" },
        DynamicForcingChain => Case { key: "cell r1c1:123", near_miss: "cell r1c1:1235", others: "cell r1c4:14, cell r1c7:24, cell r2c2:34", shows: "r1c23:4" },
        // Their cases are in `patterns.rs`.
        RemotePair | FinnedXWing | WWing | SimpleColouring | FinnedSwordfish | MultiColouring
        | FinnedJellyfish | SueDeCoq | AlsXz | FrankenFish | AlsXyWing | DeathBlossom | AlsChain => return None,
        // These follow from there being one solution, not from a few facts. They have tests of their own.
        // Their cases are in `variants.rs`.
        CageRemainder | RuleOf45 | CageCombinations | RequiredDigit | CageClaiming | InniesAndOuties | CageClash | InnieOutieDifference | LawOfLeftovers => return None,
        // Theirs are in `clues.rs`.
        ClueRemainder | AllowedDigits | RisingDigits | PartnerDigits | Whisper | ClueSum | Quadruple | Renban
        | BetweenLine | Sandwich | HeldDigit | CluePointing | EmptiedClue => return None,
        UniqueRectangle | HiddenRectangle | AvoidableRectangle | BivalueUniversalGrave | NestedForcingChain | Guess => return None,
    })
}

fn targets(steps: &[Step]) -> Vec<Candidate> {
    steps.iter().flat_map(Step::targets).sorted().dedup().collect()
}

#[test]
fn each_technique_finds_its_pattern_and_not_a_near_miss() {
    for (technique, case) in Technique::iter().filter_map(|technique| Some((technique, case(technique)?))) {
        let [whole, spoilt] =
            [case.key, case.near_miss].map(|first| Facts::read(&format!("{first}, {}", case.others)));
        let (steps, expected) = (whole.position().steps(technique), candidates(case.shows));
        assert_eq!(targets(&steps), expected, "{technique:?}");
        assert_eq!(spoilt.position().steps(technique), [], "{technique:?}");

        let places = steps[0].placed().is_some();
        assert!(expected.iter().all(|&target| whole.prove(target, places)), "{technique:?}");
        assert!(!expected.iter().all(|&target| spoilt.prove(target, places)), "{technique:?}");
    }
}

#[test]
fn a_unique_rectangle_lies_in_two_boxes_and_needs_one_solution() {
    let found = |facts: &str, is_unique| {
        let facts = Facts::read(facts);
        let mut position = facts.position();
        position.is_unique = is_unique;
        targets(&position.steps(Technique::UniqueRectangle))
    };
    let one_extra = "cell r1c1:12, cell r1c4:12, cell r2c1:12, cell r2c4:127";
    assert_eq!(found(one_extra, true), candidates("r2c4:12"));
    assert_eq!(found(one_extra, false), []);
    let one_digit = "cell r1c1:12, cell r1c4:12, cell r2c1:127, cell r2c4:127";
    assert_eq!(found(one_digit, true), candidates("r2c2356789:7"));
    let locked = "cell r1c1:12, cell r1c4:12, cell r2c1:1267, cell r2c4:1289, row r2c14:1";
    assert_eq!(found(locked, true), candidates("r2c14:2"));
    let four_boxes = "cell r1c1:12, cell r1c4:12, cell r4c1:12, cell r4c4:127";
    assert_eq!(found(four_boxes, true), []);
}

#[test]
fn a_grave_is_found_only_once_all_other_cells_are_pairs() {
    let technique = Technique::BivalueUniversalGrave;
    let mut lone_triples = 0;
    for givens in packs::needing(technique) {
        let Solutions::One(solution) = solve(&givens) else { panic!("{givens}") };
        let mut position = Position::new(&givens, true);
        assert_eq!(position.steps(technique), [], "{givens}");
        let step = step_up_to(technique, &mut position, &solution);
        // With one cell of three candidates, the solver's digit is all that may be left in it.
        if let Some(cell) = (position.blanks() - position.pairs()).single() {
            assert_eq!(step.eliminated(), position.other_than(cell.into(), solution[cell].unwrap()));
            lone_triples += 1;
        }
        position.is_unique = false;
        assert_eq!(position.steps(technique), []);
    }
    assert!(lone_triples > 0);
}

/// Takes the steps before the first of this technique, and returns that one.
fn step_up_to(technique: Technique, position: &mut Position, solution: &Grid) -> Step {
    loop {
        let step = position.next_step(solution).unwrap();
        if step.technique == technique {
            return step;
        }
        position.apply(&step);
    }
}
