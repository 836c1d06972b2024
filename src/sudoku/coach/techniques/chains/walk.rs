//! Supposes one node true or false, and follows the links from it.
//!
//! A true node makes false those that it clashes with. A false node may leave one member in a choice, which is then
//! true. The walk is breadth first, so the chain that leads to each fact is a shortest one.

use super::bits::{BitRows, each_in_word};
use super::graph::{LinkGraph, Nodes, why_they_clash};
use crate::sudoku::coach::claim::premises_among;
use crate::sudoku::coach::{Claim, Position, Refutation, Via};

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// It never changes digit.
    OneDigit,
    /// It goes from one two-candidate cell to the next.
    Pairs,
    /// Any link that is there in the position.
    Any,
    /// Also the strong links that appear on the way. A cell with 1, 2 and 3 has none at first, but once its 1 and
    /// its 2 are both found false, its 3 is true.
    Dynamic,
}

impl Links {
    pub fn allow_choice(self, via: Via) -> bool {
        match self {
            Self::OneDigit => via != Via::Cell,
            Self::Pairs => via == Via::Cell,
            Self::Any | Self::Dynamic => true,
        }
    }

    /// Whether a weak link may lead to another digit.
    pub fn allow_any_clash(self) -> bool {
        matches!(self, Self::Any | Self::Dynamic)
    }
}

/// That a node is true, or false, if the supposition is.
#[derive(Clone, Copy)]
pub struct Fact {
    pub node: usize,
    pub holds: bool,
    /// The number of facts on the chain that leads here, this one included.
    pub length: usize,
    /// The index of the fact before it on that chain.
    parent: usize,
    /// For a true fact: the choice in which it is the last member.
    pub last_in: Option<usize>,
}

/// The rows of [`LinkWalk::known`].
const FALSE: usize = 0;
const TRUE: usize = 1;

pub struct LinkWalk<'a> {
    position: &'a Position<'a>,
    graph: &'a LinkGraph,
    links: Links,
    /// In the order found. The first is the one supposed.
    pub facts: Vec<Fact>,
    /// A choice that has no member left. Only dynamic links can come to one, and the walk stops there.
    dead_end: Option<usize>,
    /// The nodes found false, and those found true.
    known: BitRows,
    /// For each node found false, the index of that fact.
    false_facts: Vec<usize>,
}

impl<'a> LinkWalk<'a> {
    pub fn new(position: &'a Position<'a>, graph: &'a LinkGraph, links: Links) -> Self {
        let count = graph.nodes.len();
        let (facts, known) = (Vec::with_capacity(count), BitRows::new(2, count));
        Self { position, graph, links, facts, dead_end: None, known, false_facts: vec![0; count] }
    }

    /// Forgets any earlier supposition. Making the same one again costs nothing.
    pub fn suppose(&mut self, node: usize, holds: bool) -> &Self {
        if self.facts.first().is_some_and(|first| (first.node, first.holds) == (node, holds)) {
            return self;
        }
        self.facts.clear();
        self.dead_end = None;
        self.known.row_mut(FALSE).fill(0);
        self.known.row_mut(TRUE).fill(0);
        self.add(Fact { node, holds, length: 1, parent: 0, last_in: None });
        let mut next = 0;
        while self.dead_end.is_none() && next < self.facts.len() {
            if self.facts[next].holds {
                self.rule_out_clashes(next);
            } else {
                self.take_last_members(next);
            }
            next += 1;
        }
        self
    }

    #[inline]
    fn add(&mut self, fact: Fact) {
        self.known.set(if fact.holds { TRUE } else { FALSE }, fact.node, true);
        if !fact.holds {
            self.false_facts[fact.node] = self.facts.len();
        }
        self.facts.push(fact);
    }

    /// Follows up the true fact at this index.
    ///
    /// Among candidates it goes through the node's own cell, then the other digits, then its own digit. The order
    /// decides between chains that are equally short, and so the rating of a dynamic chain.
    fn rule_out_clashes(&mut self, parent: usize) {
        let (graph, shape, node) = (self.graph, self.position.shape(), self.facts[parent].node);
        if graph.kind != Nodes::Candidates {
            return self.rule_out_among(graph.clashes.row(node), parent);
        }
        let own = graph.nodes[node].candidate();
        if self.links.allow_any_clash() {
            self.rule_out_among(graph.by_cell.row(shape.index_of(own.cell)), parent);
            // Only a clue lets a digit clash with another digit in another cell.
            if !shape.clues().is_empty() {
                for digit in shape.digits() - own.digit {
                    self.rule_out_among(graph.by_digit.row(digit.index()), parent);
                }
            }
        }
        self.rule_out_among(graph.by_digit.row(own.digit.index()), parent);
    }

    fn rule_out_among(&mut self, nodes: &[u64], parent: usize) {
        let (graph, Fact { node, length, .. }) = (self.graph, self.facts[parent]);
        for (index, (clashes, nodes)) in graph.clashes.row(node).iter().zip(nodes).enumerate() {
            each_in_word(index, clashes & nodes & !self.known.row(FALSE)[index], |node| {
                self.add(Fact { node, holds: false, length: length + 1, parent, last_in: None });
            });
        }
    }

    /// Follows up the false fact at this index.
    fn take_last_members(&mut self, parent: usize) {
        let (graph, Fact { node: fallen, length, .. }) = (self.graph, self.facts[parent]);
        for &choice in graph.choices_of(fallen) {
            let last = match *graph.members_of(choice) {
                ref members if self.links == Links::Dynamic => {
                    let mut left = members.iter().filter(|&&node| !self.known.contains(FALSE, node));
                    let Some(&first) = left.next() else {
                        self.dead_end.get_or_insert(choice);
                        continue;
                    };
                    left.next().is_none().then_some(first)
                }
                [a, b] if self.links.allow_choice(graph.choices[choice].via) => {
                    Some(if a == fallen { b } else { a })
                }
                _ => None,
            };
            if let Some(node) = last.filter(|&node| !self.known.contains(TRUE, node)) {
                self.add(Fact { node, holds: true, length: length + 1, parent, last_in: Some(choice) });
            }
        }
    }

    /// The index of the fact that a node is false. It must have been found so.
    pub fn index_of_false(&self, node: usize) -> usize {
        self.false_facts[node]
    }

    /// The indices of the facts on the chain from this one back to the supposition.
    pub fn way_back(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&at| (at > 0).then(|| self.facts[at].parent))
    }

    /// The claims from the supposition to the fact at this index, each resting on the one before.
    pub fn chain_to(&self, index: usize) -> Vec<Claim> {
        let mut claims = Vec::new();
        for at in self.way_back(index) {
            claims.push(self.claim(at, self.facts[at].length.checked_sub(2).into_iter().collect()));
        }
        claims.reverse();
        claims
    }

    /// The indices of all the facts that the dead end rests on, in the order found. `None` if there is no dead end.
    pub fn facts_behind_dead_end(&self) -> Option<Vec<usize>> {
        let mut is_needed = vec![false; self.facts.len()];
        self.causes(self.dead_end?, None).for_each(|cause| is_needed[cause] = true);
        for (index, fact) in self.facts.iter().enumerate().rev() {
            match fact.last_in {
                _ if !is_needed[index] => {}
                Some(choice) => {
                    self.causes(choice, Some(fact.node)).for_each(|cause| is_needed[cause] = true)
                }
                None => is_needed[fact.parent] = true,
            }
        }
        Some((0..self.facts.len()).filter(|&index| is_needed[index]).collect())
    }

    /// The digits placed on the way to the dead end, if there is one.
    pub fn refutation(&self) -> Option<Refutation> {
        let (dead_end, mut placed) = (self.dead_end?, self.facts_behind_dead_end()?);
        placed.retain(|&index| self.facts[index].holds);
        // A false fact gets no claim of its own. The premise is the true fact that ruled it out.
        let premises = |choice: usize, left: Option<usize>| {
            let causes: Vec<usize> =
                self.causes(choice, left).map(|cause| self.facts[cause].parent).collect();
            premises_among(&placed, &causes)
        };
        let mut claims = Vec::new();
        for &index in &placed {
            let Fact { node, last_in, .. } = self.facts[index];
            claims.push(
                self.claim(index, last_in.map_or_else(Vec::new, |choice| premises(choice, Some(node)))),
            );
        }
        let premises = premises(dead_end, None);
        Some(Refutation { claims, dead_end: self.graph.dead_end(dead_end), premises, lemmas: Vec::new() })
    }

    /// The indices of the facts that make the members of a choice false, all but the one that is `left`.
    fn causes(&self, choice: usize, left: Option<usize>) -> impl Iterator<Item = usize> {
        let fallen = self.graph.members_of(choice).iter().filter(move |&&node| Some(node) != left);
        fallen.map(|&node| self.index_of_false(node))
    }

    fn claim(&self, index: usize, premises: Vec<usize>) -> Claim {
        let (nodes, Fact { node, holds, parent, last_in, .. }) = (&self.graph.nodes, self.facts[index]);
        let via = match last_in {
            _ if index == 0 => None,
            Some(choice) => Some(self.graph.choices[choice].via),
            None => why_they_clash(self.position, &nodes[self.facts[parent].node], &nodes[node]),
        };
        Claim { cells: nodes[node].cells, digit: nodes[node].digit, holds, via, premises }
    }
}
