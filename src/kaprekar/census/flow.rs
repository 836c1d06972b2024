//! The values left after one step, laid out as trees that run into their cycles.

use std::ops::Range;

use itertools::Itertools;

use super::graph::GapGraph;
use super::size::Size;
use super::weights::Weights;
use crate::job::Progress;
use crate::kaprekar::Number;
use crate::kaprekar::digit_gaps::DigitGaps;
use crate::sorting::sorted;
use crate::sorting::sorted_by;

/// A value in the trees. Nodes name each other by their place in `Flow::nodes`.
pub struct FlowNode {
    value: usize,
    pub next: usize,
    /// The nodes that lead here from outside the cycle.
    pub sources: Range<usize>,
    /// How many steps it is from the cycle.
    pub steps: usize,
    /// Each leaf has a row of its own, and a node is halfway between its first source and its last.
    pub row: usize,
}

pub struct Flow {
    graph: GapGraph,
    weights: Weights,
    /// Sorted by steps, then by row.
    pub nodes: Vec<FlowNode>,
    /// The nodes at each number of steps.
    pub levels: Vec<Range<usize>>,
    /// The nodes of each cycle, in the routine's order. Zero's is last.
    pub cycles: Vec<Range<usize>>,
    pub rows: usize,
}

impl FlowNode {
    fn new(value: usize, next: usize, steps: usize) -> Self {
        Self { value, next, sources: 0..0, steps, row: 0 }
    }
}

/// Adds the members of the cycles, which are the roots of the trees, and returns the places of each cycle.
fn add_cycles(graph: &GapGraph, nodes: &mut Vec<FlowNode>) -> Vec<Range<usize>> {
    let mut places = Vec::new();
    // Zero is the value 0, and its cycle goes last.
    let rank = |cycle: &[usize]| (cycle[0] == 0, graph.gaps(cycle[0]));
    for cycle in sorted_by(graph.cycles.iter().collect(), &|a, b| rank(a).cmp(&rank(b))) {
        let first = nodes.len();
        for (at, &value) in cycle.iter().enumerate() {
            nodes.push(FlowNode::new(value, first + (at + 1) % cycle.len(), 0));
        }
        places.push(first..nodes.len());
    }
    places
}

/// Adds the sources of each node in turn, breadth first, until every value has its node.
fn add_trees(graph: &GapGraph, nodes: &mut Vec<FlowNode>) {
    let outside = (0..graph.len()).filter(|&value| graph.fate(value).steps > 0);
    let mut sources = outside.into_group_map_by(|&value| graph.next(value));
    for at in 0..graph.len() {
        let (first, steps) = (nodes.len(), nodes[at].steps + 1);
        let values = sources.remove(&nodes[at].value).unwrap_or_default();
        let by_gaps = sorted(values.into_iter().map(|value| (graph.gaps(value), value)).collect());
        nodes.extend(by_gaps.into_iter().map(|(_, value)| FlowNode::new(value, at, steps)));
        nodes[at].sources = first..nodes.len();
    }
}

impl Flow {
    /// `Study::Flow` must allow the size.
    pub fn new(size: Size, progress: &Progress) -> Option<Self> {
        let graph = GapGraph::new(size, 1, progress)?;
        let mut nodes = Vec::with_capacity(graph.len());
        let cycles = add_cycles(&graph, &mut nodes);
        add_trees(&graph, &mut nodes);
        let level = |steps| nodes.partition_point(|node| node.steps < steps);
        let levels = (0..=nodes[nodes.len() - 1].steps).map(|steps| level(steps)..level(steps + 1)).collect();
        let mut flow = Self { graph, weights: Weights::new(size), nodes, levels, cycles, rows: 0 };
        for root in flow.levels[0].clone() {
            // An empty row separates the trees.
            if root > 0 {
                flow.rows += 1;
            }
            flow.place(root);
        }
        Some(flow)
    }

    /// Gives a row to this node and to all that lead to it.
    fn place(&mut self, node: usize) {
        for source in self.nodes[node].sources.clone() {
            self.place(source);
        }
        if let Some((first, last)) = self.span(node) {
            self.nodes[node].row = first.midpoint(last);
        } else {
            self.nodes[node].row = self.rows;
            self.rows += 1;
        }
    }

    /// The rows of a node's first source and of its last.
    pub fn span(&self, node: usize) -> Option<(usize, usize)> {
        let sources = &self.nodes[self.nodes[node].sources.clone()];
        Some((sources.first()?.row, sources.last()?.row))
    }

    pub fn size(&self) -> Size {
        self.graph.size()
    }

    pub fn number(&self, node: usize) -> Number {
        self.graph.number(self.nodes[node].value)
    }

    /// How many starts give this node at their first step.
    pub fn starts(&self, node: usize) -> u128 {
        self.weights.starts(&self.graph.gaps(self.nodes[node].value))
    }

    /// The node that a start of this size gives.
    pub fn after(&self, start: &Number) -> usize {
        let value = self.graph.value(&DigitGaps::of(start));
        self.nodes.iter().take_while(|node| node.value != value).count()
    }

    /// From a node to its cycle, and once round it.
    pub fn path(&self, node: usize) -> Vec<usize> {
        let onwards = std::iter::successors(Some(node), |&node| Some(self.nodes[node].next));
        let mut met = rustc_hash::FxHashSet::default();
        onwards.take_while(|&node| met.insert(node)).collect()
    }
}
