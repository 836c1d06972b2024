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
/// No rectangle or loop is rated above 5.0.
const MOST_SURCHARGE: usize = 5;

pub fn rectangle(position: &Position, finds: &mut Finds) -> Flow {
    if !position.is_unique {
        return Continue(());
    }
    let pairs = position.pairs();
    finds.sorted(|finds| {
        for start in pairs {
            let pair = position.digits(start);
            // Each loop is found once, from the first of its cells that has just the pair.
            let earlier = pairs.into_iter().filter(|&cell| cell < start && position.digits(cell) == pair);
            let usable = pair.into_iter().map(|digit| position.places(digit)).collect::<Cells>()
                - earlier.collect::<Cells>();
            close_loop(position, pair, usable, [start.into(), Cells::NONE], finds)?;
        }
        Continue(())
    })
}

/// Grows two sides, one for each digit of the pair, until every unit has a cell of both or of neither. The
/// smallest such loop is a rectangle.
fn close_loop(
    position: &Position,
    pair: Digits,
    usable: Cells,
    sides: [Cells; 2],
    finds: &mut Finds,
) -> Flow {
    let cells = sides[0] | sides[1];
    let holders = cells.into_iter().filter(|&cell| !position.digits(cell).within(pair));
    let extra_digits = holders.clone().map(|cell| position.digits(cell)).collect::<Digits>() - pair;
    let is_whole = cells.into_iter().all(|cell| pair.within(position.digits(cell)));
    if holders.count() > 2 && extra_digits.len() > 1 || cells.len() > 4 && !is_whole {
        return Continue(());
    }
    let units = cells.into_iter().flat_map(Cell::units);
    let Some((unit, side)) = iproduct!(units, 0..2).find(|&(unit, side)| !sides[side].meets(unit.cells()))
    else {
        let for_length = if cells.len() < 10 { cells.len() / 2 - 2 } else { MOST_SURCHARGE };
        let surcharge = |escape| MOST_SURCHARGE.min(for_length + partners(escape)) as u8;
        return escapes(position, cells, &position.among(cells, extra_digits), surcharge, finds);
    };
    for cell in ((usable & unit) - cells).into_iter().filter(|cell| !cell.peers().meets(sides[side])) {
        let mut grown = sides;
        grown[side] = grown[side] | cell;
        close_loop(position, pair, usable, grown, finds)?;
    }
    Continue(())
}

fn partners(escape: Escape) -> usize {
    if let Escape::Subset { cells, .. } = escape { cells.len() } else { 0 }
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
    let surcharge = |escape| u8::from(escape != Escape::OneCell) + partners(escape) as u8;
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
            let others =
                by_cell(position, unit.cells() - holders).map(|(cell, digits)| (cell, digits | extra_digits));
            each_group(others, count, count + 1, |cells, digits| {
                let cleared = (cells | holders).units().collect::<Cells>() - cells - holders;
                report(Escape::Subset { unit, cells, digits }, position.among(cleared, digits))
            })?;
        }
    }
    Continue(())
}
