//! The part of a position in which a technique may find something new.

use super::{Position, Step, StepOutcome};
use crate::sudoku::{Cells, Digits, Shape};

/// The cells and the digits that have lost a candidate since a search last found nothing.
///
/// Candidates only ever go. So if the 5s made no X-Wing and no 5 has gone since, they still make none, and
/// a row whose cells are as they were has no new pair. Most steps take one or two candidates, which spares
/// a grading most of its searching. A technique is free to ignore the scope.
#[derive(Clone, Copy, Default)]
pub struct SearchScope {
    pub cells: Cells,
    pub digits: Digits,
}

impl SearchScope {
    pub fn whole(shape: &Shape) -> Self {
        Self { cells: shape.cells(), digits: shape.digits() }
    }

    /// What a step is about to change.
    pub fn of(step: &Step, position: &Position) -> Self {
        match &step.outcome {
            StepOutcome::Place(entry) => Self {
                cells: (position.places(entry.digit) & position.shape().peers(entry.cell)) | entry.cell,
                digits: position.digits(entry.cell),
            },
            StepOutcome::Eliminate(candidates) => Self {
                cells: candidates.iter().map(|at| at.cell).collect(),
                digits: candidates.iter().map(|at| at.digit).collect(),
            },
        }
    }

    pub fn widen(&mut self, other: Self) {
        *self = Self { cells: self.cells | other.cells, digits: self.digits | other.digits };
    }
}
