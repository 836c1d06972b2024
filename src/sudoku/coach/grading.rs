//! The rating of a puzzle: take the easiest step, again and again, and keep the hardest of them.

use std::ops::ControlFlow::Break;

use strum::IntoEnumIterator;

use super::{Ceiling, Findings, Outlook, Position, Rating, SearchScope, Step, Technique};
use crate::job::Progress;
use crate::sudoku::Grid;

/// A position on its way to the solution.
pub(super) struct Grading<'a> {
    position: Position<'a>,
    /// The techniques that count, in order of rating, each with what it has yet to search.
    techniques: Vec<(Technique, SearchScope)>,
}

impl<'a> Grading<'a> {
    pub fn new(position: Position<'a>) -> Self {
        let whole = SearchScope::whole(position.shape());
        let rated =
            Technique::iter().filter(|technique| technique.is_rated() && technique.applies_to(&position));
        Self { techniques: rated.map(|technique| (technique, whole)).collect(), position }
    }

    pub fn easiest_step(&mut self, ceiling: Ceiling, progress: &Progress) -> Option<Step> {
        let mut best: Option<Step> = None;
        let improves = |best: &Option<Step>, rating| {
            ceiling.allows(rating) && best.as_ref().is_none_or(|best| rating < best.rating)
        };
        // The first step found may not be the easiest: a long X-Chain is harder than a short XY-Chain.
        for (technique, scope) in &mut self.techniques {
            if !improves(&best, technique.rating()) {
                break;
            }
            let mut keep_first = |step: Step| {
                if improves(&best, step.rating) {
                    best = Some(step);
                }
                Break(())
            };
            let mut findings = Findings::new(*technique, &mut keep_first).within(*scope).stopped_by(progress);
            if technique.search_rated(&self.position, &mut findings).is_continue() {
                *scope = SearchScope::default();
            }
        }
        best
    }

    /// These come only when nothing else applies, so they change no rating that can do without them. A killer that has
    /// needed them goes on with them in the place of the other nested chains, which are slower.
    fn run_of_summing_chains(&mut self, progress: &Progress) -> Vec<Step> {
        self.techniques.retain(|&(technique, _)| technique != Technique::NestedForcingChain);
        Outlook::of(self.position.clone()).in_a_longer_job().run_of_summing_chains(progress)
    }

    fn apply(&mut self, step: &Step) {
        let changed = SearchScope::of(step, &self.position);
        self.techniques.iter_mut().for_each(|(_, scope)| scope.widen(changed));
        self.position.apply(step);
    }
}

/// The rating and the technique of the hardest step that a puzzle with one solution takes. A full grid takes
/// no technique. `None` once cancelled.
///
/// If the steps that the ceiling allows run out, it is a guess, rated no lower than any step before it.
pub fn hardest_step(
    givens: &Grid,
    ceiling: Ceiling,
    progress: &Progress,
) -> Option<(Rating, Option<Technique>)> {
    let mut grading = Grading::new(Position::new(givens, true));
    let mut hardest = (Rating::default(), None);
    while !grading.position.blanks().is_empty() {
        let step = grading.easiest_step(ceiling, progress);
        let steps = match step {
            Some(step) => vec![step],
            None if ceiling == Ceiling::Unlimited => grading.run_of_summing_chains(progress),
            None => Vec::new(),
        };
        progress.proceed()?;
        if steps.is_empty() {
            return Some((hardest.0.max(Technique::Guess.rating()), Some(Technique::Guess)));
        }
        for step in steps {
            hardest = hardest.max((step.rating, Some(step.technique)));
            grading.apply(&step);
        }
    }
    Some(hardest)
}
