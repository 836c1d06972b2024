//! Chains whose links are strong and weak by turns, between single candidates. Only these count for a rating; hints
//! also use the chains of `grouped`.
//!
//! Take r1c1 {1,2}, r5c1 {2,3} and r5c5 {1,3}. If r1c1 is not 1, it is 2 (a strong link). Then r5c1 is not 2 (a weak
//! link), so it is 3; then r5c5 is not 3, so it is 1. One of the two ends is a 1, and r1c5, which sees both, is not.

use std::ops::ControlFlow::Continue;

use super::bits::Bits;
use super::graph::{LinkGraph, clashing_with_both, with_enough_words};
use super::length_surcharge;
use super::walk::{Fact, LinkWalk, Links};
use crate::sudoku::coach::{Findings, Flow, Position, Reason};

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

/// A place to look: some chains of this length and rating start from this node, and may eliminate something. The
/// easiest lead sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    surcharge: u8,
    length: usize,
    start: usize,
}

/// Walking from every node would be slow. So `each_lead` says where to look, and only those starts are walked.
fn chains(position: &Position, links: Links, open_surcharge: u8, findings: &mut Findings) -> Flow {
    let graph = position.graph();
    let (nodes, mut walk) = (&graph.nodes, LinkWalk::new(position, graph, links));
    let lead = |start: usize, end: usize, length| {
        // Sudoku Explainer rates a loop below an open chain. It has no cages, so a chain whose ends clash only
        // through a clue is rated as open.
        let is_plain_link = nodes[start].digit == nodes[end].digit || nodes[start].cells == nodes[end].cells;
        let is_loop = is_plain_link && graph.clashes.contains(start, end);
        let surcharge =
            if is_loop { length_surcharge(length - 2) } else { open_surcharge + length_surcharge(length) };
        Lead { surcharge, length, start }
    };
    let mut report = |wanted: Lead| {
        let (start, walk) = (wanted.start, walk.suppose(wanted.start, false));
        for (index, &Fact { node: end, length, .. }) in walk.facts.iter().enumerate() {
            let ends_fit =
                start <= end && (links.allow_any_clash() || nodes[start].digit == nodes[end].digit);
            if length == wanted.length && ends_fit && lead(start, end, length) == wanted {
                let eliminated = clashing_with_both(position, &nodes[start], &nodes[end]);
                findings.eliminate(wanted.surcharge, eliminated, || Reason::Chain(walk.chain_to(index)))?;
            }
        }
        Continue(())
    };
    with_enough_words!(graph, each_lead(graph, links, &lead, &mut report))
}

/// The chains from one node, while they can still get longer.
struct Growing<const WORDS: usize> {
    start: usize,
    /// All that is true if the start is false.
    reached: Bits<WORDS>,
    /// The part of that which only the longest chains reach.
    ends: Bits<WORDS>,
}

/// Grows the chains from all starts together, a strong link at a time, and reports each lead as soon as no
/// longer chain could be easier. So a search that wants one step seldom goes far.
fn each_lead<const WORDS: usize>(
    graph: &LinkGraph,
    links: Links,
    lead: &dyn Fn(usize, usize, usize) -> Lead,
    report: &mut dyn FnMut(Lead) -> Flow,
) -> Flow {
    // The nodes that have a strong link, and for each node those that are true if it is false.
    let (mut linked, mut partners) = (Bits::<WORDS>::NONE, vec![Bits::<WORDS>::NONE; graph.nodes.len()]);
    for (number, choice) in graph.choices.iter().enumerate() {
        if let &[a, b] = graph.members_of(number)
            && links.allow_choice(choice.via)
        {
            partners[a].insert(b);
            partners[b].insert(a);
            linked |= partners[a] | partners[b];
        }
    }
    let clashes = |node| graph.clashes.bits::<WORDS>(node);
    // Those that a chain from this node may end in, and that a weak link from it may lead to.
    let allowed = |from: usize| match links.allow_any_clash() {
        true => linked,
        false => linked & graph.by_digit.bits(graph.nodes[from].digit.index()),
    };
    // For each node, those that it makes true by a weak link and then a strong one.
    let (mut forced, mut growing) = (vec![Bits::NONE; partners.len()], Vec::new());
    for start in linked {
        (clashes(start) & allowed(start)).each(|fallen| forced[start] |= partners[fallen]);
        growing.push(Growing { start, reached: partners[start], ends: partners[start] });
    }
    let (mut leads, mut length) = (Vec::new(), 2);
    while !growing.is_empty() {
        length += 2;
        growing.retain_mut(|Growing { start, reached, ends }| {
            let mut further = Bits::NONE;
            ends.each(|end| further |= forced[end]);
            *ends = further - *reached;
            *reached |= further;
            let against_start = clashes(*start);
            (*ends & allowed(*start)).each(|end| {
                // A chain reads the same backwards, so one direction will do.
                if *start <= end && !(against_start & clashes(end)).is_empty() {
                    let found = lead(*start, end, length);
                    leads.extend((leads.last() != Some(&found)).then_some(found));
                }
            });
            !ends.is_empty()
        });
        leads.sort_unstable();
        leads.dedup();
        // A lead is ready if no longer chain could be rated lower. The lowest that one could get is the rating of a
        // loop with the next length.
        let ready =
            leads.partition_point(|lead| growing.is_empty() || lead.surcharge <= length_surcharge(length));
        leads.drain(..ready).try_for_each(&mut *report)?;
    }
    Continue(())
}
