//! What a trial checks once its singles run out: a killer's sums, and what the other clues demand.
//!
//! A weak link knows only two candidates at a time. A check sees all that a clue has lost, so it knows that a circle is
//! 7 once its arrow is 3 and 4.

use super::bits::Bits;
use super::graph::LinkGraph;
use super::tables::SumTable;
use crate::sorting::sorted;
use crate::sudoku::coach::{Position, Sight, Via};
use crate::sudoku::conditions::{Demand, Exclusion, Possible};
use crate::sudoku::{Candidate, Cell, Digits, Shape};

const MOST_CHECKS: usize = 256;

/// A set of checks, by their indices.
pub type Checks = Bits<{ MOST_CHECKS / 64 }>;

pub struct Check<'a, const WORDS: usize> {
    /// What a claim that rests on it says of it.
    pub via: Via,
    /// The candidates of its cells.
    pub members: Bits<WORDS>,
    method: Method<'a, WORDS>,
}

enum Method<'a, const WORDS: usize> {
    Table(SumTable<'a, WORDS>),
    Narrowing(Box<DemandCheck<'a>>),
}

impl<'a, const WORDS: usize> Check<'a, WORDS> {
    /// The quickest to check and the easiest to follow come first. If there are too many, the pairs of a general rule
    /// are the ones to go, since the weak links have most of what they say.
    pub fn all_of(position: &'a Position) -> Vec<Self> {
        let shape = position.shape();
        let blanks = |demand: &Demand| (demand.cells & position.blanks()).len();
        let open =
            shape.demands().iter().enumerate().filter(|(_, demand)| !demand.is_cage() && blanks(demand) > 1);
        let (general, drawn): (Vec<_>, Vec<_>) =
            open.partition(|(_, demand)| shape.clues()[demand.clue].is_general());

        let drawn = sorted(drawn.into_iter().map(|(index, demand)| (blanks(demand), index)).collect());
        let mut checks: Vec<Self> =
            drawn.into_iter().map(|(_, index)| Self::of_demand(index, position)).collect();
        checks.extend(SumTable::all_of(position).into_iter().map(Self::of_table));
        checks.extend(general.into_iter().map(|(index, _)| Self::of_demand(index, position)));
        checks.truncate(MOST_CHECKS);
        checks
    }

    fn of_table(table: SumTable<'a, WORDS>) -> Self {
        Self { via: table.via, members: table.members, method: Method::Table(table) }
    }

    fn of_demand(index: usize, position: &'a Position) -> Self {
        let (shape, graph) = (position.shape(), position.graph());
        let (demand, mut nodes) = (&shape.demands()[index], Vec::new());
        for cell in demand.cells {
            graph.by_cell.each(shape.index_of(cell), |node| nodes.push(node));
        }

        let members = nodes.iter().copied().collect();
        let check = DemandCheck { shape, graph, demand, nodes, start: Sight::Candidates.possible(position) };
        Self { via: Via::Demand(index), members, method: Method::Narrowing(Box::new(check)) }
    }

    /// The `open` candidates that it has no use for: those of its cells, and those outside that see all the places of a
    /// digit that it must hold. `room` is room to work in.
    pub fn refuted(&self, open: Bits<WORDS>, room: &mut Vec<u64>) -> Bits<WORDS> {
        match &self.method {
            Method::Table(table) => table.refuted(open, room),
            Method::Narrowing(check) => check.refuted(self.members, open),
        }
    }

    /// Whether it can be kept by `open` candidates that go with this one.
    pub fn allows(&self, node: usize, open: Bits<WORDS>) -> bool {
        match &self.method {
            Method::Table(table) => table.allows(node, open),
            Method::Narrowing(check) => check.allows(node, open),
        }
    }
}

struct DemandCheck<'a> {
    shape: &'a Shape,
    graph: &'a LinkGraph,
    demand: &'a Demand,
    /// The candidates of its cells.
    nodes: Vec<usize>,
    start: Possible,
}

impl DemandCheck<'_> {
    /// What the demand excludes and what it must hold, if only the open candidates are left. `None` if it cannot be kept.
    fn narrow(&self, is_open: impl Fn(usize) -> bool) -> Option<(Vec<Exclusion>, Digits)> {
        let (mut possible, mut excluded) = (self.start.clone(), Vec::new());
        for &node in self.nodes.iter().filter(|&&node| !is_open(node)) {
            let Candidate { cell, digit } = self.graph.nodes[node].candidate();
            possible[cell] = possible[cell] - digit;
        }
        let held = self.demand.condition.narrow(&possible, self.shape.side(), &mut excluded)?;
        Some((excluded, held))
    }

    fn refuted<const WORDS: usize>(&self, members: Bits<WORDS>, open: Bits<WORDS>) -> Bits<WORDS> {
        let in_cell = |cell: Cell| self.graph.by_cell.bits(self.shape.index_of(cell)) & open;
        let Some((excluded, held)) = self.narrow(|node| open.contains(node)) else {
            // One empty cell says so in the fewest words.
            let cells = self.demand.cells.into_iter().map(in_cell).filter(|left| !left.is_empty());
            return cells.min_by_key(Bits::len).unwrap_or(Bits::NONE);
        };

        let mut refuted = Bits::NONE;
        for Exclusion { cell, digits } in excluded {
            digits
                .into_iter()
                .for_each(|digit| refuted |= in_cell(cell) & self.graph.by_digit.bits(digit.index()));
        }

        let placed = self.demand.cells.into_iter().filter_map(|cell| self.start[cell].single());
        for digit in held - placed.collect::<Digits>() {
            let of_digit = self.graph.by_digit.bits(digit.index()) & open;
            let mut in_sight = of_digit - members;
            ((of_digit & members) - refuted)
                .each(|place| in_sight = in_sight & self.graph.clashes.bits(place));
            let leaves_no_way = |&node: &usize| !self.allows(node, open);
            refuted |= in_sight.into_iter().filter(leaves_no_way).collect();
        }
        refuted
    }

    fn allows<const WORDS: usize>(&self, node: usize, open: Bits<WORDS>) -> bool {
        let Candidate { cell, digit } = self.graph.nodes[node].candidate();
        let goes_with_it = |other: usize| match self.graph.nodes[other].candidate() {
            other if other.cell == cell => other.digit == digit,
            other => other.digit != digit || !self.shape.peers(cell).contains(other.cell),
        };
        self.narrow(|other| open.contains(other) && goes_with_it(other)).is_some()
    }
}
