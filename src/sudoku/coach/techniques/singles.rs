//! One place left for a digit, or one digit left for a cell.

use std::ops::ControlFlow::Continue;

use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Position, Reason};
use crate::sudoku::{Candidate, Digit, Unit};

/// A line is harder to scan than a box.
const IN_A_LINE: u8 = 3;

pub fn last_cell(position: &Position, finds: &mut Finds) -> Flow {
    Unit::all().try_for_each(|unit| {
        if let Some(cell) = (position.blanks() & unit).single()
            && let Some(digit) = position.digits(cell).single()
        {
            finds.place(0, Candidate::new(cell, digit), Reason::LastCell(unit))?;
        }
        Continue(())
    })
}

pub fn hidden(position: &Position, finds: &mut Finds) -> Flow {
    Unit::all().filter(|unit| position.blanks().meets(unit.cells())).try_for_each(|unit| {
        let cells = unit.cells();
        for digit in Digit::all() {
            if let Some(cell) = (position.places(digit) & cells).single() {
                let surcharge = if unit.is_box() { 0 } else { IN_A_LINE };
                finds.place(surcharge, Candidate::new(cell, digit), Reason::HiddenSingle(unit))?;
            }
        }
        Continue(())
    })
}

pub fn naked(position: &Position, finds: &mut Finds) -> Flow {
    for cell in position.blanks() {
        if let Some(digit) = position.digits(cell).single() {
            finds.place(0, Candidate::new(cell, digit), Reason::NakedSingle)?;
        }
    }
    Continue(())
}
