//! Forcing chains: every choice in a cell or a unit rules out the same candidate; or one candidate, followed
//! through, leaves a cell or a unit with no choice.

use itertools::{Itertools, iproduct};

use super::spread::{Rules, Spread, length_surcharge};
use crate::sudoku::coach::table::{Finds, Flow};
use crate::sudoku::coach::{Position, Reason, Via};
use crate::sudoku::{Candidate, Cells, Digit, Digits, Unit};

pub fn cell(position: &Position, finds: &mut Finds) -> Flow {
    let choices = |cell| (Via::Cell, position.among(Cells::from(cell), Digits::ALL));
    every_choice(position, position.blanks().into_iter().map(choices), finds)
}

pub fn unit(position: &Position, finds: &mut Finds) -> Flow {
    let choices = |(unit, digit): (Unit, Digit)| (Via::Unit(unit), position.among(unit.cells(), digit));
    every_choice(position, iproduct!(Unit::all(), Digit::all()).map(choices), finds)
}

fn every_choice(
    position: &Position,
    sources: impl Iterator<Item = (Via, Vec<Candidate>)>,
    finds: &mut Finds,
) -> Flow {
    let candidates = position.among(Cells::ALL, Digits::ALL);
    let spreads =
        candidates.iter().map(|&start| Spread::new(position, Rules::Any, start, true)).collect_vec();
    let spread_of = |choice: &Candidate| Some(&spreads[candidates.iter().position(|known| known == choice)?]);
    // Two choices make an ordinary chain.
    let sources = sources.filter(|(_, choices)| choices.len() > 2);
    let sources =
        sources.map(|(via, choices)| (via, choices.iter().filter_map(spread_of).collect_vec())).collect_vec();
    let mut useful = Vec::new();
    for ((index, (_, branches)), digit) in iproduct!(sources.iter().enumerate(), Digit::all()) {
        for cell in branches.iter().fold(Cells::ALL, |gone, branch| gone & branch.ruled_out(digit)) {
            let victim = Candidate::new(cell, digit);
            let length: u16 =
                branches.iter().map(|branch| branch.facts[branch.index_of_false(victim)].length).sum();
            useful.push((usize::from(length), index, victim));
        }
    }
    useful.into_iter().sorted_unstable().try_for_each(|(length, index, victim)| {
        let (source, branches) = &sources[index];
        finds.eliminate(length_surcharge(length - 2), vec![victim], || Reason::Forcing {
            source: *source,
            branches: branches.iter().map(|branch| branch.way_to(branch.index_of_false(victim))).collect(),
        })
    })
}

pub fn dynamic(position: &Position, finds: &mut Finds) -> Flow {
    let refute = |start| {
        let spread = Spread::new(position, Rules::Dynamic, start, true);
        let dead_end = spread.dead_end?;
        let grounds = spread.grounds(position, dead_end);
        let placed = grounds.iter().filter(|&&index| spread.facts[index].holds);
        let claims = placed.map(|&index| spread.claim(index)).collect();
        Some((grounds.len(), start, Reason::Contradiction { claims, dead_end }))
    };
    let refuted = position.among(Cells::ALL, Digits::ALL).into_iter().filter_map(refute);
    refuted.sorted_by_key(|&(length, ..)| length).try_for_each(|(length, start, reason)| {
        finds.eliminate(length_surcharge(length), vec![start], || reason)
    })
}
