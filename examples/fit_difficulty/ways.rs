//! All the solutions of a round, as a graph that shares their common parts.
//!
//! A node is a value that some tiles make, and its edges are the last steps that make it. A solution weighs
//! `exp(−cost)`, and costs add up over steps, so the weight of all solutions is a sum of products that one pass
//! over the edges gives. A second pass, backwards, gives each edge's share of that weight.

use chiffres::bench::compte::{Draw, LastStep, Mask, Op, RoundStep, StepTraits, Subsets, Trait, Value};
use rustc_hash::FxHashMap;
use strum::EnumCount;

/// A multiplication or a division: its larger operand, its operation and its smaller operand.
pub type Product = (Value, Op, Value);

/// The node of any tile, which costs nothing.
const TILE: u32 = 0;

struct Edge {
    node: u32,
    operands: [u32; 2],
    traits: StepTraits,
    /// Its index among the wanted products, if it is a product; `UNWANTED` if it is not one of them.
    product: Option<u8>,
}

const UNWANTED: u8 = u8::MAX;

/// Each edge comes after those of its operands. The last node is the target.
pub struct Ways {
    edges: Vec<Edge>,
    nodes: usize,
}

struct Builder<'a> {
    subsets: Subsets,
    wanted: &'a [Product],
    nodes: FxHashMap<(Mask, u64), u32>,
    edges: Vec<Edge>,
}

pub fn product(step: &RoundStep) -> Option<Product> {
    (!step.op.is_additive()).then_some((step.a.max(step.b), step.op, step.a.min(step.b)))
}

impl Builder<'_> {
    /// The edges that end in this value, their own node left to be filled in.
    fn last_steps(&mut self, mask: Mask, value: u64, is_final: bool) -> Vec<Edge> {
        let steps = self.subsets.last_steps(mask, value);
        let edge = |last: LastStep| {
            let step = RoundStep { a: last.a.into(), op: last.op, b: last.b.into(), result: value.into() };
            let place =
                |product| self.wanted.iter().position(|&it| it == product).map_or(UNWANTED, |at| at as u8);
            let product = product(&step).map(place);
            let operands = [self.node(last.part, last.a), self.node(last.rest, last.b)];
            Edge { node: TILE, operands, traits: StepTraits::of_last(&last, value, is_final), product }
        };
        steps.into_iter().map(edge).collect()
    }

    fn node(&mut self, mask: Mask, value: u64) -> u32 {
        if mask.is_power_of_two() {
            return TILE;
        }
        if let Some(&node) = self.nodes.get(&(mask, value)) {
            return node;
        }
        let edges = self.last_steps(mask, value, false);
        let node = self.add(edges);
        self.nodes.insert((mask, value), node);
        node
    }

    fn add(&mut self, edges: Vec<Edge>) -> u32 {
        let node = self.nodes.len() as u32 + 1;
        self.edges.extend(edges.into_iter().map(|edge| Edge { node, ..edge }));
        node
    }
}

/// `exp(−cost)` for the traits of a step, from that of each trait.
fn weight(traits: StepTraits, factors: &[f64]) -> f64 {
    traits.iter().map(|it| factors[it as usize]).product()
}

impl Ways {
    /// The exact solutions. `wanted` are the products that a contestant used.
    pub fn new(draw: &Draw, wanted: &[Product]) -> Self {
        let subsets = Subsets::new(draw.tiles(), draw.operations());
        let masks: Vec<Mask> = (2..=subsets.tile_count()).flat_map(|size| subsets.of_size(size)).collect();
        let mut builder = Builder { subsets, wanted, nodes: FxHashMap::default(), edges: Vec::new() };
        let finals =
            masks.into_iter().flat_map(|mask| builder.last_steps(mask, draw.target() as u64, true)).collect();
        let nodes = builder.add(finals) as usize + 1;
        Self { edges: builder.edges, nodes }
    }

    pub fn is_empty(&self) -> bool {
        self.edges.is_empty()
    }

    /// Only the solutions whose products are exactly the `wanted` ones. A node is split in one for each set of
    /// them that it has used.
    pub fn with_products(&self, wanted: &[Product]) -> Self {
        let all = wanted
            .iter()
            .fold(0u32, |set, product| set | 1 << wanted.iter().position(|it| it == product).unwrap_or(0));
        let mut copies: Vec<Vec<(u32, u32)>> = vec![Vec::new(); self.nodes];
        copies[TILE as usize].push((0, TILE));
        let mut kept = Self { edges: Vec::new(), nodes: 1 };
        for edge in self.edges.iter().filter(|edge| edge.product != Some(UNWANTED)) {
            let [firsts, seconds] = edge.operands.map(|operand| copies[operand as usize].clone());
            for ((first_set, first), &(second_set, second)) in itertools::iproduct!(firsts, &seconds) {
                let set = first_set | second_set | edge.product.map_or(0, |at| 1 << at);
                if edge.node as usize == self.nodes - 1 && set != all {
                    continue;
                }
                let known = &mut copies[edge.node as usize];
                let node = known.iter().find(|copy| copy.0 == set).map_or(kept.nodes as u32, |copy| copy.1);
                if node as usize == kept.nodes {
                    known.push((set, node));
                    kept.nodes += 1;
                }
                kept.edges.push(Edge { node, operands: [first, second], ..*edge });
            }
        }
        if copies[self.nodes - 1].is_empty() {
            kept.edges.clear();
        }
        kept
    }

    /// The logarithm of the weight of all solutions, and how often each trait occurs in one drawn by weight.
    pub fn weigh(&self, factors: &[f64]) -> (f64, Vec<f64>) {
        let weights: Vec<f64> = self.edges.iter().map(|edge| weight(edge.traits, factors)).collect();
        let mut below = vec![0.0; self.nodes];
        below[TILE as usize] = 1.0;
        for (edge, weight) in self.edges.iter().zip(&weights) {
            below[edge.node as usize] +=
                weight * edge.operands.map(|at| below[at as usize]).iter().product::<f64>();
        }
        let total = below[self.nodes - 1];
        let (mut above, mut counts) = (vec![0.0; self.nodes], vec![0.0; Trait::COUNT]);
        above[self.nodes - 1] = 1.0 / total;
        for (edge, weight) in self.edges.iter().zip(&weights).rev() {
            let ([first, second], through) =
                (edge.operands.map(|at| at as usize), above[edge.node as usize] * weight);
            above[first] += through * below[second];
            above[second] += through * below[first];
            edge.traits.iter().for_each(|it| counts[it as usize] += through * below[first] * below[second]);
        }
        (total.ln(), counts)
    }

    /// The weight of the likeliest solution.
    pub fn heaviest(&self, factors: &[f64]) -> f64 {
        let mut best = vec![0.0_f64; self.nodes];
        best[TILE as usize] = 1.0;
        for edge in &self.edges {
            let through = weight(edge.traits, factors)
                * edge.operands.map(|at| best[at as usize]).iter().product::<f64>();
            best[edge.node as usize] = best[edge.node as usize].max(through);
        }
        best[self.nodes - 1]
    }
}
