//! Forcing chains: every choice in a cell or a unit rules out the same candidate; or one candidate, followed
//! through, leaves a cell or a unit with no choice.

use itertools::Itertools;

use super::graph::{Graph, with_graph};
use super::implications::{Implications, Links};
use super::lemmas::Lemmas;
use super::length::length_surcharge;
use super::reach::{Length, ruled_out};
use super::trial::State;
use crate::sudoku::Candidate;
use crate::sudoku::coach::claim::{Refutation, Via};
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::position::Position;
use crate::sudoku::coach::step::Reason;

/// The choices are the candidates of a cell.
pub fn cell_forcing(position: &Position, findings: &mut Findings) -> Flow {
    with_graph!(position, |graph| every_choice(graph, position, |via| via == Via::Cell, findings))
}

/// The choices are the places of a digit in a unit.
pub fn unit_forcing(position: &Position, findings: &mut Findings) -> Flow {
    with_graph!(position, |graph| every_choice(graph, position, |via| via != Via::Cell, findings))
}

/// A candidate that every member of a choice rules out, by their indices in the graph.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Forced {
    target: usize,
    choice: usize,
}

/// The same with the length of all its branches together. The shortest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Measured {
    length: usize,
    choice: usize,
    target: Candidate,
}

/// Reports the candidates that all the members of a choice rule out, shortest proof first.
fn every_choice<const WORDS: usize>(
    graph: &Graph<WORDS>,
    position: &Position,
    is_wanted: fn(Via) -> bool,
    findings: &mut Findings,
) -> Flow {
    let suppose = |number: usize| Implications::if_true(position, Links::Any, graph.candidates[number]);
    let mut measured = Vec::new();
    for same_target in forced(graph, is_wanted).chunk_by(|one, next| one.target == next.target) {
        // A chain is as long backwards, so one search from the target measures all its branches.
        let backwards = suppose(same_target[0].target);
        for &Forced { target, choice } in same_target {
            let members = graph.members_of(&graph.choices[choice]);
            let length = members.map(|member| backwards.length_to_false(graph.candidates[member])).sum();
            measured.push(Measured { length, choice, target: graph.candidates[target] });
        }
    }
    measured.into_iter().sorted_unstable().try_for_each(|Measured { length, choice, target }| {
        let choice = &graph.choices[choice];
        let branches = graph.members_of(choice).map(suppose);
        findings.eliminate(length_surcharge(length - 2), vec![target], || Reason::Forcing {
            source: choice.via(),
            branches: branches.map(|branch| branch.chain_to(branch.index_of_false(target))).collect(),
        })
    })
}

/// In order of target.
fn forced<const WORDS: usize>(graph: &Graph<WORDS>, is_wanted: fn(Via) -> bool) -> Vec<Forced> {
    let all = graph.all();
    let ruled_out_by = ruled_out(graph, all, Length::Any);
    let mut forced = Vec::new();
    for (index, choice) in graph.choices.iter().enumerate() {
        // Two members make an ordinary chain.
        if choice.len() > 2 && is_wanted(choice.via()) {
            let targets =
                graph.members_of(choice).fold(all, |targets, member| targets & ruled_out_by[member]);
            targets.each(|target| forced.push(Forced { target, choice: index }));
        }
    }
    forced.sort_unstable();
    forced
}

/// Reports the candidates that lead to a dead end by singles alone, shortest proof first.
pub fn dynamic(position: &Position, findings: &mut Findings) -> Flow {
    let suppose = |start| Implications::if_true(position, Links::Dynamic, start);
    let refuted = with_graph!(position, |graph| refuted_by_singles(graph));
    let measured = refuted.into_iter().filter_map(|start| {
        let implications = suppose(start);
        let dead_end = implications.dead_end?;
        Some((implications.facts_behind(dead_end).len(), start, dead_end))
    });
    let mut sorted = measured.sorted_by_key(|&(length, start, _)| (length, start.digit, start.cell));
    sorted.try_for_each(|(length, start, dead_end)| {
        // Mostly one step is wanted, so searching again costs less than keeping every search.
        findings.eliminate(length_surcharge(length), vec![start], || {
            let (claims, premises) = suppose(start).claims_behind(dead_end);
            Reason::Contradiction(Refutation { claims, dead_end, premises, lemmas: Vec::new() })
        })
    })
}

fn refuted_by_singles<const WORDS: usize>(graph: &Graph<WORDS>) -> Vec<Candidate> {
    let refuted = Lemmas::None.refutable(graph, State::of(graph));
    refuted.into_iter().map(|number| graph.candidates[number]).collect()
}
