//! Nested chains that check the clues: under the supposition, each clue and each total of the rule of 45 rules
//! out the candidates that it has no use for, just as the techniques do outside a chain.
//!
//! The hardest killers need hundreds of these, and their tables take longer to make than a chain does to find. So
//! the chains are found in *runs*: each goes on from the position that the one before it leaves.

use std::ops::ControlFlow::Continue;

use super::bits::Bits;
use super::checks::Check;
use super::graph::PackedGraph;
use super::lemmas::Lemmas;
use super::length_surcharge;
use super::proof::TrialProof;
use super::trial::{Trial, TrialState};
use crate::sorting::sorted;
use crate::sudoku::coach::{Findings, Flow, Position, Reason, Technique};

/// Enough for an empty 9×9, with its 729 candidates.
const WORDS: usize = 12;
/// After so many chains, some easier technique is likely to have a step again.
pub const LONGEST_RUN: usize = 16;

/// The kinds of lemma in the order tried, and the tenths that each adds.
const LEVELS: [(Lemmas, u8); 3] =
    [(Lemmas::None, 0), (Lemmas::Forcing, 10), (Lemmas::Refutations(&Lemmas::None), 15)];

/// Whether a clue other than a cage asks for more than peers. These chains then take the place of the other nested ones.
pub fn has_demands(position: &Position) -> bool {
    position.shape().demands().iter().any(|demand| !demand.is_cage() && demand.cells.len() > 1)
}

/// Reports a run of at most so many chains, all of the lowest level that has any, shortest first. It ends early where
/// it leaves a single.
pub fn report(position: &Position, most: usize, findings: &mut Findings) -> Flow {
    let count = position.candidate_count();
    let has_clues = Technique::RuleOf45.applies_to(position) || Technique::ClueSum.applies_to(position);
    if !position.is_unique || !has_clues || count > 64 * WORDS {
        return Continue(());
    }
    let graph = position.graph();
    let packed = &PackedGraph::<WORDS>::new(graph).with_checks(Check::all_of(position));
    // A candidate with few alternatives is the nearest to leaving a single.
    let tightest = |node| graph.choices_of(node).iter().map(|&choice| graph.members_of(choice).len()).min();
    let order = sorted((0..count).map(|node| (tightest(node), node)).collect());
    let mut trial = Trial::new(packed, TrialState::of(packed));
    for (level, &(lemmas, surcharge)) in LEVELS.iter().enumerate() {
        let (mut measured, mut spared) = (Vec::new(), Bits::<WORDS>::NONE);
        for (tried, &(_, node)) in order.iter().enumerate() {
            findings.show_progress(level * count + tried, LEVELS.len() * count)?;
            if measured.len() < LONGEST_RUN && !spared.contains(node) {
                match TrialProof::against(node, lemmas, &mut trial) {
                    Some(proof) => measured.push((proof.length, node)),
                    None => spared |= trial.state.placed,
                }
            }
        }
        if measured.is_empty() {
            continue;
        }
        for (_, node) in sorted(measured).into_iter().take(most) {
            findings.proceed()?;
            // The proof is made again without the candidates that the run has removed so far.
            let Some(TrialProof { refutation, length, .. }) = TrialProof::against(node, lemmas, &mut trial)
            else {
                continue;
            };
            let eliminated = vec![graph.nodes[node].candidate()];
            findings.eliminate(surcharge + length_surcharge(length), eliminated, || {
                Reason::Contradiction(refutation)
            })?;
            trial.start.open = trial.start.open - Bits::from_iter([node]);
            let is_settled = |&choice: &usize| !(packed.choices[choice] & trial.start.open).has_several();
            if graph.choices_of(node).iter().any(is_settled) {
                break;
            }
        }
        break;
    }
    Continue(())
}
