//! XY-, XYZ- and WXYZ-Wings: some cells of a unit with one digit too many, and a two-candidate cell outside.

use std::ops::ControlFlow::Continue;

use super::groups::each_group;
use super::subsets::by_cell;
use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Position, Reason};
use crate::sudoku::{Cell, Cells, Digits, Unit};

pub fn xy(position: &Position, finds: &mut Finds) -> Flow {
    wings(position, 3, finds, |pivot, wings| {
        position.digits(pivot).len() == 2 && wings.within(position.pairs())
    })
}

pub fn xyz(position: &Position, finds: &mut Finds) -> Flow {
    wings(position, 3, finds, |pivot, wings| {
        position.digits(pivot).len() == 3 && wings.within(position.pairs())
    })
}

pub fn wxyz(position: &Position, finds: &mut Finds) -> Flow {
    wings(position, 4, finds, |_, _| true)
}

fn wings(
    position: &Position,
    size: usize,
    finds: &mut Finds,
    has_shape: impl Fn(Cell, Cells) -> bool,
) -> Flow {
    let pairs = position.pairs();
    Unit::all().try_for_each(|unit| {
        each_group(by_cell(position, unit.cells()), size - 1, size, |inside, digits| {
            for outside in (pairs - unit).into_iter().filter(|&cell| position.digits(cell).within(digits)) {
                let cells = inside | outside;
                let Some(pivot) = (inside & outside.peers()).first() else { continue };
                let places = |digit| position.places(digit) & cells;
                let can_repeat = |&digit: &_| places(digit).units().next().is_none();
                let repeatable: Digits = digits.into_iter().filter(can_repeat).collect();
                // With no digit that can repeat, all of them must stand; three such cells are a naked triple.
                let needed = match repeatable.len() {
                    0 if size > 3 => digits,
                    1 => repeatable,
                    _ => continue,
                };
                for digit in needed.into_iter().filter(|_| has_shape(pivot, cells - pivot)) {
                    let gone = position.among(places(digit).common_peers(), digit);
                    finds.eliminate(0, gone, || Reason::Wing { pivot, cells, digits, digit })?;
                }
            }
            Continue(())
        })
    })
}
