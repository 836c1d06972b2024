//! Lets sudoku's rules choose among the readings that a layout allows.

use crate::sudoku::formats::draft::Draft;
use crate::sudoku::formats::fault::{Cause, Doubt, Fault};
use crate::sudoku::formats::soundness::Soundness;

/// One way to read some rows.
pub struct Proposal {
    pub draft: Draft,
    pub line: usize,
    /// The place of the first row after it.
    pub end: usize,
    /// How sound it must be to be believed. A plain layout asks nothing, since a grid may break the rules.
    pub needs: Soundness,
    /// What was supposed, to read it so.
    pub doubt: Doubt,
}

impl Proposal {
    pub fn suppose(&mut self, doubt: Doubt, needs: Soundness) {
        if needs > self.needs {
            (self.doubt, self.needs) = (doubt, needs);
        }
    }
}

/// The soundest of the proposals, if it stands alone. `faults` are those of the ways that gave no grid.
pub fn choose(mut proposals: Vec<Proposal>, faults: Vec<Fault>) -> Result<Proposal, Fault> {
    proposals.sort_by_key(|proposal| proposal.needs);
    let mut distinct: Vec<Proposal> = Vec::new();
    for proposal in proposals {
        if !distinct.iter().any(|other| other.draft == proposal.draft) {
            distinct.push(proposal);
        }
    }
    let doubt = distinct.last().map(|last| Fault { line: distinct[0].line, cause: Cause::Doubt(last.doubt) });
    if distinct.len() == 1 && distinct[0].needs == Soundness::Clash {
        return Ok(distinct.remove(0));
    }
    let mut believed: Vec<(Soundness, Proposal)> = distinct
        .into_iter()
        .map(|proposal| (Soundness::of_draft(&proposal.draft), proposal))
        .filter(|(soundness, proposal)| *soundness >= proposal.needs)
        .collect();
    believed.sort_by_key(|(soundness, _)| *soundness);
    match believed.pop() {
        Some((best, proposal)) if believed.last().is_none_or(|(next, _)| *next < best) => Ok(proposal),
        _ => Err(faults.into_iter().next().or(doubt).unwrap_or(Fault { line: 1, cause: Cause::NoGrid })),
    }
}
