//! The links of a position. Every chain is a path along them, and this is the one place that finds them.
//!
//! A *node* says that a digit is in a cell, or in one cell of a group. Two nodes may be linked in two ways:
//!
//! - A *weak link*, or *clash*: they are not both true. Two digits of one cell clash, as does one digit in two
//!   peers, and any two candidates that a clue forbids together.
//! - A *strong link*: they are not both false. A *choice* is some nodes of which one must be true, such as the
//!   candidates of a cell, or the places of a digit in a unit. A choice between two nodes is a strong link.
//!
//! Say that row 1 has its 5 in r1c1, r1c2 or r1c9. Between candidates, that is a choice of three. But r1c1 and r1c2
//! also make a group, and the group is strongly linked to r1c9. It clashes with the other 5s of box 1.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bits::{BitRows, Bits};
use super::checks::{Check, Checks};
use crate::sudoku::coach::techniques::sets::subsets;
use crate::sudoku::coach::{DeadEnd, Position, StrongLink, Via};
use crate::sudoku::{Candidate, Cells, Digit, MAX_SIDE, PerCell, Unit};

/// What the nodes of a graph are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nodes {
    /// Every candidate, in ascending order, with every choice.
    Candidates,
    /// The candidates and groups that have a strong link in a cell or a unit, with those links as the only choices.
    Groups,
    /// The same, and the links of almost locked sets: a set that lacks one of its digits holds each other one.
    GroupsAndSets,
}

/// That a digit is in one of these cells.
pub struct ChainNode {
    pub cells: Cells,
    pub digit: Digit,
    /// The cells that have this digit as a candidate and are peers of all the cells above.
    reach: Cells,
}

impl ChainNode {
    pub fn is_group(&self) -> bool {
        self.cells.single().is_none()
    }

    /// For a group, the one in its first cell.
    pub fn candidate(&self) -> Candidate {
        Candidate::new(self.cells.first().unwrap_or_default(), self.digit)
    }
}

pub struct Choice {
    pub via: Via,
    /// Where its nodes are listed in [`LinkGraph::members`].
    members: Range<usize>,
}

/// Nodes and choices go by their numbers, which are their indices here.
pub struct LinkGraph {
    pub kind: Nodes,
    pub nodes: Vec<ChainNode>,
    /// Those of the cells come first, then those of each unit. None is empty.
    pub choices: Vec<Choice>,
    /// For each node, those that it clashes with.
    pub clashes: BitRows,
    /// For each digit, its nodes.
    pub by_digit: BitRows,
    /// For each cell in reading order, the nodes that are in that cell alone.
    pub by_cell: BitRows,
    /// The nodes of each choice, one choice after another.
    members: Vec<usize>,
    /// The choices of each node, one node after another, and where each node's are listed.
    memberships: Vec<usize>,
    membership_ranges: Vec<Range<usize>>,
}

impl LinkGraph {
    /// A position keeps its graph of candidates: see [`Position::graph`].
    pub fn new(position: &Position, kind: Nodes) -> Self {
        let mut builder = GraphBuilder::new(position);
        match kind {
            Nodes::Candidates => builder.add_candidates(),
            Nodes::Groups | Nodes::GroupsAndSets => builder.add_groups(),
        }
        if kind == Nodes::GroupsAndSets {
            builder.add_sets();
        }
        let GraphBuilder { nodes, choices, members, .. } = builder;
        let (count, side) = (nodes.len(), position.shape().side());
        let mut graph = Self {
            kind,
            clashes: BitRows::new(count, count),
            by_digit: BitRows::new(side, count),
            by_cell: BitRows::new(side * side, count),
            memberships: vec![0; members.len()],
            membership_ranges: vec![0..0; count],
            nodes,
            choices,
            members,
        };
        graph.list_memberships();
        for (number, node) in graph.nodes.iter().enumerate() {
            graph.by_digit.set(node.digit.index(), number, true);
            if let Some(cell) = node.cells.single() {
                graph.by_cell.set(position.shape().index_of(cell), number, true);
            }
        }
        graph.add_clashes_of_candidates(position);
        graph.add_clashes_of_groups(position);
        graph
    }

    fn list_memberships(&mut self) {
        let (ranges, mut listed) = (&mut self.membership_ranges, 0);
        // First count each node's choices, which says where its list starts.
        self.members.iter().for_each(|&node| ranges[node].end += 1);
        for range in ranges.iter_mut() {
            (*range, listed) = (listed..listed, listed + range.end);
        }
        for (number, choice) in self.choices.iter().enumerate() {
            for &node in &self.members[choice.members.clone()] {
                self.memberships[ranges[node].end] = number;
                ranges[node].end += 1;
            }
        }
    }

    fn add_clashes_of_candidates(&mut self, position: &Position) {
        let (shape, Self { nodes, clashes, by_digit, by_cell, .. }) = (position.shape(), self);
        let mut in_peers = vec![0; nodes.len().div_ceil(64)];
        for cell in position.blanks() {
            in_peers.fill(0);
            for peer in shape.peers(cell) & position.blanks() {
                in_peers
                    .iter_mut()
                    .zip(by_cell.row(shape.index_of(peer)))
                    .for_each(|(all, more)| *all |= more);
            }
            let in_cell = by_cell.row(shape.index_of(cell));
            by_cell.each(shape.index_of(cell), |node| {
                let of_digit = by_digit.row(nodes[node].digit.index());
                for (index, word) in clashes.row_mut(node).iter_mut().enumerate() {
                    *word = in_cell[index] | (in_peers[index] & of_digit[index]);
                }
                clashes.set(node, node, false);
            });
        }
        for (candidate, excluded) in position.clue_clashes() {
            by_cell.each(shape.index_of(candidate.cell), |node| {
                if nodes[node].digit == candidate.digit {
                    by_cell.each(shape.index_of(excluded.cell), |other| {
                        if excluded.digits.contains(nodes[other].digit) {
                            clashes.set(node, other, true);
                        }
                    });
                }
            });
        }
    }

    /// A group clashes only with nodes of its own digit, and only if a single unit or clue holds them both, so that a
    /// hint can name it.
    fn add_clashes_of_groups(&mut self, position: &Position) {
        for (number, group) in self.nodes.iter().enumerate().filter(|(_, node)| node.is_group()) {
            self.by_digit.each(group.digit.index(), |other| {
                let node = &self.nodes[other];
                if node.cells.within(group.reach) && why_they_clash(position, group, node).is_some() {
                    self.clashes.set(number, other, true);
                    self.clashes.set(other, number, true);
                }
            });
        }
    }

    #[inline]
    pub fn members_of(&self, choice: usize) -> &[usize] {
        &self.members[self.choices[choice].members.clone()]
    }

    /// The choices that a node is a member of.
    #[inline]
    pub fn choices_of(&self, node: usize) -> &[usize] {
        &self.memberships[self.membership_ranges[node].clone()]
    }

    /// What it means that a choice between candidates has no member left.
    pub fn dead_end(&self, choice: usize) -> DeadEnd {
        let Candidate { cell, digit } = self.nodes[self.members_of(choice)[0]].candidate();
        match self.choices[choice].via {
            Via::Unit(unit) => DeadEnd::NoPlace(unit, digit),
            _ => DeadEnd::NoDigit(cell),
        }
    }
}

/// Gathers the nodes and the choices of a graph.
struct GraphBuilder<'a> {
    position: &'a Position<'a>,
    nodes: Vec<ChainNode>,
    choices: Vec<Choice>,
    members: Vec<usize>,
    // `link` meets the same node, and the same link, many times.
    numbers: FxHashMap<(Cells, Digit), usize>,
    linked: FxHashSet<(usize, usize)>,
}

impl<'a> GraphBuilder<'a> {
    fn new(position: &'a Position<'a>) -> Self {
        let (count, (numbers, linked)) = (position.candidate_count(), Default::default());
        let (choices, members) =
            (Vec::with_capacity(4 * position.blanks().len()), Vec::with_capacity(4 * count));
        Self { position, nodes: Vec::with_capacity(count), choices, members, numbers, linked }
    }

    fn add_candidates(&mut self) {
        let (position, shape) = (self.position, self.position.shape());
        let mut numbers = PerCell::filled([0u16; MAX_SIDE]);
        for cell in position.blanks() {
            for digit in position.digits(cell) {
                numbers[cell][digit.index()] = self.nodes.len() as u16;
                self.members.push(self.nodes.len());
                let reach = position.places(digit) & shape.peers(cell);
                self.nodes.push(ChainNode { cells: cell.into(), digit, reach });
            }
            self.end_choice(Via::Cell);
        }
        for unit in shape.units() {
            for digit in shape.digits() {
                for cell in position.places_in(unit, digit) {
                    self.members.push(numbers[cell][digit.index()].into());
                }
                self.end_choice(Via::Unit(unit));
            }
        }
    }

    fn add_groups(&mut self) {
        let (position, shape) = (self.position, self.position.shape());
        for cell in position.pairs() {
            self.link_digits(cell.into(), Via::Cell);
        }
        for unit in shape.units() {
            for digit in shape.digits() {
                let places = position.places_in(unit, digit);
                let crossing = places.into_iter().flat_map(|place| shape.units_of(place));
                let cuts =
                    crossing.map(|&other| shape.cells_of(other)).chain(places.first().map(Cells::from));
                for StrongLink { near, far, .. } in strong_links(position, unit, digit, cuts) {
                    self.link([(near, digit), (far, digit)], Via::Unit(unit));
                }
            }
        }
    }

    fn add_sets(&mut self) {
        let position = self.position;
        let sets: Vec<_> = position.shape().units().flat_map(|unit| subsets(position, unit, 1)).collect();
        for size in 2..=position.shape().side() {
            for set in sets.iter().filter(|set| set.cells.len() == size) {
                self.link_digits(set.cells, Via::AlmostLocked(set.cells));
            }
        }
    }

    /// Links each pair of digits of an almost locked set: some cells with one more digit than there are cells. Only
    /// one digit can be left out, so of any two, at least one is there.
    fn link_digits(&mut self, cells: Cells, via: Via) {
        let position = self.position;
        let mut later = position.digits_in(cells);
        for first in later {
            later = later - first;
            for second in later {
                self.link([first, second].map(|digit| (position.places(digit) & cells, digit)), via);
            }
        }
    }

    /// Of two strong links between the same nodes, the first is kept.
    fn link(&mut self, ends: [(Cells, Digit); 2], via: Via) {
        let [a, b] = ends.map(|(cells, digit)| {
            *self.numbers.entry((cells, digit)).or_insert_with(|| {
                let reach = self.position.places(digit) & self.position.shape().common_peers(cells);
                self.nodes.push(ChainNode { cells, digit, reach });
                self.nodes.len() - 1
            })
        });
        if self.linked.insert((a.min(b), a.max(b))) {
            self.members.extend([a, b]);
            self.end_choice(via);
        }
    }

    /// Makes a choice of the members that were listed since the last one, if any were.
    fn end_choice(&mut self, via: Via) {
        let members = self.choices.last().map_or(0, |last| last.members.end)..self.members.len();
        if !members.is_empty() {
            self.choices.push(Choice { via, members });
        }
    }
}

/// The strong links of a digit in a unit. Two places make one link. With more, each of the `cuts` is tried: the
/// places inside it make one end and the others the other, provided that each end lies where two units cross.
pub fn strong_links(
    position: &Position,
    unit: Unit,
    digit: Digit,
    cuts: impl IntoIterator<Item = Cells>,
) -> Vec<StrongLink> {
    let (shape, places) = (position.shape(), position.places_in(unit, digit));
    let mut links: Vec<StrongLink> = Vec::new();
    let Some(first) = places.first().filter(|_| places.single().is_none()) else { return links };
    if (places - first).single().is_some() {
        return vec![StrongLink { unit, near: first.into(), far: places - first }];
    }
    for cut in cuts {
        let (near, far) = (places & cut, places - cut);
        let is_new = || links.iter().all(|known| known.near != near && known.far != near);
        if !near.is_empty() && shape.is_in_a_crossing(far) && shape.is_in_a_crossing(near) && is_new() {
            links.push(StrongLink { unit, near, far });
        }
    }
    links
}

/// The rule behind a weak link, if there is one between these nodes.
pub fn why_they_clash(position: &Position, a: &ChainNode, b: &ChainNode) -> Option<Via> {
    let shape = position.shape();
    if a.digit == b.digit && b.cells.within(a.reach) {
        let unit = shape.units_holding(a.cells | b.cells).next();
        unit.map(Via::Unit).or_else(|| shape.clue_between(a.cells, b.cells).map(Via::Peers))
    } else if a.is_group() || b.is_group() {
        None
    } else if a.cells == b.cells {
        (a.digit != b.digit).then_some(Via::Cell)
    } else {
        position.clue_forbidding(a.candidate(), b.candidate()).map(Via::Clue)
    }
}

/// The candidates that are false whichever of two nodes is true, because they share its cell or see its digit.
pub fn clashing_with_both(position: &Position, a: &ChainNode, b: &ChainNode) -> Vec<Candidate> {
    if a.cells == b.cells && !a.is_group() {
        return position.among(a.cells, position.shape().digits() - a.digit - b.digit);
    }
    if a.digit == b.digit {
        return position.among(a.reach & b.reach, a.digit);
    }
    // The digits differ. If one node's cell sees the other node, it cannot hold the other's digit: either it holds
    // its own, or it sees the other's.
    let mut candidates = Vec::new();
    for (own, other) in [(a, b), (b, a)] {
        if own.cells.within(other.reach) && !own.is_group() {
            candidates.push(Candidate::new(own.candidate().cell, other.digit));
        }
    }
    candidates
}

/// A graph of candidates with its sets in `WORDS` words each, for the searches that work on whole sets. A hard 9×9
/// position has about 250 candidates, so four words will do.
pub struct PackedGraph<'a, const WORDS: usize> {
    pub links: &'a LinkGraph,
    pub all: Bits<WORDS>,
    /// For each node, those that it clashes with.
    pub clashes: Vec<Bits<WORDS>>,
    /// For each choice, its members.
    pub choices: Vec<Bits<WORDS>>,
    /// What a trial checks, if any, and for each node those that it has a part in.
    pub checks: Vec<Check<'a, WORDS>>,
    pub checks_of: Vec<Checks>,
}

impl<'a, const WORDS: usize> PackedGraph<'a, WORDS> {
    pub fn new(links: &'a LinkGraph) -> Self {
        let (nodes, choices) = (0..links.nodes.len(), 0..links.choices.len());
        let clashes = nodes.clone().map(|node| links.clashes.bits(node)).collect();
        let choices = choices.map(|choice| links.members_of(choice).iter().copied().collect()).collect();
        Self { links, all: nodes.collect(), clashes, choices, checks: Vec::new(), checks_of: Vec::new() }
    }

    pub fn with_checks(self, checks: Vec<Check<'a, WORDS>>) -> Self {
        let checks_of =
            |node| (0..checks.len()).filter(|&index| checks[index].members.contains(node)).collect();
        Self { checks_of: self.all.into_iter().map(checks_of).collect(), checks, ..self }
    }
}

/// Calls a function that is generic over the number of words, with enough of them for the nodes of a graph.
macro_rules! with_enough_words {
    ($graph:expr, $function:ident($($argument:expr),*)) => {
        match $graph.nodes.len() {
            0..=256 => $function::<4>($($argument),*),
            257..=512 => $function::<8>($($argument),*),
            _ => $function::<64>($($argument),*),
        }
    };
}
pub(super) use with_enough_words;
