//! Alternating chains as players know them: through groups and almost locked sets, and closed into loops.
//!
//! If a chain's last node clashes with its first, it is a *loop*, and each claim implies all the others. So
//! of the two nodes of any weak link exactly one is true, and each such link eliminates as the ends do.

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::length::length_surcharge;
use super::network::{Network, Node};
use crate::sudoku::coach::claim::{Claim, Via};
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::position::Position;
use crate::sudoku::coach::step::Reason;
use crate::sudoku::{Candidate, Cells, Digits};

/// The tenths that a group adds.
const GROUP: u8 = 1;
/// A chain through almost locked sets adds this many tenths, and comes after every other.
const WITH_SETS: u8 = 6;
/// All stay easier than a forcing chain.
const MOST_SURCHARGE: u8 = 9;

/// Reports the easiest chain for each result that chains can give.
pub fn grouped(position: &Position, findings: &mut Findings) -> Flow {
    let (mut network, mut results) = (Network::new(position), HashSet::new());
    report(position, &network, 0..=WITH_SETS, &mut results, findings)?;
    network.add_sets();
    report(position, &network, WITH_SETS..=MOST_SURCHARGE, &mut results, findings)
}

/// The ends of a chain that may eliminate something. The easiest sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Useful {
    surcharge: u8,
    length: usize,
    start: usize,
    end: usize,
    is_loop: bool,
}

/// A chain's surcharge starts from the lowest of `surcharges`, and stops at the highest. The `results` are
/// those reported already.
fn report(
    position: &Position,
    network: &Network,
    surcharges: RangeInclusive<u8>,
    results: &mut HashSet<Vec<Candidate>>,
    findings: &mut Findings,
) -> Flow {
    let (nodes, mut search, mut useful) = (&network.nodes, Search::default(), Vec::new());
    for start in 0..nodes.len() {
        findings.proceed()?;
        // A chain reads the same backwards, so one direction will do. Two nodes are a single link.
        for end in search.ends_from(network, start).iter().filter(|end| start <= end.node && end.length > 2) {
            let is_loop = network.clash(start, end.node).is_some();
            if is_loop || clashing_with_both(position, &nodes[start], &nodes[end.node]).next().is_some() {
                let for_length = length_surcharge(if is_loop { end.length - 2 } else { end.length });
                let for_group = if end.has_group { GROUP } else { 0 };
                let surcharge = (surcharges.start() + for_length + for_group).min(*surcharges.end());
                useful.push(Useful { surcharge, length: end.length, start, end: end.node, is_loop });
            }
        }
    }
    useful.sort_unstable();
    for Useful { surcharge, start, end, is_loop, .. } in useful {
        let mut path = || search.path(network, start, end);
        let mut eliminated = match is_loop {
            true => around_loop(position, network, &path()),
            false => clashing_with_both(position, &nodes[start], &nodes[end]).collect(),
        };
        eliminated.sort_unstable();
        eliminated.dedup();
        if results.insert(eliminated.clone()) {
            let reason = if is_loop { Reason::Loop } else { Reason::Chain };
            findings.eliminate(surcharge, eliminated, || reason(network.claims(&path())))?;
        }
    }
    Continue(())
}

/// A node that is true if the start is false.
#[derive(Clone, Copy)]
struct End {
    node: usize,
    /// The false node that makes it true.
    fallen: usize,
    /// The index of the end that makes `fallen` false, unless that is the start.
    previous: Option<usize>,
    /// The nodes on the way, both ends included.
    length: usize,
    has_group: bool,
}

/// Finds shortest chains, breadth first.
#[derive(Default)]
struct Search {
    start: Option<usize>,
    ends: Vec<End>,
}

impl Search {
    /// The ends of the latest start are kept, so asking for it again costs nothing.
    fn ends_from(&mut self, network: &Network, start: usize) -> &[End] {
        if self.start.replace(start) == Some(start) {
            return &self.ends;
        }
        let (nodes, ends) = (&network.nodes, &mut self.ends);
        let (mut is_true, mut is_false) = (vec![false; nodes.len()], vec![false; nodes.len()]);
        let is_group = |node: usize| nodes[node].cells.single().is_none();
        let mut rule_out = |fallen: usize, by: Option<usize>, ends: &mut Vec<End>| {
            if std::mem::replace(&mut is_false[fallen], true) {
                return;
            }
            let (length, had_group) = by.map_or((0, false), |by| (ends[by].length, ends[by].has_group));
            for &(node, _) in &nodes[fallen].strong {
                if !std::mem::replace(&mut is_true[node], true) {
                    let has_group = had_group || is_group(fallen) || is_group(node);
                    ends.push(End { node, fallen, previous: by, length: length + 2, has_group });
                }
            }
        };
        ends.clear();
        rule_out(start, None, ends);
        let mut next = 0;
        while let Some(&End { node, .. }) = ends.get(next) {
            nodes[node].weak.iter().for_each(|&fallen| rule_out(fallen, Some(next), ends));
            next += 1;
        }
        ends
    }

    /// The nodes of the shortest chain between these two.
    fn path(&mut self, network: &Network, start: usize, end: usize) -> Vec<usize> {
        let ends = self.ends_from(network, start);
        let last = ends.iter().find(|found| found.node == end);
        let backwards = std::iter::successors(last, |end| end.previous.map(|before| &ends[before]));
        let mut path = backwards.flat_map(|end| [end.node, end.fallen]).collect_vec();
        path.reverse();
        path
    }
}

/// The candidates that are false whichever of two nodes is true.
fn clashing_with_both(position: &Position, a: &Node, b: &Node) -> impl Iterator<Item = Candidate> + use<> {
    let crossed = |own: &Node, other: &Node| match own.cells.single() {
        Some(cell) if other.reach.contains(cell) => (own.cells, other.digit.into()),
        _ => (Cells::NONE, Digits::NONE),
    };
    let parts = match a.cells.single() {
        Some(cell) if a.cells == b.cells => {
            [(a.cells, position.digits(cell) - a.digit - b.digit), Default::default()]
        }
        _ if a.digit == b.digit => [(a.reach & b.reach, a.digit.into()), Default::default()],
        _ => [crossed(a, b), crossed(b, a)],
    };
    let parts = parts.into_iter().filter(|(cells, _)| !cells.is_empty());
    parts
        .flat_map(|(cells, digits)| cells.into_iter().cartesian_product(digits))
        .map(|(cell, digit)| Candidate::new(cell, digit))
}

/// What the weak links of a loop eliminate, and its almost locked sets with the digits that they must hold.
fn around_loop(position: &Position, network: &Network, path: &[usize]) -> Vec<Candidate> {
    let nodes = path.iter().map(|&index| &network.nodes[index]);
    let weak_links = nodes.cycle().skip(1).take(path.len()).tuples();
    let mut eliminated = weak_links.flat_map(|(a, b)| clashing_with_both(position, a, b)).collect_vec();
    for (lacked, Claim { digit: held, via, .. }) in network.claims(path).into_iter().tuples() {
        if let Some(Via::AlmostLocked(cells)) = via {
            let digits: Digits = cells.into_iter().map(|cell| position.digits(cell)).collect();
            for digit in digits - lacked.digit - held {
                let seen = position.shape().common_peers(cells & position.places(digit));
                eliminated.extend(position.among(seen, digit));
            }
        }
    }
    eliminated
}
