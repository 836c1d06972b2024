//! Reads a refutation back from a trial, keeping only what its dead end rests on.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::bits::Bits;
use super::lemmas::Lemmas;
use super::trial::{Cause, Event, Trial};
use crate::sudoku::Candidate;
use crate::sudoku::coach::claim::{Claim, Refutation, Via};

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
        let (trial, graph) = (&*trial, trial.graph);
        let mut used = Bits::NONE;
        // Gives the indices of the events that ruled out these candidates.
        let mut causes = |fallen: Bits<WORDS>| {
            used |= fallen;
            let first_against =
                |fallen| trial.events.iter().position(|&event| trial.rules_out(event, fallen));
            (fallen & trial.start.open).into_iter().filter_map(first_against).collect_vec()
        };

        let last_causes = causes(graph.choices[emptied].members);
        let mut wanted = [&last_causes[..], &[0]].concat();
        // By the index of the event: its causes, and its lemma if it has one.
        let mut needed = BTreeMap::new();
        while let Some(index) = wanted.pop() {
            if needed.contains_key(&index) {
                continue;
            }
            let Event { candidate, cause } = trial.events[index];
            let (fallen, lemma) = match cause {
                Cause::Supposed => (Bits::NONE, None),
                Cause::LastIn(choice) => (graph.choices[choice].members - Bits::from_iter([candidate]), None),
                Cause::Lemma(stall) => {
                    let inner = &mut Trial::new(graph, trial.stalls[stall]);
                    let lemma = Self::against(candidate, lemmas.inner(), inner)?;
                    (lemma.borrowed, Some(lemma))
                }
            };
            let its_causes = causes(fallen);
            wanted.extend(&its_causes);
            needed.insert(index, (its_causes, lemma));
        }

        let kept = needed.keys().copied().collect_vec();
        let premises = |causes: &[usize]| {
            causes.iter().filter_map(|cause| kept.binary_search(cause).ok()).sorted().dedup().collect_vec()
        };
        let (mut claims, mut proved, mut length) = (Vec::new(), Vec::new(), (used & trial.start.open).len());
        for (index, (its_causes, lemma)) in needed {
            let Event { candidate, cause } = trial.events[index];
            let via = match cause {
                Cause::Supposed => None,
                Cause::LastIn(choice) => Some(graph.choices[choice].via()),
                Cause::Lemma(_) => Some(Via::Lemma(proved.len())),
            };
            let (Candidate { cell, digit }, holds) = (graph.candidates[candidate], lemma.is_none());
            claims.push(Claim { cells: cell.into(), digit, holds, via, premises: premises(&its_causes) });
            length += lemma.as_ref().map_or(1, |lemma| lemma.length);
            proved.extend(lemma.map(|lemma| lemma.refutation));
        }
        let (dead_end, premises) = (graph.choices[emptied].dead_end, premises(&last_causes));
        let refutation = Refutation { claims, dead_end, premises, lemmas: proved };
        Some(Self { refutation, length, borrowed: used - trial.start.open })
    }
}
