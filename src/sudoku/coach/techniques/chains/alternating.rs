//! Chains whose links are strong and weak by turns. A strong link says that if one candidate is false the
//! next is true; a weak link, that if one is true the next is false. So if the chain's first candidate is
//! false its last is true: one of the two ends holds, and a candidate that clashes with both is false.

use itertools::Itertools;

use super::implications::{Implications, Links, length_surcharge};
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::position::Position;
use crate::sudoku::coach::step::Reason;
use crate::sudoku::{Candidate, Digits};

/// Sudoku Explainer rates a chain higher if it does not close into a loop: by so many tenths.
const OPEN_X_CHAIN: u8 = 1;
const OPEN_XY_CHAIN: u8 = 5;

pub fn x(position: &Position, findings: &mut Findings) -> Flow {
    chains(position, Links::OneDigit, OPEN_X_CHAIN, findings)
}

pub fn xy(position: &Position, findings: &mut Findings) -> Flow {
    chains(position, Links::Pairs, OPEN_XY_CHAIN, findings)
}

pub fn alternating(position: &Position, findings: &mut Findings) -> Flow {
    chains(position, Links::Any, 0, findings)
}

fn chains(position: &Position, links: Links, open_surcharge: u8, findings: &mut Findings) -> Flow {
    let starts =
        position.candidates(if links == Links::Pairs { position.pairs() } else { position.blanks() });
    let mut useful = Vec::new();
    for start in starts {
        for (index, fact) in Implications::new(position, links, start, false).facts.iter().enumerate() {
            let (end, length) = (fact.candidate, usize::from(fact.length));
            let ends_may_differ = links == Links::Any;
            // A chain reads the same backwards, so one direction will do. Two facts are a single link.
            if fact.holds
                && start <= end
                && length > 2
                && (ends_may_differ || start.digit == end.digit)
                && !clashing_with_both(position, start, end).is_empty()
            {
                let is_loop = if start.digit == end.digit {
                    position.shape().peers(start.cell).contains(end.cell)
                } else {
                    start.cell == end.cell
                };
                let surcharge = if is_loop {
                    length_surcharge(length - 2)
                } else {
                    open_surcharge + length_surcharge(length)
                };
                useful.push((surcharge, length, start, index));
            }
        }
    }
    useful.into_iter().sorted_unstable().try_for_each(|(surcharge, _, start, index)| {
        // Mostly one step is wanted, so searching again costs less than keeping every search.
        let implications = Implications::new(position, links, start, false);
        let eliminated = clashing_with_both(position, start, implications.facts[index].candidate);
        findings.eliminate(surcharge, eliminated, || Reason::Chain(implications.chain_to(index)))
    })
}

fn clashing_with_both(position: &Position, a: Candidate, b: Candidate) -> Vec<Candidate> {
    let shape = position.shape();
    if a.cell == b.cell {
        position.among(a.cell.into(), position.digits(a.cell) - (Digits::from(a.digit) | b.digit))
    } else if a.digit == b.digit {
        position.among(shape.peers(a.cell) & shape.peers(b.cell), a.digit)
    } else if shape.peers(a.cell).contains(b.cell) {
        let crossed = [Candidate::new(a.cell, b.digit), Candidate::new(b.cell, a.digit)];
        crossed.into_iter().filter(|at| position.digits(at.cell).contains(at.digit)).collect()
    } else {
        Vec::new()
    }
}
