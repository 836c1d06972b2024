//! A digit confined to where some units cross as many others: pointing, claiming, and the fish.

use std::ops::ControlFlow::Continue;

use itertools::iproduct;

use super::groups::each_group;
use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Position, Reason};
use crate::sudoku::{Cells, Digit, Unit};

pub fn pointing(position: &Position, finds: &mut Finds) -> Flow {
    Unit::boxes().try_for_each(|base| locked(position, base, finds))
}

pub fn claiming(position: &Position, finds: &mut Finds) -> Flow {
    Unit::lines().try_for_each(|base| locked(position, base, finds))
}

fn locked(position: &Position, base: Unit, finds: &mut Finds) -> Flow {
    for digit in Digit::all() {
        let places = position.places(digit) & base;
        if places.single().is_none()
            && let Some(cover) = places.units().find(|&unit| unit != base)
            && position.places(digit).meets(cover.cells() - base)
        {
            let reason = || Reason::Confined { digit, bases: vec![base], covers: vec![cover] };
            finds.eliminate(0, position.among(cover.cells() - base, digit), reason)?;
        }
    }
    Continue(())
}

pub fn fish<const SIZE: usize>(position: &Position, finds: &mut Finds) -> Flow {
    let [row, column]: [fn(u8) -> Unit; 2] = [Unit::Row, Unit::Column];
    for (digit, (base, cover)) in iproduct!(Digit::all(), [(row, column), (column, row)]) {
        let meeting = |kind: fn(u8) -> Unit, cells: Cells| {
            (0..9).map(kind).filter(move |line| cells.meets(line.cells()))
        };
        let places = position.places(digit);
        let lines = meeting(base, places)
            .map(|line| (places & line, meeting(cover, places & line).collect::<Cells>()));
        each_group(lines, SIZE, 9 * SIZE, |body, covered| {
            finds.eliminate(0, position.among(covered - body, digit), || Reason::Confined {
                digit,
                bases: meeting(base, body).collect(),
                covers: meeting(cover, body).collect(),
            })
        })?;
    }
    Continue(())
}
