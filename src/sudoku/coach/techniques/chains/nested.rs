//! Nested forcing chains: suppose a candidate, and where the singles run out, go on with chains that hold
//! under that supposition, until nothing fits.

use std::ops::ControlFlow::{self, Continue};

use super::bits::Bits;
use super::forcing::refuted_by_singles;
use super::graph::{LinkGraph, PackedGraph};
use super::lemmas::Lemmas;
use super::length_surcharge;
use super::proof::TrialProof;
use super::summing;
use super::trial::{Trial, TrialState};
use crate::sorting::sorted_by;
use crate::sudoku::coach::{Findings, Flow, Position, Reason, Refutation, Technique};

/// The time of a search grows with the cube of the candidates. A 9×9 puzzle starts with about 300 at most.
const MOST_CANDIDATES: usize = 512;
/// The same for a chain nested twice, whose time grows faster still.
const MOST_CANDIDATES_NESTED_TWICE: usize = 300;

/// The kinds of lemma in the order tried, and the tenths that each adds.
const LEVELS: [(Lemmas, u8); 4] =
    [(Lemmas::Short, 0), (Lemmas::Chains, 5), (Lemmas::Forcing, 10), (DYNAMIC, 15)];
const DYNAMIC: Lemmas = Lemmas::Refutations(&Lemmas::None);

/// For the few puzzles whose lemmas need lemmas.
const NESTED_TWICE: [(Lemmas, u8); 2] =
    [(Lemmas::Refutations(&Lemmas::Short), 15), (Lemmas::Refutations(&DYNAMIC), 15)];

/// This is the last resort: it finds nothing where a dynamic chain will do, nor in a puzzle with several solutions.
/// Only where no other chain will do does it give one that checks the clues.
pub fn nested(position: &Position, findings: &mut Findings) -> Flow {
    if !position.is_unique || !refuted_by_singles(position.graph()).is_empty() {
        return Continue(());
    }
    if report_without_sums(position, findings)? {
        Continue(())
    } else {
        summing::report(position, 1, findings)
    }
}

/// The same without the sums.
pub fn nested_without_sums(position: &Position, findings: &mut Findings) -> Flow {
    if position.is_unique && refuted_by_singles(position.graph()).is_empty() {
        report_without_sums(position, findings)?;
    }
    Continue(())
}

/// Reports the refutations of the lowest level that has any, shortest first, and says whether there were any.
fn report_without_sums(position: &Position, findings: &mut Findings) -> ControlFlow<(), bool> {
    let graph = position.graph();
    let count = graph.nodes.len();
    if count > MOST_CANDIDATES || summing::has_demands(position) {
        return Continue(false);
    }
    // Without its sums a killer may be stuck however deeply chains nest, so the slowest search is not tried on one.
    let may_nest_twice = count <= MOST_CANDIDATES_NESTED_TWICE && !Technique::RuleOf45.applies_to(position);
    let levels = if may_nest_twice { [&LEVELS[..], &NESTED_TWICE].concat() } else { LEVELS.to_vec() };
    for (level, &(lemmas, surcharge)) in levels.iter().enumerate() {
        let show = &|candidate| findings.show_progress(level * count + candidate, levels.len() * count);
        let proofs = if count <= 256 {
            refute_all::<4>(graph, lemmas, show)?
        } else {
            refute_all::<8>(graph, lemmas, show)?
        };
        if !proofs.is_empty() {
            let proofs = sorted_by(proofs, &|(a, ..), (b, ..)| a.cmp(b));
            proofs.into_iter().try_for_each(|(length, candidate, refutation)| {
                let eliminated = vec![graph.nodes[candidate].candidate()];
                findings.eliminate(surcharge + length_surcharge(length), eliminated, || {
                    Reason::Contradiction(refutation)
                })
            })?;
            return Continue(true);
        }
    }
    Continue(false)
}

/// Each candidate that these lemmas refute: the length of its proof, its number, and the proof.
fn refute_all<const WORDS: usize>(
    graph: &LinkGraph,
    lemmas: Lemmas,
    show_progress: &dyn Fn(usize) -> Flow,
) -> ControlFlow<(), Vec<(usize, usize, Refutation)>> {
    let packed = &PackedGraph::<WORDS>::new(graph);
    let (mut trial, mut proofs, mut spared) =
        (Trial::new(packed, TrialState::of(packed)), Vec::new(), Bits::NONE);
    for candidate in 0..graph.nodes.len() {
        show_progress(candidate)?;
        if spared.contains(candidate) {
            continue;
        }
        match TrialProof::against(candidate, lemmas, &mut trial) {
            Some(proof) => proofs.push((proof.length, candidate, proof.refutation)),
            // As in `Lemmas::refutable`, the digits that it placed need no trial of their own.
            None => spared |= trial.state.placed,
        }
    }
    Continue(proofs)
}
