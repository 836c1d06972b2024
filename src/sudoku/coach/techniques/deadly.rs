//! Techniques that rely on the puzzle having one solution: the unique rectangle and the bivalue universal
//! grave.
//!
//! A *deadly pattern* is some cells that could be filled in two ways, whatever the rest of the grid holds:
//!
//! ```text
//!        c1     c4
//! r1   {1,2}  {1,2}
//! r2   {1,2}  {1,2,7}
//! ```
//!
//! If these four cells held only 1s and 2s, swapping the two digits would give a second solution, since each
//! row, column and box would keep its 1 and its 2. So one of the pattern's other candidates, its *extras*,
//! is true. Here the only extra is the 7, so r2c4 loses its 1 and its 2.

use std::ops::ControlFlow::Continue;

use itertools::{Itertools, iproduct};

use super::groups::{by_cell, each_group};
use crate::sudoku::coach::{Escape, Findings, Flow, Position, Reason};
use crate::sudoku::{Candidate, Cells, Digits, Shape};

/// The most cells that join the extras in a naked subset. With the extras, that makes a quad.
const MOST_PARTNERS: usize = 3;
/// The cells of the smallest loop.
const RECTANGLE: usize = 4;
/// Sudoku Explainer adds a tenth for each two cells beyond a rectangle, but the most from this many on.
const LONG_LOOP: usize = 10;
/// No rectangle or loop is rated above 5.0.
const MOST_SURCHARGE: usize = 5;

/// Finds unique rectangles, and the longer loops on two digits that work in the same way.
pub fn rectangle(position: &Position, findings: &mut Findings) -> Flow {
    let pairs = position.pairs();
    findings.sorted(&mut |findings| {
        for start in pairs {
            let pair = position.digits(start);
            // Each loop is found once, from the first of its cells that has just the pair.
            let earlier: Cells =
                pairs.into_iter().filter(|&cell| cell < start && position.digits(cell) == pair).collect();
            let usable = pair.into_iter().map(|digit| position.places(digit)).collect::<Cells>() - earlier;
            close_loop(position, pair, usable, [start.into(), Cells::NONE], findings)?;
        }
        Continue(())
    })
}

/// Adds `usable` cells to a loop until it is deadly.
///
/// The two `sides` are the cells that would take one digit of the pair and those that would take the other:
/// in the example above, r1c1 and r2c4 against r1c4 and r2c1. They can be swapped once every unit has a cell
/// of both sides or of neither. All units count, so this holds for a jigsaw's regions as it does for boxes.
fn close_loop(
    position: &Position,
    pair: Digits,
    usable: Cells,
    sides: [Cells; 2],
    findings: &mut Findings,
) -> Flow {
    let (shape, cells) = (position.shape(), sides[0] | sides[1]);
    if !may_be_of_use(position, pair, cells) {
        return Continue(());
    }
    let Some((unit, missing_side)) = unbalanced_unit(shape, sides) else {
        let for_length = if cells.len() < LONG_LOOP { (cells.len() - RECTANGLE) / 2 } else { MOST_SURCHARGE };
        let surcharge = |escape| MOST_SURCHARGE.min(for_length + partners(escape)) as u8;
        return escapes(position, cells, &position.other_than(cells, pair), surcharge, findings);
    };
    for cell in (usable & unit) - cells {
        if !shape.peers(cell).meets(sides[missing_side]) {
            let mut grown = sides;
            grown[missing_side] = grown[missing_side] | cell;
            close_loop(position, pair, usable, grown, findings)?;
        }
    }
    Continue(())
}

/// Whether a loop through these cells could still lead to an elimination.
fn may_be_of_use(position: &Position, pair: Digits, cells: Cells) -> bool {
    let (mut with_extras, mut extra_digits, mut all_have_pair) = (0, Digits::NONE, true);
    for digits in cells.into_iter().map(|cell| position.digits(cell)) {
        with_extras += usize::from(!digits.within(pair));
        extra_digits = extra_digits | (digits - pair);
        all_have_pair &= pair.within(digits);
    }
    let extras_are_too_scattered = with_extras > 2 && extra_digits.len() > 1;
    // Only a rectangle is still looked for once some of its candidates are gone.
    !extras_are_too_scattered && (all_have_pair || cells.len() <= RECTANGLE)
}

/// The cells of a unit that has a cell of one side only, and the index of the side that it lacks.
fn unbalanced_unit(shape: &Shape, sides: [Cells; 2]) -> Option<(Cells, usize)> {
    (sides[0] | sides[1]).into_iter().find_map(|cell| {
        let other_side = if sides[0].contains(cell) { 1 } else { 0 };
        let mut units = shape.units_of(cell).iter().map(|&unit| shape.cells_of(unit));
        Some((units.find(|unit| !unit.meets(sides[other_side]))?, other_side))
    })
}

/// How many other cells an escape needs. Each adds a tenth to the rating.
fn partners(escape: Escape) -> usize {
    if let Escape::Subset { cells, .. } = escape { cells.len() } else { 0 }
}

/// Finds the bivalue universal grave, whose pattern is all the blank cells.
///
/// Without the extras, every cell has two candidates and every digit two places in each unit. From any
/// solution of such a grid, taking the other candidate in every cell gives a second one.
pub fn grave(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    let mut extras = position.candidates(position.blanks() - position.pairs());
    extras.retain(|at| {
        shape.units_of(at.cell).iter().all(|&unit| position.places_in(unit, at.digit).len() > 2)
    });
    let mut without_extras = position.clone();
    extras.iter().for_each(|&extra| without_extras.remove(extra));
    let is_deadly = without_extras.pairs() == position.blanks()
        && iproduct!(shape.digits(), shape.units())
            .all(|(digit, unit)| matches!(without_extras.places_in(unit, digit).len(), 0 | 2));
    if !is_deadly {
        return Continue(());
    }
    let surcharge = |escape| u8::from(escape != Escape::OneCell) + partners(escape) as u8;
    findings.sorted(&mut |findings| escapes(position, position.blanks(), &extras, surcharge, findings))
}

/// Reports all that follows from one of the extras being true. [`Escape`] lists the ways.
fn escapes(
    position: &Position,
    pattern: Cells,
    extras: &[Candidate],
    surcharge: impl Fn(Escape) -> u8,
    findings: &mut Findings,
) -> Flow {
    let shape = position.shape();
    let extra_cells: Cells = extras.iter().map(|extra| extra.cell).collect();
    let extra_digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let mut report = |escape, eliminated| {
        let reason = || Reason::Deadly { cells: pattern, extras: extras.to_vec(), escape };
        findings.eliminate(surcharge(escape), eliminated, reason)
    };
    if extra_cells.len() == 1 {
        return report(Escape::OneCell, position.other_than(extra_cells, extra_digits));
    }
    if extra_digits.len() == 1 {
        report(Escape::OneDigit, position.among(shape.common_peers(extra_cells), extra_digits))?;
    }
    for unit in shape.units_holding(extra_cells) {
        for digit in shape.digits() - extra_digits {
            if extra_cells.len() == 2 && position.places_in(unit, digit) == extra_cells {
                report(
                    Escape::Locked { unit, digit },
                    position.other_than(extra_cells, extra_digits | digit),
                )?;
            }
        }
        // The extras count as one cell with all their digits, so the subset has a digit more than partners.
        let others = by_cell(position, shape.cells_of(unit) - extra_cells)
            .map(|(cell, digits)| (cell, digits | extra_digits))
            .collect_vec();
        for count in extra_digits.len().max(2) - 1..=MOST_PARTNERS {
            each_group(others.iter().copied(), count, count + 1, |cells, digits| {
                let cleared = shape.rest_of_units_holding(cells | extra_cells);
                report(Escape::Subset { unit, cells, digits }, position.among(cleared, digits))
            })?;
        }
    }
    Continue(())
}
