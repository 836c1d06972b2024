//! What a trial may use once its singles run out.
//!
//! A *lemma* is a side proof that one more candidate is false, as long as the trial's supposition stands. Say that
//! r1c1 is supposed to be 1, and that this leaves a naked pair in row 5. What the pair rules out is a lemma.

use super::bits::Bits;
use super::graph::PackedGraph;
use super::reach::{Length, ruled_out};
use super::trial::{Trial, TrialState};

/// The lemmas that a nested chain is allowed, weakest first. They match Sudoku Explainer's levels of nesting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lemmas {
    /// None: a dynamic chain.
    None,
    /// Chains of three strong links at most, which covers pointing, claiming, pairs and the X-Wing.
    Short,
    /// Alternating chains.
    Chains,
    /// Cell and unit forcing chains.
    Forcing,
    /// Refutations that may use these lemmas themselves.
    Refutations(&'static Lemmas),
}

impl Lemmas {
    /// The lemmas that the proof of one of these may need in its turn.
    pub fn inner(self) -> Self {
        if let Self::Refutations(inner) = self { *inner } else { Self::None }
    }

    /// Supposes a candidate, and gives the index of the choice that is left empty, if one is.
    pub fn refute<const WORDS: usize>(self, trial: &mut Trial<WORDS>, candidate: usize) -> Option<usize> {
        let mut dead_end = trial.suppose(candidate);
        while dead_end.is_none() {
            let refuted = self.refuted(trial.graph, trial.state);
            if refuted.is_empty() {
                break;
            }
            dead_end = trial.rule_out(refuted);
        }
        dead_end
    }

    /// The candidates that these lemmas rule out in a state.
    fn refuted<const WORDS: usize>(
        self,
        graph: &PackedGraph<WORDS>,
        state: TrialState<WORDS>,
    ) -> Bits<WORDS> {
        let length = match self {
            Self::None => return Bits::NONE,
            Self::Refutations(inner) => return inner.refutable(graph, state),
            Self::Short => Length::OneLink,
            Self::Chains | Self::Forcing => Length::Any,
        };
        let by_chains = ruled_out(graph, state.open, length);
        let mut refuted = Bits::NONE;
        for left in graph.choices.iter().map(|&members| members & state.open) {
            if left.has_several() {
                // What every member of a choice rules out is false. Unless the lemma may be a forcing chain, only a
                // choice of two may use chains for that. A larger one must clash directly, as in pointing.
                let rows = if self != Self::Forcing && left.len() > 2 { &graph.clashes } else { &by_chains };
                let mut by_all = state.undecided();
                left.each(|member| by_all = by_all & rows[member]);
                refuted |= by_all;
            }
        }
        refuted
    }

    /// The candidates whose trial, with these lemmas, comes to a dead end.
    pub fn refutable<const WORDS: usize>(
        self,
        graph: &PackedGraph<WORDS>,
        state: TrialState<WORDS>,
    ) -> Bits<WORDS> {
        let (mut trial, mut refuted, mut spared) = (Trial::new(graph, state), Bits::NONE, state.placed);
        for candidate in state.open {
            if spared.contains(candidate) {
                continue;
            }
            match self.refute(&mut trial, candidate) {
                Some(_) => refuted.insert(candidate),
                // The digits that this trial placed cannot lead to a dead end either, or it would have come to it.
                None => spared |= trial.state.placed,
            }
        }
        refuted
    }
}
