//! Alternating chains as players know them: through groups and almost locked sets, and closed into loops.
//!
//! If a chain's last node clashes with its first, it is a *loop*. The same links can then be read as a chain that
//! starts after any weak link and ends before it. So each weak link eliminates as the two ends of a chain do.

use std::ops::ControlFlow::Continue;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::graph::{LinkGraph, Nodes, clashing_with_both};
use super::length_surcharge;
use super::walk::{Fact, LinkWalk, Links};
use crate::sorting::{sorted, sorted_set};
use crate::sudoku::Candidate;
use crate::sudoku::coach::{Findings, Flow, Position, Reason, Via};

/// The tenths that a group adds.
const GROUP: u8 = 1;
/// A chain through almost locked sets adds this many tenths, and comes after every other.
const WITH_SETS: u8 = 6;
/// All stay easier than a forcing chain.
const MOST_SURCHARGE: u8 = 9;

/// Reports the easiest chain for each result that chains can give.
pub fn grouped(position: &Position, findings: &mut Findings) -> Flow {
    let results = &mut FxHashSet::default();
    report(position, Nodes::Groups, 0..=WITH_SETS, results, findings)?;
    report(position, Nodes::GroupsAndSets, WITH_SETS..=MOST_SURCHARGE, results, findings)
}

/// A chain that may eliminate something. The easiest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Useful {
    surcharge: u8,
    length: usize,
    start: usize,
    end: usize,
    /// The index of its last fact in the walk from its start.
    last_fact: usize,
}

/// A chain's surcharge starts from the lowest of `surcharges`, and stops at the highest. The `results` are
/// those reported already.
fn report(
    position: &Position,
    nodes: Nodes,
    surcharges: RangeInclusive<u8>,
    results: &mut FxHashSet<Vec<Candidate>>,
    findings: &mut Findings,
) -> Flow {
    let graph = &LinkGraph::new(position, nodes);
    let (nodes, mut walk, mut useful) =
        (&graph.nodes, LinkWalk::new(position, graph, Links::Any), Vec::new());
    for start in 0..nodes.len() {
        findings.proceed()?;
        let walk = walk.suppose(start, false);
        for (last_fact, &Fact { node: end, holds, length, .. }) in walk.facts.iter().enumerate() {
            // A chain reads the same backwards, so one direction will do. Two nodes are a single link.
            if !holds || end < start || length == 2 {
                continue;
            }
            let is_loop = graph.clashes.contains(start, end);
            if is_loop || !clashing_with_both(position, &nodes[start], &nodes[end]).is_empty() {
                let for_length = length_surcharge(if is_loop { length - 2 } else { length });
                let has_group = walk.way_back(last_fact).any(|at| nodes[walk.facts[at].node].is_group());
                let surcharge = surcharges.start() + for_length + if has_group { GROUP } else { 0 };
                useful.push(Useful {
                    surcharge: surcharge.min(*surcharges.end()),
                    length,
                    start,
                    end,
                    last_fact,
                });
            }
        }
    }
    for Useful { surcharge, start, end, last_fact, .. } in sorted(useful) {
        let is_loop = graph.clashes.contains(start, end);
        let mut eliminated = clashing_with_both(position, &nodes[start], &nodes[end]);
        if is_loop {
            eliminated.extend(along_loop(position, graph, walk.suppose(start, false), last_fact));
        }
        let eliminated = sorted_set(eliminated);
        if results.insert(eliminated.clone()) {
            let reason = if is_loop { Reason::Loop } else { Reason::Chain };
            findings.eliminate(surcharge, eliminated, || {
                reason(walk.suppose(start, false).chain_to(last_fact))
            })?;
        }
    }
    Continue(())
}

/// What a loop eliminates between its ends: by its weak links, and by its almost locked sets, which must hold
/// each digit that the loop does not use.
fn along_loop(position: &Position, graph: &LinkGraph, walk: &LinkWalk, last_fact: usize) -> Vec<Candidate> {
    let facts: Vec<Fact> = walk.way_back(last_fact).map(|at| walk.facts[at]).collect();
    let mut eliminated = Vec::new();
    for pair in facts.windows(2) {
        let (node, before) = (&graph.nodes[pair[0].node], &graph.nodes[pair[1].node]);
        match pair[0].last_in.map(|choice| graph.choices[choice].via) {
            None => eliminated.extend(clashing_with_both(position, before, node)),
            Some(Via::AlmostLocked(cells)) => {
                for digit in position.digits_in(cells) - before.digit - node.digit {
                    let seen = position.shape().common_peers(cells & position.places(digit));
                    eliminated.extend(position.among(seen, digit));
                }
            }
            Some(_) => {}
        }
    }
    eliminated
}
