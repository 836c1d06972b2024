//! Patterns that could be filled in two ways, and so cannot arise in a puzzle with one solution: the unique
//! rectangle and the bivalue universal grave. One of the extra candidates in their cells must be true.

use std::ops::ControlFlow::Continue;

use itertools::{Itertools, iproduct};

use super::groups::each_group;
use super::subsets::by_cell;
use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Escape, Position, Reason};
use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, Unit};

/// The most cells that join the extras in a naked subset.
const LARGEST_SUBSET: usize = 3;

pub fn rectangle(position: &Position, finds: &mut Finds) -> Flow {
    if !position.is_unique {
        return Continue(());
    }
    let pairs = position.pairs();
    finds.sorted(|finds| {
        for (corner, opposite) in iproduct!(pairs, position.blanks()) {
            let others =
                [Cell::at(corner.row(), opposite.column()), Cell::at(opposite.row(), corner.column())];
            let cells = others.into_iter().collect::<Cells>() | corner | opposite;
            let in_two_boxes =
                (corner.row() / 3 == opposite.row() / 3) != (corner.column() / 3 == opposite.column() / 3);
            if !in_two_boxes || cells.len() < 4 || !cells.within(position.blanks()) {
                continue;
            }
            let pair = position.digits(corner);
            let takes_part = |cell| !(position.digits(cell) & pair).is_empty();
            let first_bare = (cells & pairs).into_iter().find(|&cell| position.digits(cell) == pair);
            if first_bare == Some(corner) && cells.into_iter().all(takes_part) {
                let extras = position.among(cells, Digits::ALL - pair);
                let surcharge =
                    |escape| if let Escape::Subset { cells, .. } = escape { cells.len() as u8 } else { 0 };
                escapes(position, cells, &extras, surcharge, finds)?;
            }
        }
        Continue(())
    })
}

/// But for the extras, every cell has two candidates, and every digit two places in each unit.
pub fn grave(position: &Position, finds: &mut Finds) -> Flow {
    let crowded = position.among(position.blanks() - position.pairs(), Digits::ALL);
    let is_extra =
        |at: &Candidate| at.cell.units().iter().all(|&unit| (position.places(at.digit) & unit).len() > 2);
    let extras = crowded.into_iter().filter(is_extra).collect_vec();
    let mut bare = position.clone();
    extras.iter().for_each(|&extra| bare.remove(extra));
    let is_even = |(digit, unit): (Digit, Unit)| matches!((bare.places(digit) & unit).len(), 0 | 2);
    if !position.is_unique
        || bare.pairs() != bare.blanks()
        || !iproduct!(Digit::all(), Unit::all()).all(is_even)
    {
        return Continue(());
    }
    let surcharge = |escape| match escape {
        Escape::OneCell => 0,
        Escape::OneDigit | Escape::Locked { .. } => 1,
        Escape::Subset { cells, .. } => 1 + cells.len() as u8,
    };
    finds.sorted(|finds| escapes(position, position.blanks(), &extras, surcharge, finds))
}

/// Reports all that follows from one of the extras being true.
fn escapes(
    position: &Position,
    pattern: Cells,
    extras: &[Candidate],
    surcharge: impl Fn(Escape) -> u8,
    finds: &mut Finds,
) -> Flow {
    let holders: Cells = extras.iter().map(|extra| extra.cell).collect();
    let extra_digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let mut report = |escape, gone| {
        finds.eliminate(surcharge(escape), gone, || Reason::Deadly {
            cells: pattern,
            extras: extras.to_vec(),
            escape,
        })
    };
    if holders.len() == 1 {
        return report(Escape::OneCell, position.among(holders, Digits::ALL - extra_digits));
    }
    if extra_digits.len() == 1 {
        report(Escape::OneDigit, position.among(holders.common_peers(), extra_digits))?;
    }
    for unit in holders.units() {
        let is_locked = |&digit: &Digit| holders.len() == 2 && position.places(digit) & unit == holders;
        for digit in (Digits::ALL - extra_digits).into_iter().filter(is_locked) {
            report(
                Escape::Locked { unit, digit },
                position.among(holders, Digits::ALL - extra_digits - digit),
            )?;
        }
        for count in extra_digits.len().max(2) - 1..=LARGEST_SUBSET {
            let partners =
                by_cell(position, unit.cells() - holders).map(|(cell, digits)| (cell, digits | extra_digits));
            each_group(partners, count, count + 1, |cells, digits| {
                let cleared = (cells | holders).units().collect::<Cells>() - cells - holders;
                report(Escape::Subset { unit, cells, digits }, position.among(cleared, digits))
            })?;
        }
    }
    Continue(())
}
