//! Nested forcing chains: suppose a candidate, and where the singles run out, go on with chains that hold
//! under that supposition, until nothing fits.

use std::ops::ControlFlow::Continue;

use super::bits::Bits;
use super::graph::{Graph, with_graph};
use super::lemmas::Lemmas;
use super::length::length_surcharge;
use super::proof::Proof;
use super::trial::{State, Trial};
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::position::Position;
use crate::sudoku::coach::step::Reason;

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

/// Reports the refutations of the lowest level that has any, shortest first. This is the last resort: it
/// finds nothing where a dynamic chain will do, nor in a puzzle with several solutions.
pub fn nested(position: &Position, findings: &mut Findings) -> Flow {
    if !position.is_unique || position.candidate_count() > MOST_CANDIDATES {
        return Continue(());
    }
    with_graph!(position, |graph| lowest_level(graph, position, findings))
}

fn lowest_level<const WORDS: usize>(
    graph: &Graph<WORDS>,
    position: &Position,
    findings: &mut Findings,
) -> Flow {
    let (start, count) = (State::of(graph), graph.candidates.len());
    if !Lemmas::None.refutable(graph, start).is_empty() {
        return Continue(());
    }
    // Chains do not use the rule of 45, so a killer may be stuck for a reason that no nesting would mend.
    let may_nest_twice = count <= MOST_CANDIDATES_NESTED_TWICE && position.shape().cages().is_empty();
    let mut trial = Trial::new(graph, start);
    let levels = if may_nest_twice { [&LEVELS[..], &NESTED_TWICE].concat() } else { LEVELS.to_vec() };
    for (level, &(lemmas, surcharge)) in levels.iter().enumerate() {
        let (mut proofs, mut spared) = (Vec::new(), Bits::NONE);
        for candidate in 0..count {
            findings.show_progress(level * count + candidate, levels.len() * count)?;
            if spared.contains(candidate) {
                continue;
            }
            match Proof::against(candidate, lemmas, &mut trial) {
                Some(proof) => proofs.push((candidate, proof)),
                // What a harmless candidate forces is harmless too.
                None => spared |= trial.state.placed,
            }
        }
        if !proofs.is_empty() {
            proofs.sort_by_key(|(_, proof)| proof.length);
            return proofs.into_iter().try_for_each(|(candidate, Proof { refutation, length, .. })| {
                let eliminated = vec![graph.candidates[candidate]];
                findings.eliminate(surcharge + length_surcharge(length), eliminated, || {
                    Reason::Contradiction(refutation)
                })
            });
        }
    }
    Continue(())
}
