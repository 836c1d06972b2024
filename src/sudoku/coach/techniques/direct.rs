//! An elimination that at once leaves a hidden single, and so needs no pencil marks. The step only places
//! the digit: a player without marks would not remember the elimination, which is kept as its *lemma*.

use std::mem::discriminant;
use std::ops::ControlFlow::Continue;

use super::{fish, subsets};
use crate::sudoku::coach::{Findings, Flow, Position, Reason, Step, StepOutcome, Technique};
use crate::sudoku::{Candidate, Cells, Digits, Unit};

pub fn pointing(position: &Position, findings: &mut Findings) -> Flow {
    let scope = findings.scope(position);
    let mut follow_up = |lemma| singles_after(position, &lemma, position.shape().boxes(), findings);
    fish::pointing(position, &mut Findings::new(Technique::Pointing, &mut follow_up).within(scope))
}

/// The single is in a line of the same kind as the one that claims the digit.
pub fn claiming(position: &Position, findings: &mut Findings) -> Flow {
    let scope = findings.scope(position);
    let mut follow_up = |lemma: Step| {
        let Reason::Confined { bases, .. } = &lemma.reason else { return Continue(()) };
        let alike = position.shape().lines().filter(|line| discriminant(line) == discriminant(&bases[0]));
        singles_after(position, &lemma, alike, findings)
    };
    fish::claiming(position, &mut Findings::new(Technique::Claiming, &mut follow_up).within(scope))
}

pub fn hidden_pair(position: &Position, findings: &mut Findings) -> Flow {
    after_hidden::<2>(Technique::HiddenPair, position, findings)
}

pub fn hidden_triple(position: &Position, findings: &mut Findings) -> Flow {
    after_hidden::<3>(Technique::HiddenTriple, position, findings)
}

/// The single is in the subset's own unit.
fn after_hidden<const SIZE: usize>(subset: Technique, position: &Position, findings: &mut Findings) -> Flow {
    let scope = findings.scope(position);
    let mut follow_up = |lemma: Step| {
        let Reason::Hidden { unit, .. } = lemma.reason else { return Continue(()) };
        singles_after(position, &lemma, std::iter::once(unit), findings)
    };
    subsets::hidden::<SIZE>(position, &mut Findings::new(subset, &mut follow_up).within(scope))
}

/// Reports the hidden singles that a lemma leaves in these units.
fn singles_after(
    position: &Position,
    lemma: &Step,
    units: impl Iterator<Item = Unit> + Clone,
    findings: &mut Findings,
) -> Flow {
    let eliminated = lemma.eliminated();
    for digit in eliminated.iter().map(|at| at.digit).collect::<Digits>() {
        let closed: Cells = eliminated.iter().filter(|at| at.digit == digit).map(|at| at.cell).collect();
        for unit in units.clone() {
            let places = position.places_in(unit, digit);
            if places.meets(closed)
                && let Some(cell) = (places - closed).single()
            {
                // The lemma keeps only the eliminations that this single needs.
                let outcome = StepOutcome::Eliminate(position.among(places & closed, digit));
                let lemma = Box::new(Step { outcome, ..lemma.clone() });
                findings.place(0, Candidate::new(cell, digit), Reason::Direct { lemma, unit })?;
            }
        }
    }
    Continue(())
}
