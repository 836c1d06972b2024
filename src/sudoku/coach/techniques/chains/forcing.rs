//! Forcing chains: whichever digit a cell takes, or whichever place a digit takes in a unit, a chain rules out the
//! same candidate. And dynamic chains: one candidate, followed through, leaves a cell or a unit with no choice.

use std::ops::ControlFlow::Continue;

use super::graph::{LinkGraph, PackedGraph, with_enough_words};
use super::lemmas::Lemmas;
use super::length_surcharge;
use super::reach::{Length, ruled_out};
use super::trial::TrialState;
use super::walk::{LinkWalk, Links};
use crate::sorting::sorted;
use crate::sudoku::coach::{Findings, Flow, Position, Reason, Via};

/// The choices are the candidates of a cell.
pub fn cell_forcing(position: &Position, findings: &mut Findings) -> Flow {
    every_member(position, |via| via == Via::Cell, findings)
}

/// The choices are the places of a digit in a unit.
pub fn unit_forcing(position: &Position, findings: &mut Findings) -> Flow {
    every_member(position, |via| via != Via::Cell, findings)
}

/// Reports the candidates that all the members of a choice rule out, shortest proof first.
fn every_member(position: &Position, is_wanted: fn(Via) -> bool, findings: &mut Findings) -> Flow {
    let graph = position.graph();
    let (mut walk, mut measured) = (LinkWalk::new(position, graph, Links::Any), Vec::new());
    for (target, choices) in
        with_enough_words!(graph, choices_against(graph, is_wanted)).into_iter().enumerate()
    {
        for choice in choices {
            // A chain is as long backwards, so one walk from the target measures all its branches.
            let walk = walk.suppose(target, true);
            let branches =
                graph.members_of(choice).iter().map(|&member| walk.facts[walk.index_of_false(member)]);
            measured.push([branches.map(|end| end.length).sum(), choice, target]);
        }
    }
    for [length, choice, target] in sorted(measured) {
        findings.eliminate(length_surcharge(length - 2), vec![graph.nodes[target].candidate()], || {
            let mut branches = Vec::new();
            for &member in graph.members_of(choice) {
                let walk = walk.suppose(member, true);
                branches.push(walk.chain_to(walk.index_of_false(target)));
            }
            Reason::Forcing { source: graph.choices[choice].via, branches }
        })?;
    }
    Continue(())
}

/// For each node, the choices whose members all rule it out.
fn choices_against<const WORDS: usize>(graph: &LinkGraph, is_wanted: fn(Via) -> bool) -> Vec<Vec<usize>> {
    let packed = PackedGraph::<WORDS>::new(graph);
    let ruled_out_by = ruled_out(&packed, packed.all, Length::Any);
    let mut against = vec![Vec::new(); graph.nodes.len()];
    for (number, choice) in graph.choices.iter().enumerate() {
        // Two members make an ordinary chain.
        let members = graph.members_of(number);
        if members.len() > 2 && is_wanted(choice.via) {
            let targets = members.iter().fold(packed.all, |targets, &member| targets & ruled_out_by[member]);
            targets.each(|target| against[target].push(number));
        }
    }
    against
}

/// Reports the candidates that lead to a dead end by singles alone, shortest proof first.
pub fn dynamic(position: &Position, findings: &mut Findings) -> Flow {
    let graph = position.graph();
    let (mut walk, mut measured) = (LinkWalk::new(position, graph, Links::Dynamic), Vec::new());
    for start in refuted_by_singles(graph) {
        if let Some(facts) = walk.suppose(start, true).facts_behind_dead_end() {
            measured.push([facts.len(), graph.nodes[start].digit.index(), start]);
        }
    }
    for [length, _, start] in sorted(measured) {
        // The caller usually wants only the first step, so walking again costs less than keeping every walk.
        if let Some(refutation) = walk.suppose(start, true).refutation() {
            let eliminated = vec![graph.nodes[start].candidate()];
            findings.eliminate(length_surcharge(length), eliminated, || Reason::Contradiction(refutation))?;
        }
    }
    Continue(())
}

/// The candidates that come to a dead end by singles alone. A trial finds them much sooner than a walk does, but its
/// way there may not be the shortest, so it only chooses the candidates to walk from.
pub(super) fn refuted_by_singles(graph: &LinkGraph) -> Vec<usize> {
    fn refuted<const WORDS: usize>(graph: &LinkGraph) -> Vec<usize> {
        let packed = &PackedGraph::<WORDS>::new(graph);
        Lemmas::None.refutable(packed, TrialState::of(packed)).into_iter().collect()
    }
    with_enough_words!(graph, refuted(graph))
}
