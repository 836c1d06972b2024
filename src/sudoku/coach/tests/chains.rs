//! Chains of every kind, on every kind of grid, checked claim by claim.

use std::collections::HashSet;

use itertools::Itertools;

use super::notation::{Facts, candidates};
use super::premises::assert_each_claim_follows;
use crate::job::{Progress, to_the_end};
use crate::seeded;
use crate::sudoku::coach::{Ceiling, Claim, Position, Reason, Refutation, Step, Via, hardest_step};
use crate::sudoku::{Grid, Kind, Level, Rating, Technique, Variant, complete, generate_kind, packs};

const CHAINS: [Technique; 6] = {
    use Technique::*;
    [XChain, XyChain, AlternatingInferenceChain, CellForcingChain, UnitForcingChain, DynamicForcingChain]
};

fn assert_proved(step: &Step, position: &Position, solution: &Grid) {
    assert!(step.eliminated().iter().all(|at| solution[at.cell] != Some(at.digit)), "{step:?}");
    assert_each_claim_follows(step, position);
}

#[test]
fn every_chain_checks_on_each_kind_of_grid() {
    let kinds = [(Variant::Classic, 9), (Variant::Diagonal, 9), (Variant::Jigsaw, 6), (Variant::Killer, 6)];
    for (variant, side) in kinds {
        let (kind, dice) = (Kind { variant, side }, &mut seeded(1));
        let givens = to_the_end(|progress| generate_kind(kind, Level::Medium, dice, progress)).givens;
        let (solution, mut position) = (complete(&givens, []).unwrap(), Position::new(&givens, true));
        let mut found = HashSet::new();
        // Most chains show once the first digits are placed.
        while found.len() < 4 {
            for step in CHAINS.into_iter().flat_map(|technique| position.steps(technique)) {
                assert_proved(&step, &position, &solution);
                found.insert(step.technique);
            }
            for _ in 0..8 {
                position.apply(&position.next_step(&solution).expect("chains show before the end"));
            }
        }
    }
}

/// The steps of the alternating chain whose reason is accepted.
fn alternating(facts: &Facts, is_wanted: impl Fn(&Reason) -> bool) -> Vec<Step> {
    let position = facts.position();
    let mut steps = position.steps(Technique::AlternatingInferenceChain);
    steps.iter().for_each(|step| assert_each_claim_follows(step, &position));
    steps.retain(|step| is_wanted(&step.reason));
    steps
}

#[test]
fn a_loop_eliminates_along_each_of_its_weak_links() {
    let facts = Facts::read("cell r1c1:12, cell r1c5:23, cell r5c5:34, cell r5c1:14");
    let loops = alternating(&facts, |reason| matches!(reason, Reason::Loop(_)));
    let expected = ["r1c2346789:2", "r2346789c5:3", "r5c2346789:4", "r2346789c1:1"].map(candidates);
    assert_eq!(loops[0].eliminated(), expected.into_iter().flatten().sorted().collect_vec());
    assert!(loops[0].targets().all(|target| facts.prove(target, false)));
}

#[test]
fn a_chain_goes_through_a_group_or_an_almost_locked_set() {
    let has_group = |claim: &Claim| claim.cells.len() > 1;
    let has_set = |claim: &Claim| matches!(claim.via, Some(Via::AlmostLocked(_)));
    type Test = fn(&Claim) -> bool;
    let cases: [(_, _, Test); 2] = [
        ("row r1c129:1, cell r3c3:12, cell r5c3:23, cell r5c5:13", "r5c9:1", has_group),
        ("cell r1c1:12, cell r5c1:234, cell r5c4:34, cell r5c5:134", "r1c5:1", has_set),
    ];
    for (facts, target, is_needed) in cases {
        let (facts, target) = (Facts::read(facts), candidates(target)[0]);
        let steps = alternating(
            &facts,
            |reason| matches!(reason, Reason::Chain(claims) if claims.iter().any(is_needed)),
        );
        assert!(facts.prove(target, false) && steps.iter().any(|step| step.eliminated().contains(&target)));
    }
}

/// How many lemmas lie one within another.
fn depth(refutation: &Refutation) -> usize {
    refutation.lemmas.iter().map(|lemma| 1 + depth(lemma)).max().unwrap_or(0)
}

#[test]
fn a_nested_chain_is_the_last_resort_and_each_of_its_lemmas_checks() {
    let givens = &packs::needing(Technique::NestedForcingChain)[0];
    let (solution, mut position) = (complete(givens, []).unwrap(), Position::new(givens, true));
    while let Some(step) = position.easiest_step(Ceiling::At(Rating(89))) {
        position.apply(&step);
    }
    while let Some(step) = position.steps(Technique::DynamicForcingChain).first() {
        assert_eq!(position.steps(Technique::NestedForcingChain), []);
        position.apply(step);
    }
    let steps = position.steps(Technique::NestedForcingChain);
    assert!(!steps.is_empty());
    for step in &steps {
        assert_proved(step, &position, &solution);
        assert!(matches!(&step.reason, Reason::Contradiction(refutation) if depth(refutation) == 1));
    }
    position.is_unique = false;
    assert_eq!(position.steps(Technique::NestedForcingChain), []);
}

#[test]
fn a_cancelled_grading_gives_no_grade() {
    let progress = Progress::default();
    progress.cancel();
    let givens = &packs::needing(Technique::NestedForcingChain)[0];
    assert_eq!(hardest_step(givens, Ceiling::Unlimited, &progress), None);
}
