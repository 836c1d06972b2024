//! A killer's sums, in the form in which a trial checks them thousands of times.
//!
//! A table lists every *way* to fill the cells of one total: a cage, or the innies and outies of the rule of 45. For
//! each candidate it keeps the ways that use it, as one bit for each way. Say that two cells make 5:
//!
//! ```text
//!  way     1+4   2+3   3+2   4+1
//!  a = 1    ●                        Once a trial has taken 4 and 3 from b, the first two ways are closed.
//!  a = 2          ●                  No open way uses a = 1 or a = 2, so they go too.
//!  b = 3          ●
//!  b = 4    ●
//! ```

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use super::bits::{BitRows, Bits};
use super::graph::LinkGraph;
use crate::sorting::sorted_by;
use crate::sudoku::coach::techniques::sums::ways::Ways;
use crate::sudoku::coach::techniques::sums::zones::for_chains;
use crate::sudoku::coach::{Position, Total, Via};
use crate::sudoku::{Candidate, Digits, Shape};

/// A total with more ways than this is slow to check, and says little.
const MOST_WAYS: usize = 6000;

pub struct SumTable<'a, const WORDS: usize> {
    /// What a claim that rests on it says of it.
    pub via: Via,
    /// The candidates of its cells.
    pub members: Bits<WORDS>,
    shape: &'a Shape,
    graph: &'a LinkGraph,
    /// The same candidates in ascending order, and where those of each cell are among them.
    nodes: Vec<usize>,
    cells: Vec<Range<usize>>,
    /// For each of the `nodes`, the ways that use it.
    using: BitRows,
    /// For each digit, the ways that do without it.
    lacking: BitRows,
    count: usize,
}

impl<'a, const WORDS: usize> SumTable<'a, WORDS> {
    /// Those of the fewest ways first, since they are the quickest to check and the easiest to follow.
    pub fn all_of(position: &'a Position) -> Vec<Self> {
        if position.shape().cages().is_empty() {
            return Vec::new();
        }
        let tables = for_chains(position).into_iter().filter_map(|total| Self::new(&total, position));
        sorted_by(tables.collect(), &|a, b| a.count.cmp(&b.count))
    }

    /// `None` if it has too many ways.
    fn new(total: &Total, position: &'a Position) -> Option<Self> {
        let (shape, graph) = (position.shape(), position.graph());
        let (mut nodes, mut cells) = (Vec::new(), Vec::new());
        for cell in total.cells() {
            let first = nodes.len();
            graph.by_cell.each(shape.index_of(cell), |node| nodes.push(node));
            cells.push(first..nodes.len());
        }
        let (size, mut ways) = (cells.len(), Vec::new());
        let flow = Ways::new(position, total).each(&mut |way| {
            ways.extend_from_slice(way);
            if ways.len() > MOST_WAYS * size { Break(()) } else { Continue(()) }
        });
        flow.continue_value()?;
        let count = ways.len() / size;
        let (mut using, mut lacking) = (BitRows::new(nodes.len(), count), BitRows::new(shape.side(), count));
        for (number, way) in ways.chunks(size).enumerate() {
            for (at, range) in way.iter().zip(&cells) {
                let rank = (position.digits(at.cell) & Digits::lowest(at.digit.index())).len();
                using.set(range.start + rank, number, true);
            }
            for digit in shape.digits() - way.iter().map(|at| at.digit).collect::<Digits>() {
                lacking.set(digit.index(), number, true);
            }
        }
        let members = nodes.iter().copied().collect();
        Some(Self { via: total.via(shape), members, shape, graph, nodes, cells, using, lacking, count })
    }

    /// The ways that use only `open` candidates. Bits past the last way may be set.
    fn open_ways(&self, open: Bits<WORDS>, ways: &mut Vec<u64>) {
        ways.clear();
        ways.resize(self.count.div_ceil(64), u64::MAX);
        for (index, _) in self.nodes.iter().enumerate().filter(|&(_, &node)| !open.contains(node)) {
            ways.iter_mut().zip(self.using.row(index)).for_each(|(ways, closed)| *ways &= !closed);
        }
    }

    /// The `open` candidates that no open way allows: those of its cells that none uses, and those outside that see
    /// all the places of a digit that every way has. `ways` is room to work in.
    pub fn refuted(&self, open: Bits<WORDS>, ways: &mut Vec<u64>) -> Bits<WORDS> {
        self.open_ways(open, ways);
        let has_any = |row: &[u64]| ways.iter().zip(row).any(|(open, wanted)| open & wanted != 0);
        let mut refuted = Bits::NONE;
        for (index, &node) in self.nodes.iter().enumerate() {
            if open.contains(node) && !has_any(self.using.row(index)) {
                refuted.insert(node);
            }
        }
        let left =
            |cell: &Range<usize>| self.nodes[cell.clone()].iter().copied().collect::<Bits<WORDS>>() & open;
        if !refuted.is_empty() && (open & self.members) == refuted {
            // No way is open. One empty cell says so in the fewest words.
            return self.cells.iter().map(left).min_by_key(Bits::len).unwrap_or(refuted);
        }
        for digit in self.shape.digits().into_iter().filter(|digit| !has_any(self.lacking.row(digit.index())))
        {
            let of_digit = self.graph.by_digit.bits(digit.index()) & open;
            let mut in_sight = of_digit - self.members;
            ((of_digit & self.members) - refuted)
                .each(|place| in_sight = in_sight & self.graph.clashes.bits(place));
            refuted |= in_sight;
        }
        refuted
    }

    /// Whether some way of `open` candidates goes with this one.
    pub fn allows(&self, node: usize, open: Bits<WORDS>) -> bool {
        let Candidate { cell, digit } = self.graph.nodes[node].candidate();
        let clashes = |other: &usize| match self.graph.nodes[*other].candidate() {
            other if other.cell == cell => other.digit != digit,
            other => other.digit == digit && self.shape.peers(cell).contains(other.cell),
        };
        let mut ways = Vec::new();
        self.open_ways(open - self.nodes.iter().copied().filter(clashes).collect(), &mut ways);
        self.cells[0]
            .clone()
            .any(|index| ways.iter().zip(self.using.row(index)).any(|(open, used)| open & used != 0))
    }
}
