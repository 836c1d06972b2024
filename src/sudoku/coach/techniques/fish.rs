//! Pointing, claiming and the fish. If box 1 has its 5 only in row 1, the rest of row 1 has no 5: that is
//! pointing, with the box as *base* and the row as *cover*. Claiming has a line as base. A fish has several
//! rows as bases and as many columns as covers, or the reverse.

use std::ops::ControlFlow::Continue;

use super::groups::each_group;
use crate::sorting::sorted_set;
use crate::sudoku::coach::{Findings, Flow, Position, Reason};
use crate::sudoku::{Cell, Cells, Digit, Unit};

pub fn pointing(position: &Position, findings: &mut Findings) -> Flow {
    position.shape().boxes().try_for_each(|base| one_base(position, base, findings))
}

pub fn claiming(position: &Position, findings: &mut Findings) -> Flow {
    position.shape().lines().try_for_each(|base| one_base(position, base, findings))
}

fn one_base(position: &Position, base: Unit, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    for digit in findings.scope(position).digits {
        let places = position.places_in(base, digit);
        if places.is_empty() || places.single().is_some() {
            continue;
        }
        for cover in shape.units_holding(places) {
            let outside_base = position.places_in(cover, digit) - places;
            if !outside_base.is_empty() {
                let reason = || Reason::Confined { digit, bases: vec![base], covers: vec![cover] };
                findings.eliminate(0, position.among(outside_base, digit), reason)?;
            }
        }
    }
    Continue(())
}

/// An X-Wing has two bases, a swordfish three and a jellyfish four.
pub fn fish<const BASES: usize>(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    for digit in findings.scope(position).digits {
        fish_on(position, digit, BASES, shape.rows(), Unit::column_of, findings)?;
        fish_on(position, digit, BASES, shape.columns(), Unit::row_of, findings)?;
    }
    Continue(())
}

/// The fish whose bases are among `lines`. `crossing` gives the line that crosses them in a cell.
fn fish_on(
    position: &Position,
    digit: Digit,
    size: usize,
    lines: impl Iterator<Item = Unit> + Clone,
    crossing: impl Fn(Cell) -> Unit,
    findings: &mut Findings,
) -> Flow {
    let shape = position.shape();
    let items = lines.clone().map(|line| {
        let places = position.places_in(line, digit);
        (places, places.into_iter().map(|cell| shape.cells_of(crossing(cell))).collect::<Cells>())
    });
    each_group(items, size, size * shape.side(), |in_bases, covered| {
        findings.eliminate(0, position.among(covered - in_bases, digit), || Reason::Confined {
            digit,
            bases: lines.clone().filter(|&line| in_bases.meets(shape.cells_of(line))).collect(),
            covers: sorted_set(in_bases.into_iter().map(&crossing).collect()),
        })
    })
}
