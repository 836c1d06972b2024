//! Keeps the smallest pattern for each result. One position can hold thousands of almost locked sets or of
//! fish that all rule out the same few candidates.

use std::ops::ControlFlow::Continue;

use rustc_hash::FxHashMap;

use crate::sorting::sorted_by;
use crate::sudoku::Candidate;
use crate::sudoku::coach::{Findings, Flow, Pattern, Reason};

/// How much a pattern asks of a reader.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PatternCost {
    surcharge: u8,
    cells: usize,
}

impl PatternCost {
    pub fn new(surcharge: u8, cells: usize) -> Self {
        Self { surcharge, cells }
    }

    /// A tenth for each cell beyond the `usual` number, up to a limit.
    pub fn by_size(cells: usize, usual: usize) -> Self {
        /// More would rate a pattern above the forcing chains, which ask more of a reader than any.
        const MOST: usize = 5;
        Self { surcharge: cells.saturating_sub(usual).min(MOST) as u8, cells }
    }
}

#[derive(Default)]
pub struct Shortlist(FxHashMap<Vec<Candidate>, (PatternCost, Pattern)>);

impl Shortlist {
    pub fn offer(
        &mut self,
        cost: PatternCost,
        eliminated: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) {
        if !eliminated.is_empty() && self.0.get(&eliminated).is_none_or(|&(known, _)| cost < known) {
            self.0.insert(eliminated, (cost, pattern()));
        }
    }

    /// Reports the cheapest first, and of those the one that eliminates most.
    /// It leaves out any that does only part of what a cheaper one does.
    pub fn report(self, findings: &mut Findings) -> Flow {
        let mut reported: Vec<Vec<Candidate>> = Vec::new();
        let by_cost = sorted_by(self.0.into_iter().collect(), &|(a, (a_cost, _)), (b, (b_cost, _))| {
            a_cost.cmp(b_cost).then(b.len().cmp(&a.len())).then_with(|| a.cmp(b))
        });
        for (eliminated, (cost, pattern)) in by_cost {
            if !reported.iter().any(|earlier| eliminated.iter().all(|gone| earlier.contains(gone))) {
                reported.push(eliminated.clone());
                findings.eliminate(cost.surcharge, eliminated, || Reason::Pattern(pattern))?;
            }
        }
        Continue(())
    }
}
