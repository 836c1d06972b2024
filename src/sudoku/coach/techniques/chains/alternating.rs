//! Chains whose links are strong and weak by turns. A strong link says that if one candidate is false the
//! next is true; a weak link, that if one is true the next is false. So if the chain's first candidate is
//! false its last is true: one of the two ends holds, and a candidate that clashes with both is false.

use std::collections::BTreeSet;
use std::ops::ControlFlow::Continue;

use itertools::Itertools;

use super::bits::Bits;
use super::graph::{Graph, with_graph};
use super::implications::{Implications, Links};
use super::length::length_surcharge;
use crate::sudoku::coach::claim::Via;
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

/// The chains from one start that are alike in length and rating. They sort easiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    surcharge: u8,
    length: usize,
    start: Candidate,
}

fn chains(position: &Position, links: Links, open_surcharge: u8, findings: &mut Findings) -> Flow {
    let lead = |start: Candidate, end: Candidate, length| {
        let is_loop = if start.digit == end.digit {
            position.shape().peers(start.cell).contains(end.cell)
        } else {
            start.cell == end.cell
        };
        let surcharge =
            if is_loop { length_surcharge(length - 2) } else { open_surcharge + length_surcharge(length) };
        Lead { surcharge, length, start }
    };
    let mut report = |wanted: Lead| {
        let implications = Implications::if_false(position, links, wanted.start);
        for (index, fact) in implications.facts.iter().enumerate() {
            let (start, end) = (wanted.start, fact.candidate);
            let ends_fit = start <= end && (links == Links::Any || start.digit == end.digit);
            if ends_fit
                && lead(start, end, wanted.length) == wanted
                && usize::from(fact.length) == wanted.length
            {
                let reason = || Reason::Chain(implications.chain_to(index));
                findings.eliminate(wanted.surcharge, clashing_with_both(position, start, end), reason)?;
            }
        }
        Continue(())
    };
    with_graph!(position, |graph| each_lead(graph, links, &lead, &mut report))
}

/// The chains from one candidate, while they can still get longer.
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
    graph: &Graph<WORDS>,
    links: Links,
    lead: &dyn Fn(Candidate, Candidate, usize) -> Lead,
    report: &mut dyn FnMut(Lead) -> Flow,
) -> Flow {
    let all = graph.all();
    // Those that a chain from this candidate may end in, and that a weak link from it may lead to.
    let allowed = |from: usize| match links {
        Links::Any => all,
        _ => graph.by_digit[graph.candidates[from].digit.index()],
    };
    let (linked, partners) = strong_partners(graph, links);
    // For each candidate, those that it makes true by a weak link and then a strong one.
    let mut forced = vec![Bits::NONE; partners.len()];
    for from in linked {
        (graph.clashes[from] & linked & allowed(from)).each(|fallen| forced[from] |= partners[fallen]);
    }
    let first_link = |start| Growing { start, reached: partners[start], ends: partners[start] };
    let mut growing = linked.into_iter().map(first_link).collect_vec();
    let (mut leads, mut length) = (BTreeSet::new(), 2);
    while !growing.is_empty() {
        length += 2;
        growing.retain_mut(|Growing { start, reached, ends }| {
            let mut further = Bits::NONE;
            ends.each(|end| further |= forced[end]);
            *ends = further - *reached;
            *reached |= further;
            (*ends & allowed(*start)).each(|end| {
                // A chain reads the same backwards, so one direction will do.
                if *start <= end && !(graph.clashes[*start] & graph.clashes[end]).is_empty() {
                    leads.insert(lead(graph.candidates[*start], graph.candidates[end], length));
                }
            });
            !ends.is_empty()
        });
        // The easiest of the longer chains would be a loop.
        while let Some(&easiest) = leads.first().filter(|lead| lead.surcharge <= length_surcharge(length)) {
            leads.pop_first();
            report(easiest)?;
        }
    }
    leads.into_iter().try_for_each(report)
}

/// The candidates that have a strong link, and for each candidate those that are true if it is false.
fn strong_partners<const WORDS: usize>(
    graph: &Graph<WORDS>,
    links: Links,
) -> (Bits<WORDS>, Vec<Bits<WORDS>>) {
    let (mut linked, mut partners) = (Bits::NONE, vec![Bits::NONE; graph.candidates.len()]);
    let is_allowed = |via| match links {
        Links::OneDigit => via != Via::Cell,
        Links::Pairs => via == Via::Cell,
        Links::Any | Links::Dynamic => true,
    };
    for choice in graph.choices.iter().filter(|choice| choice.len() == 2 && is_allowed(choice.via())) {
        if let Some((a, b)) = graph.members_of(choice).next_tuple() {
            linked |= choice.members;
            partners[a].insert(b);
            partners[b].insert(a);
        }
    }
    (linked, partners)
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
