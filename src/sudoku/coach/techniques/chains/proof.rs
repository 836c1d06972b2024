//! Reads a refutation back from a trial, keeping only what its dead end rests on.
//!
//! A trial may place thirty digits before a cell is left empty, and only five of them have a part in that. So the
//! proof starts from the dead end, asks which event ruled out each of its choices, and asks the same of those events.

use super::bits::Bits;
use super::checks::Check;
use super::lemmas::Lemmas;
use super::trial::{Trial, TrialCause, TrialEvent};
use crate::sorting::sorted;
use crate::sudoku::Candidate;
use crate::sudoku::coach::claim::premises_among;
use crate::sudoku::coach::{Claim, DeadEnd, Refutation, Via};

/// The index of the event that starts a trial.
const SUPPOSITION: usize = 0;

pub struct TrialProof<const WORDS: usize> {
    pub refutation: Refutation,
    /// How many candidates it finds true or false, its lemmas included: Sudoku Explainer's length.
    pub length: usize,
    /// The candidates that it needs to be false, and that were so before its supposition.
    borrowed: Bits<WORDS>,
}

impl<const WORDS: usize> TrialProof<WORDS> {
    /// `None` if these lemmas are too weak to refute the candidate.
    pub fn against(candidate: usize, lemmas: Lemmas, trial: &mut Trial<WORDS>) -> Option<Self> {
        let emptied = lemmas.refute(trial, candidate)?;
        let graph = trial.graph;
        let mut trace =
            ProofTrace { trial, needed: trial.events.iter().map(|_| None).collect(), fallen: Bits::NONE };
        let last_causes = trace.causes(graph.choices[emptied]);
        trace.follow_back(&last_causes, lemmas.inner())?;
        Some(trace.into_proof(graph.links.dead_end(emptied), &last_causes))
    }
}

/// A walk back through a trial, from its dead end to its supposition.
struct ProofTrace<'a, const WORDS: usize> {
    trial: &'a Trial<'a, WORDS>,
    /// For each event of the trial, whether it is needed and why.
    needed: Vec<Option<Needed<WORDS>>>,
    /// The candidates that the proof needs to be false.
    fallen: Bits<WORDS>,
}

/// An event that the dead end rests on.
struct Needed<const WORDS: usize> {
    /// The indices of the events that it rests on in its turn.
    causes: Vec<usize>,
    /// The proof of an event that rules a candidate out.
    lemma: Option<TrialProof<WORDS>>,
}

impl<const WORDS: usize> ProofTrace<'_, WORDS> {
    /// Notes that the proof needs these candidates to be false, and gives the index of the first event that rules
    /// out each. One that was false before the supposition has no such event.
    fn causes(&mut self, fallen: Bits<WORDS>) -> Vec<usize> {
        self.fallen |= fallen;
        (fallen & self.trial.start.open).into_iter().filter_map(|node| self.first_against(node)).collect()
    }

    fn first_against(&self, candidate: usize) -> Option<usize> {
        self.trial.events.iter().position(|&event| self.trial.rules_out(event, candidate))
    }

    /// Of the candidates that a check has lost, some that are enough for it to rule out this one. Each is given back in
    /// turn unless that makes room, the last to fall first: the earlier ones have shorter proofs.
    fn lost_by(&self, check: &Check<WORDS>, candidate: usize, mut open: Bits<WORDS>) -> Bits<WORDS> {
        let fell_at = |node| self.first_against(node).filter(|_| self.trial.start.open.contains(node));
        let lost = sorted((check.members - open).into_iter().map(|node| (fell_at(node), node)).collect());
        for (_, node) in lost.into_iter().rev() {
            let wider = open | Bits::from_iter([node]);
            if !check.allows(candidate, wider) {
                open = wider;
            }
        }
        check.members - open
    }

    /// Collects these events, the supposition, and all that they rest on. Each lemma met is proved with the
    /// `inner` lemmas.
    fn follow_back(&mut self, events: &[usize], inner: Lemmas) -> Option<()> {
        let (trial, graph) = (self.trial, self.trial.graph);
        let mut wanted = [events, &[SUPPOSITION]].concat();
        while let Some(index) = wanted.pop() {
            if self.needed[index].is_some() {
                continue;
            }
            let TrialEvent { candidate, cause } = trial.events[index];
            let (fallen, lemma) = match cause {
                TrialCause::Supposed => (Bits::NONE, None),
                TrialCause::LastIn(choice) => (graph.choices[choice] - Bits::from_iter([candidate]), None),
                TrialCause::Check { check, stall } => {
                    (self.lost_by(&graph.checks[check], candidate, trial.stalls[stall].open), None)
                }
                TrialCause::Lemma(stall) => {
                    let lemma =
                        TrialProof::against(candidate, inner, &mut Trial::new(graph, trial.stalls[stall]))?;
                    (lemma.borrowed, Some(lemma))
                }
            };
            let causes = self.causes(fallen);
            wanted.extend(&causes);
            self.needed[index] = Some(Needed { causes, lemma });
        }
        Some(())
    }

    /// Makes a claim of each event that is needed.
    fn into_proof(self, dead_end: DeadEnd, last_causes: &[usize]) -> TrialProof<WORDS> {
        let Self { trial, needed, fallen } = self;
        let kept: Vec<usize> = (0..needed.len()).filter(|&index| needed[index].is_some()).collect();
        let premises = |causes: &[usize]| premises_among(&kept, causes);
        let (mut claims, mut lemmas) = (Vec::new(), Vec::new());
        let mut length = (fallen & trial.start.open).len();
        for (&index, Needed { causes, lemma }) in kept.iter().zip(needed.into_iter().flatten()) {
            let TrialEvent { candidate, cause } = trial.events[index];
            let via = match cause {
                TrialCause::Supposed => None,
                TrialCause::LastIn(choice) => Some(trial.graph.links.choices[choice].via),
                TrialCause::Lemma(_) => Some(Via::Lemma(lemmas.len())),
                TrialCause::Check { check, .. } => Some(trial.graph.checks[check].via),
            };
            let Candidate { cell, digit } = trial.graph.links.nodes[candidate].candidate();
            let holds = matches!(cause, TrialCause::Supposed | TrialCause::LastIn(_));
            claims.push(Claim { cells: cell.into(), digit, holds, via, premises: premises(&causes) });
            length += lemma.as_ref().map_or(1, |lemma| lemma.length);
            lemmas.extend(lemma.map(|lemma| lemma.refutation));
        }
        let refutation = Refutation { claims, dead_end, premises: premises(last_causes), lemmas };
        TrialProof { refutation, length, borrowed: fallen - trial.start.open }
    }
}
