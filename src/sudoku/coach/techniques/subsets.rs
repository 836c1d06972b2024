//! Pairs, triples and quads: as many cells of a unit as digits.

use super::groups::each_group;
use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Position, Reason};
use crate::sudoku::{Cells, Digit, Digits, Unit};

/// The units with more blank cells than a subset of this size would take.
fn roomy(position: &Position, size: usize) -> impl Iterator<Item = Unit> {
    Unit::all().filter(move |&unit| (position.blanks() & unit).len() > size)
}

/// Each of these cells, with its candidates.
pub fn by_cell(position: &Position, cells: Cells) -> impl Iterator<Item = (Cells, Digits)> {
    (position.blanks() & cells).into_iter().map(|cell| (cell.into(), position.digits(cell)))
}

pub fn naked<const SIZE: usize>(position: &Position, finds: &mut Finds) -> Flow {
    roomy(position, SIZE).try_for_each(|unit| {
        each_group(by_cell(position, unit.cells()), SIZE, SIZE, |cells, digits| {
            // Cells that share both a box and a line clear the two of them.
            let cleared = cells.units().collect::<Cells>() - cells;
            finds.eliminate(0, position.among(cleared, digits), || Reason::Naked { unit, cells, digits })
        })
    })
}

pub fn hidden<const SIZE: usize>(position: &Position, finds: &mut Finds) -> Flow {
    roomy(position, SIZE).try_for_each(|unit| {
        let by_digit = Digit::all().map(|digit| (Digits::from(digit), position.places(digit) & unit));
        each_group(by_digit, SIZE, SIZE, |digits, cells| {
            let gone = position.among(cells, Digits::ALL - digits);
            finds.eliminate(0, gone, || Reason::Hidden { unit, cells, digits })
        })
    })
}
