//! The lines that lead to one statement of a chain.

use itertools::Itertools;

use crate::sudoku::Candidate;
use crate::sudoku::coach::{Assertion, Claim, Fallen, Statement};
use crate::sudoku::display::Link;

/// A group's line starts from its first cell.
fn anchor(claim: &Claim) -> Option<Candidate> {
    claim.cells.first().map(|cell| Candidate::new(cell, claim.digit))
}

/// A line joins two cells, so two claims on one cell have none, and two on one group have a line across it.
pub fn link(from: &Claim, to: &Claim) -> Option<Link> {
    let mut pairs = to.cells.into_iter().flat_map(|end| (from.cells - end).first().zip(Some(end)));
    let (start, end) = pairs.next()?;
    Some(Link {
        from: Candidate::new(start, from.digit),
        to: Candidate::new(end, to.digit),
        is_strong: to.holds,
    })
}

/// In a plain chain, the line from the claim before. In a dynamic one, a line to each choice that falls from the
/// digit that rules it out.
pub fn links_of(statement: &Statement) -> Vec<Link> {
    let clashes = statement
        .fallen
        .iter()
        .filter(|Fallen { choice, cause, .. }| cause.holds && !cause.cells.contains(choice.cell));
    let mut links = clashes
        .filter_map(|fallen| Some(Link { from: anchor(&fallen.cause)?, to: fallen.choice, is_strong: false }))
        .collect_vec();
    if let Assertion::Clash { entries: [from, to], .. } = statement.point {
        links.extend((from.cell != to.cell).then_some(Link { from, to, is_strong: false }));
    }
    if let Some(claim) = statement.claim().filter(|claim| !claim.has_lemma() && !claim.is_by_a_check()) {
        match (&statement.premises[..], &statement.fallen[..]) {
            ([premise], _) if premise.holds != claim.holds => links.extend(link(premise, claim)),
            (_, &[Fallen { choice: from, .. }]) if !claim.cells.contains(from.cell) => {
                links.extend(anchor(claim).map(|to| Link { from, to, is_strong: true }));
            }
            _ => {}
        }
    }
    links
}
