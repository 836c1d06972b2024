//! Reads a refutation back from a trial, keeping only what its dead end rests on.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::bits::Bits;
use super::lemmas::Lemmas;
use super::trial::{Cause, Event, Trial};
use crate::sudoku::Candidate;
use crate::sudoku::coach::claim::{Claim, DeadEnd, Refutation, Via};

/// The index of the event that starts a trial.
const SUPPOSITION: usize = 0;

pub struct Proof<const WORDS: usize> {
    pub refutation: Refutation,
    /// How many candidates it finds true or false, its lemmas included: Sudoku Explainer's length.
    pub length: usize,
    /// The candidates that it needs to be false, and that were so before its supposition.
    borrowed: Bits<WORDS>,
}

impl<const WORDS: usize> Proof<WORDS> {
    /// `None` if these lemmas are too weak to refute the candidate.
    pub fn against(candidate: usize, lemmas: Lemmas, trial: &mut Trial<WORDS>) -> Option<Self> {
        let emptied = lemmas.refute(trial, candidate)?;
        let emptied = &trial.graph.choices[emptied];
        let mut trace = Trace { trial, needed: BTreeMap::new(), fallen: Bits::NONE };
        let last_causes = trace.causes(emptied.members);
        trace.follow_back(&last_causes, lemmas.inner())?;
        Some(trace.into_proof(emptied.dead_end, &last_causes))
    }
}

/// A walk back through a trial, from its dead end to its supposition.
struct Trace<'a, const WORDS: usize> {
    trial: &'a Trial<'a, WORDS>,
    /// By the index of the event.
    needed: BTreeMap<usize, Needed<WORDS>>,
    /// The candidates that the proof needs to be false.
    fallen: Bits<WORDS>,
}

/// An event that the dead end rests on.
struct Needed<const WORDS: usize> {
    /// The indices of the events that it rests on in its turn.
    causes: Vec<usize>,
    /// The proof of an event that rules a candidate out.
    lemma: Option<Proof<WORDS>>,
}

impl<const WORDS: usize> Trace<'_, WORDS> {
    /// Notes that the proof needs these candidates to be false, and gives the index of the first event that rules
    /// out each. One that was false before the supposition has no such event.
    fn causes(&mut self, fallen: Bits<WORDS>) -> Vec<usize> {
        self.fallen |= fallen;
        let trial = self.trial;
        let first_against =
            |candidate| trial.events.iter().position(|&event| trial.rules_out(event, candidate));
        (fallen & trial.start.open).into_iter().filter_map(first_against).collect()
    }

    /// Collects these events, the supposition, and all that they rest on. Each lemma met is proved with the
    /// `inner` lemmas.
    fn follow_back(&mut self, events: &[usize], inner: Lemmas) -> Option<()> {
        let (trial, graph) = (self.trial, self.trial.graph);
        let mut wanted = [events, &[SUPPOSITION]].concat();
        while let Some(index) = wanted.pop() {
            if self.needed.contains_key(&index) {
                continue;
            }
            let Event { candidate, cause } = trial.events[index];
            let (fallen, lemma) = match cause {
                Cause::Supposed => (Bits::NONE, None),
                Cause::LastIn(choice) => (graph.choices[choice].members - Bits::from_iter([candidate]), None),
                Cause::Lemma(stall) => {
                    let lemma =
                        Proof::against(candidate, inner, &mut Trial::new(graph, trial.stalls[stall]))?;
                    (lemma.borrowed, Some(lemma))
                }
            };
            let causes = self.causes(fallen);
            wanted.extend(&causes);
            self.needed.insert(index, Needed { causes, lemma });
        }
        Some(())
    }

    /// Makes a claim of each event that is needed.
    fn into_proof(self, dead_end: DeadEnd, last_causes: &[usize]) -> Proof<WORDS> {
        let Self { trial, needed, fallen } = self;
        let kept = needed.keys().copied().collect_vec();
        // A claim's index is the place of its event among those kept.
        let premises = |causes: &[usize]| {
            causes.iter().filter_map(|cause| kept.binary_search(cause).ok()).sorted().dedup().collect_vec()
        };
        let (mut claims, mut lemmas) = (Vec::new(), Vec::new());
        let mut length = (fallen & trial.start.open).len();
        for (index, Needed { causes, lemma }) in needed {
            let Event { candidate, cause } = trial.events[index];
            let via = match cause {
                Cause::Supposed => None,
                Cause::LastIn(choice) => Some(trial.graph.choices[choice].via()),
                Cause::Lemma(_) => Some(Via::Lemma(lemmas.len())),
            };
            let Candidate { cell, digit } = trial.graph.candidates[candidate];
            let holds = lemma.is_none();
            claims.push(Claim { cells: cell.into(), digit, holds, via, premises: premises(&causes) });
            length += lemma.as_ref().map_or(1, |lemma| lemma.length);
            lemmas.extend(lemma.map(|lemma| lemma.refutation));
        }
        let refutation = Refutation { claims, dead_end, premises: premises(last_causes), lemmas };
        Proof { refutation, length, borrowed: fallen - trial.start.open }
    }
}
