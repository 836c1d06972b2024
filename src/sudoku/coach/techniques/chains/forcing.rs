//! Forcing chains: every choice in a cell or a unit rules out the same candidate; or one candidate, followed
//! through, leaves a cell or a unit with no choice.

use itertools::{Itertools, iproduct};

use super::implications::{Implications, Links, length_surcharge};
use crate::sudoku::coach::claim::{Refutation, Via};
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::position::Position;
use crate::sudoku::coach::step::Reason;
use crate::sudoku::{Candidate, Cells};

/// The choices are the candidates of a cell.
pub fn cell_forcing(position: &Position, findings: &mut Findings) -> Flow {
    let sources = position.blanks().into_iter().map(|cell| (Via::Cell, position.candidates(cell.into())));
    every_choice(position, sources, findings)
}

/// The choices are the places of a digit in a unit.
pub fn unit_forcing(position: &Position, findings: &mut Findings) -> Flow {
    let shape = position.shape();
    let sources = iproduct!(shape.units(), shape.digits())
        .map(|(unit, digit)| (Via::Unit(unit), position.among(shape.cells_of(unit), digit)));
    every_choice(position, sources, findings)
}

/// A source is a list of choices of which one is true. Reports the candidates that all its choices rule out,
/// shortest proof first.
fn every_choice(
    position: &Position,
    sources: impl Iterator<Item = (Via, Vec<Candidate>)>,
    findings: &mut Findings,
) -> Flow {
    let candidates = position.candidates(position.blanks()).into_iter().sorted_unstable().collect_vec();
    let implications =
        candidates.iter().map(|&start| Implications::new(position, Links::Any, start, true)).collect_vec();
    let branch_of = |choice: &Candidate| Some(&implications[candidates.binary_search(choice).ok()?]);
    let sources = sources
        // Two choices make an ordinary chain.
        .filter(|(_, choices)| choices.len() > 2)
        .map(|(via, choices)| (via, choices.iter().filter_map(branch_of).collect_vec()))
        .collect_vec();
    let mut useful = Vec::new();
    for ((source, (_, branches)), digit) in iproduct!(sources.iter().enumerate(), position.shape().digits()) {
        let ruled_out_by_all: Cells =
            branches.iter().fold(position.blanks(), |cells, branch| cells & branch.ruled_out(digit));
        for cell in ruled_out_by_all {
            let target = Candidate::new(cell, digit);
            let lengths = branches.iter().map(|branch| branch.facts[branch.index_of_false(target)].length);
            useful.push((lengths.map(usize::from).sum::<usize>(), source, target));
        }
    }
    useful.into_iter().sorted_unstable().try_for_each(|(length, source, target)| {
        let (source, branches) = &sources[source];
        findings.eliminate(length_surcharge(length - 2), vec![target], || Reason::Forcing {
            source: *source,
            branches: branches.iter().map(|branch| branch.chain_to(branch.index_of_false(target))).collect(),
        })
    })
}

/// Supposes each candidate in turn, and reports those that lead to a dead end, shortest proof first.
pub fn dynamic(position: &Position, findings: &mut Findings) -> Flow {
    let suppose = |start| Implications::new(position, Links::Dynamic, start, true);
    let refuted = position.candidates(position.blanks()).into_iter().filter_map(|start| {
        let implications = suppose(start);
        let dead_end = implications.dead_end?;
        Some((implications.facts_behind(dead_end).len(), start, dead_end))
    });
    refuted.sorted_by_key(|&(length, ..)| length).try_for_each(|(length, start, dead_end)| {
        // Mostly one step is wanted, so searching again costs less than keeping every search.
        findings.eliminate(length_surcharge(length), vec![start], || {
            let (claims, premises) = suppose(start).claims_behind(dead_end);
            Reason::Contradiction(Refutation { claims, dead_end, premises, lemmas: Vec::new() })
        })
    })
}
