//! Follows a chain as a reader would, taking for each claim nothing but its premises.

use crate::sudoku::coach::{Claim, DeadEnd, Position, Reason, Refutation, Step, Via};
use crate::sudoku::{Candidate, Cell, Cells};

#[track_caller]
pub fn assert_each_claim_follows(step: &Step, position: &Position) {
    let lists = match &step.reason {
        Reason::Chain(claims) | Reason::Contradiction(Refutation { claims, .. }) => {
            std::slice::from_ref(claims)
        }
        Reason::Forcing { branches, .. } => branches,
        _ => return,
    };
    for claims in lists {
        assert!(claims[0].premises.is_empty() && claims[0].via.is_none(), "{step:?}");
        for (index, claim) in claims.iter().enumerate().skip(1) {
            assert!(claim.premises.is_sorted() && claim.premises.last().is_some_and(|&last| last < index));
            assert!(follows(claim, claims, position), "claim {index} of {step:?}");
        }
    }
    if let Reason::Contradiction(Refutation { claims, dead_end, premises, .. }) = &step.reason {
        let choices = match *dead_end {
            DeadEnd::NoDigit(cell) => position.candidates(cell.into()),
            DeadEnd::NoPlace(unit, digit) => position.among(position.shape().cells_of(unit), digit),
        };
        assert!(all_ruled_out(&choices, premises, claims, position), "{step:?}");
    }
}

fn follows(claim: &Claim, claims: &[Claim], position: &Position) -> bool {
    let must_be_false = match claim.via {
        _ if !claim.holds => position.among(claim.cells, claim.digit),
        Some(Via::Cell) => position.other_than(claim.cells, claim.digit),
        Some(Via::Unit(unit)) => position.among(position.shape().cells_of(unit) - claim.cells, claim.digit),
        _ => return false,
    };
    all_ruled_out(&must_be_false, &claim.premises, claims, position)
}

fn all_ruled_out(
    candidates: &[Candidate],
    premises: &[usize],
    claims: &[Claim],
    position: &Position,
) -> bool {
    let sees_all = |cell: Cell, cells: Cells| cells.within(position.shape().peers(cell));
    let rules_out = |claim: &Claim, at: &Candidate| match (claim.holds, claim.digit == at.digit) {
        (false, is_same_digit) => is_same_digit && claim.cells.contains(at.cell),
        (true, true) => sees_all(at.cell, claim.cells),
        (true, false) => claim.cells.single() == Some(at.cell),
    };
    candidates.iter().all(|at| premises.iter().any(|&premise| rules_out(&claims[premise], at)))
}
