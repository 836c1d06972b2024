//! XY-, XYZ- and WXYZ-Wings: some cells of a unit with one digit too many, and a two-candidate cell outside.
//!
//! With r1c1 {1,2} as *pivot*, and r1c5 {1,3} and r5c1 {2,3} as *tips*: whichever digit the pivot takes, one
//! tip is left with its 3. So r5c5, which sees both tips, has no 3.

use std::ops::ControlFlow::Continue;

use itertools::Itertools;

use super::groups::{by_cell, each_group};
use super::shortlist::{PatternCost, Shortlist};
use crate::sudoku::coach::{Findings, Flow, Pattern, Position, Reason};
use crate::sudoku::{Cell, Cells, Digits};

pub fn xy(position: &Position, findings: &mut Findings) -> Flow {
    let pairs = position.pairs();
    wings(position, 3, findings, &|pivot, tips| position.digits(pivot).len() == 2 && tips.within(pairs))
}

pub fn xyz(position: &Position, findings: &mut Findings) -> Flow {
    let pairs = position.pairs();
    wings(position, 3, findings, &|pivot, tips| position.digits(pivot).len() == 3 && tips.within(pairs))
}

pub fn wxyz(position: &Position, findings: &mut Findings) -> Flow {
    wings(position, 4, findings, &|_, _| true)
}

/// The wings of `size` cells that `is_wanted` accepts, given their pivot and their tips.
fn wings(
    position: &Position,
    size: usize,
    findings: &mut Findings,
    is_wanted: &dyn Fn(Cell, Cells) -> bool,
) -> Flow {
    let (shape, pairs) = (position.shape(), position.pairs());
    shape.units().map(|unit| shape.cells_of(unit)).try_for_each(|unit| {
        each_group(by_cell(position, unit), size - 1, size, |inside, digits| {
            for outside in (pairs - unit).into_iter().filter(|&cell| position.digits(cell).within(digits)) {
                let cells = inside | outside;
                let Some(pivot) = (inside & shape.peers(outside)).first() else { continue };
                // Cells that all share a unit are a naked subset, and go by that name.
                if shape.units_holding(cells).next().is_some() {
                    continue;
                }
                let places = |digit| position.places(digit) & cells;
                let can_repeat = |&digit: &_| shape.units_holding(places(digit)).next().is_none();
                let repeatable: Digits = digits.into_iter().filter(can_repeat).collect();
                // A digit whose places share a unit fills one cell at most. If all digits but one are like that,
                // the cells need that one. If all are, they need them all, which for three cells is a naked triple.
                let needed = match repeatable.len() {
                    0 if size > 3 => digits,
                    1 => repeatable,
                    _ => continue,
                };
                for digit in needed.into_iter().filter(|_| is_wanted(pivot, cells - pivot)) {
                    let eliminated = position.among(shape.common_peers(places(digit)), digit);
                    findings.eliminate(0, eliminated, || Reason::Wing { pivot, cells, digits, digit })?;
                }
            }
            Continue(())
        })
    })
}

/// The W-Wing: two cells with the same pair, which do not see each other.
///
/// Take r1c1 and r9c5, both {1,2}, where row 5 has its 2 in r5c1 or r5c5. If both cells were 2, row 5 would
/// have no place for it. So one of them is 1, and r1c5, which sees both, is not.
pub fn w(position: &Position, findings: &mut Findings) -> Flow {
    let (shape, mut shortlist) = (position.shape(), Shortlist::default());
    for (first, second) in position.pairs().into_iter().tuple_combinations() {
        let pair = position.digits(first);
        if position.digits(second) != pair || shape.peers(first).contains(second) {
            continue;
        }
        let seen = [shape.peers(first), shape.peers(second)];
        for (digit, link) in pair.ordered_pairs() {
            for unit in shape.units() {
                let places = position.places_in(unit, link);
                if places.within(seen[0] | seen[1]) && !seen.iter().any(|&by_one| places.within(by_one)) {
                    let cost = PatternCost::new(u8::from(places.len() > 2), places.len());
                    let pattern = || Pattern::WWing { ends: [first, second], digit, link, unit };
                    shortlist.offer(cost, position.among(seen[0] & seen[1], digit), pattern);
                }
            }
        }
    }
    shortlist.report(findings)
}
