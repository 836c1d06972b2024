//! The links of a position between *nodes*: single candidates, and groups of places for one digit.
//!
//! A group is true if the digit is in any of its cells. Say that row 1 has its 5 in r1c1, r1c2 or r1c9. The
//! first two make a group, strongly linked to r1c9; and a true group rules out the other 5s of its box.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use crate::sudoku::coach::claim::{Claim, Via};
use crate::sudoku::coach::position::Position;
use crate::sudoku::coach::techniques::sets::subsets;
use crate::sudoku::{Cells, Digit};

pub struct Node {
    pub cells: Cells,
    pub digit: Digit,
    /// The places of the digit that see all its cells.
    pub reach: Cells,
    /// If this node is false, these are true.
    pub strong: Vec<(usize, Via)>,
    /// If this node is true, these are false.
    pub weak: Vec<usize>,
}

pub struct Network<'a> {
    position: &'a Position<'a>,
    /// Only those that have a strong link.
    pub nodes: Vec<Node>,
    indices: HashMap<(Cells, Digit), usize>,
}

impl<'a> Network<'a> {
    /// With the strong links of cells and units.
    pub fn new(position: &'a Position<'a>) -> Self {
        let mut network = Self { position, nodes: Vec::new(), indices: HashMap::new() };
        let shape = position.shape();
        for cell in position.pairs() {
            for (a, b) in position.digits(cell).into_iter().tuple_combinations() {
                network.link((cell.into(), a), (cell.into(), b), Via::Cell);
            }
        }
        let is_node = |cells: Cells| shape.is_in_a_crossing(cells);
        for (unit, digit) in iproduct!(shape.units(), shape.digits()) {
            let places = position.places_in(unit, digit);
            let Some(first) = places.first() else { continue };
            // However the places part in two, one part is in a unit that crosses this one at some place.
            let crossing = places.into_iter().flat_map(|place| shape.units_of(place));
            let parts = crossing.map(|&other| places & shape.cells_of(other)).chain([first.into()]);
            for part in parts.filter(|&part| is_node(part) && is_node(places - part)) {
                network.link((part, digit), (places - part, digit), Via::Unit(unit));
            }
        }
        network.add_weak_links(0);
        network
    }

    /// Adds the strong links of almost locked sets: a set that lacks one of its digits holds each other one.
    pub fn add_sets(&mut self) {
        let (position, known) = (self.position, self.nodes.len());
        let sets = position.shape().units().flat_map(|unit| subsets(position, unit, 1));
        for set in sets.filter(|set| set.cells.len() > 1).sorted_by_key(|set| set.cells.len()) {
            let ends = set.digits.into_iter().map(|digit| (position.places(digit) & set.cells, digit));
            for (a, b) in ends.tuple_combinations() {
                self.link(a, b, Via::AlmostLocked(set.cells));
            }
        }
        self.add_weak_links(known);
    }

    /// Of two strong links between the same nodes, the first is kept.
    fn link(&mut self, a: (Cells, Digit), b: (Cells, Digit), via: Via) {
        let (a, b) = (self.index_of(a), self.index_of(b));
        if self.nodes[a].strong.iter().all(|&(known, _)| known != b) {
            self.nodes[a].strong.push((b, via));
            self.nodes[b].strong.push((a, via));
        }
    }

    fn index_of(&mut self, (cells, digit): (Cells, Digit)) -> usize {
        *self.indices.entry((cells, digit)).or_insert_with(|| {
            let reach = self.position.places(digit) & self.position.shape().common_peers(cells);
            self.nodes.push(Node { cells, digit, reach, strong: Vec::new(), weak: Vec::new() });
            self.nodes.len() - 1
        })
    }

    /// Links each node from this index on with those before it.
    fn add_weak_links(&mut self, first_unlinked: usize) {
        for a in first_unlinked..self.nodes.len() {
            for b in 0..a {
                if self.clash(a, b).is_some() {
                    self.nodes[a].weak.push(b);
                    self.nodes[b].weak.push(a);
                }
            }
        }
    }

    /// The rule that keeps two nodes from both being true, if one does.
    #[inline]
    pub fn clash(&self, a: usize, b: usize) -> Option<Via> {
        let (a, b) = (&self.nodes[a], &self.nodes[b]);
        if a.digit != b.digit {
            return (a.cells == b.cells && a.cells.single().is_some()).then_some(Via::Cell);
        }
        if !b.cells.within(a.reach) {
            return None;
        }
        let (shape, both) = (self.position.shape(), a.cells | b.cells);
        let in_cage = || shape.cages().iter().any(|cage| both.within(cage.cells)).then_some(Via::Cage);
        shape.units_holding(both).next().map(Via::Unit).or_else(in_cage)
    }

    /// The claims of a chain through these nodes, of which the first is supposed false.
    pub fn claims(&self, path: &[usize]) -> Vec<Claim> {
        let mut claims = Vec::with_capacity(path.len());
        for (place, &index) in path.iter().enumerate() {
            let Node { cells, digit, strong, .. } = &self.nodes[index];
            let via = match place {
                0 => None,
                _ if place % 2 == 1 => {
                    strong.iter().find(|&&(node, _)| node == path[place - 1]).map(|&(_, via)| via)
                }
                _ => self.clash(path[place - 1], index),
            };
            claims.push(Claim::alternating(place, *cells, *digit, via));
        }
        claims
    }
}
