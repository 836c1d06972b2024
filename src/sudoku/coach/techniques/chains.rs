//! Chains whose links are strong and weak by turns. One of the two ends is true, so whatever clashes with
//! both is false.

use itertools::Itertools;

use super::spread::{Rules, Spread, length_surcharge};
use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Position, Reason};
use crate::sudoku::{Candidate, Cells, Digits};

pub fn x(position: &Position, finds: &mut Finds) -> Flow {
    chains(position, Rules::OneDigit, 1, finds)
}

pub fn xy(position: &Position, finds: &mut Finds) -> Flow {
    chains(position, Rules::Pairs, 5, finds)
}

pub fn alternating(position: &Position, finds: &mut Finds) -> Flow {
    chains(position, Rules::Any, 0, finds)
}

/// Sudoku Explainer rates a chain that closes into a loop lower: `if_open` is the difference.
fn chains(position: &Position, rules: Rules, if_open: u8, finds: &mut Finds) -> Flow {
    let starts =
        position.among(if rules == Rules::Pairs { position.pairs() } else { Cells::ALL }, Digits::ALL);
    let mut useful = Vec::new();
    for &start in &starts {
        for (index, end) in Spread::new(position, rules, start, false).facts.iter().enumerate() {
            let is_of_its_kind = rules == Rules::Any || start.digit == end.candidate.digit;
            // A chain reads the same backwards, so one direction will do.
            if end.holds
                && start <= end.candidate
                && end.length > 2
                && is_of_its_kind
                && !victims(position, start, end.candidate).is_empty()
            {
                let length = usize::from(end.length);
                let is_loop = if start.digit == end.candidate.digit {
                    start.cell.peers().contains(end.candidate.cell)
                } else {
                    start.cell == end.candidate.cell
                };
                let surcharge =
                    if is_loop { length_surcharge(length - 2) } else { if_open + length_surcharge(length) };
                useful.push((surcharge, length, start, index));
            }
        }
    }
    useful.into_iter().sorted_unstable().try_for_each(|(surcharge, _, start, index)| {
        let spread = Spread::new(position, rules, start, false);
        let gone = victims(position, start, spread.facts[index].candidate);
        finds.eliminate(surcharge, gone, || Reason::Chain(spread.way_to(index)))
    })
}

/// The candidates that clash with both.
fn victims(position: &Position, a: Candidate, b: Candidate) -> Vec<Candidate> {
    if a.cell == b.cell {
        position.among(a.cell.into(), Digits::ALL - a.digit - b.digit)
    } else if a.digit == b.digit {
        position.among(a.cell.peers() & b.cell.peers(), a.digit)
    } else if a.cell.peers().contains(b.cell) {
        [position.among(a.cell.into(), b.digit), position.among(b.cell.into(), a.digit)].concat()
    } else {
        Vec::new()
    }
}
