//! One place left for a digit, or one digit left for a cell.

use std::ops::ControlFlow::Continue;

use crate::sudoku::Candidate;
use crate::sudoku::coach::{Findings, Flow, Position, Reason};

/// The tenths added for a hidden single in a line, which is harder to scan than a box.
const IN_A_LINE: u8 = 3;

pub fn last_cell(position: &Position, findings: &mut Findings) -> Flow {
    position.shape().units().try_for_each(|unit| {
        if let Some(cell) = position.blanks_in(unit).single()
            && let Some(digit) = position.digits(cell).single()
        {
            findings.place(0, Candidate::new(cell, digit), Reason::LastCell(unit))?;
        }
        Continue(())
    })
}

pub fn hidden(position: &Position, findings: &mut Findings) -> Flow {
    position.shape().units().filter(|unit| !position.blanks_in(*unit).is_empty()).try_for_each(|unit| {
        let cells = position.shape().cells_of(unit);
        for digit in findings.scope(position).digits {
            if let Some(cell) = (position.places(digit) & cells).single() {
                let surcharge = if unit.is_box() { 0 } else { IN_A_LINE };
                findings.place(surcharge, Candidate::new(cell, digit), Reason::HiddenSingle(unit))?;
            }
        }
        Continue(())
    })
}

pub fn naked(position: &Position, findings: &mut Findings) -> Flow {
    for cell in position.blanks() {
        if let Some(digit) = position.digits(cell).single() {
            findings.place(0, Candidate::new(cell, digit), Reason::NakedSingle)?;
        }
    }
    Continue(())
}
