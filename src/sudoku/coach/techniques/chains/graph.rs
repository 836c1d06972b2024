//! A position as numbered candidates, so that a search can treat whole sets of them at once.
//!
//! A hard 9×9 position has about 250 candidates, so any set of them fits in four words. The rules come down
//! to two tables, whatever the shape: which candidates *clash*, and the *choices*, of which each has one
//! true member.

use std::ops::Range;

use super::bits::Bits;
use crate::sudoku::coach::claim::{DeadEnd, Via};
use crate::sudoku::coach::position::Position;
use crate::sudoku::{Candidate, Cells, MAX_SIDE};

/// A candidate's cell, region, row and column, and two diagonals.
const MOST_CHOICES: usize = 6;

/// Evaluates an expression on the graph of a position, with sets just wide enough for its candidates.
macro_rules! with_graph {
    ($position:expr, |$graph:ident| $body:expr) => {
        with_graph!($position, $graph, $body, 0..=128 => 2, 129..=256 => 4, 257..=512 => 8, _ => 64)
    };
    ($position:expr, $graph:ident, $body:expr, $($count:pat => $words:literal),*) => {
        match $position.candidate_count() {
            $($count => {
                let $graph = &Graph::<$words>::new($position);
                $body
            })*
        }
    };
}
pub(super) use with_graph;

/// The candidates of a cell, or the places of a digit in a unit.
pub struct Choice<const WORDS: usize> {
    pub members: Bits<WORDS>,
    /// What it would be with no member left.
    pub dead_end: DeadEnd,
    /// Where its members are in [`Graph::members`].
    listed: Range<u16>,
}

impl<const WORDS: usize> Choice<WORDS> {
    pub fn len(&self) -> usize {
        self.listed.len()
    }

    pub fn via(&self) -> Via {
        match self.dead_end {
            DeadEnd::NoDigit(_) => Via::Cell,
            DeadEnd::NoPlace(unit, _) => Via::Unit(unit),
        }
    }
}

/// The indices of the choices that one candidate is a member of.
#[derive(Clone, Copy, Default)]
struct Memberships {
    choices: [u16; MOST_CHOICES],
    len: u8,
}

pub struct Graph<const WORDS: usize> {
    /// In ascending order. A candidate's number is its index here.
    pub candidates: Vec<Candidate>,
    /// For each candidate, those that are false if it is true.
    pub clashes: Vec<Bits<WORDS>>,
    /// The cells first, then each unit's digits. None is empty.
    pub choices: Vec<Choice<WORDS>>,
    /// The candidates for each digit.
    pub by_digit: [Bits<WORDS>; MAX_SIDE],
    /// The members of all choices, one choice after another.
    members: Vec<u16>,
    memberships: Vec<Memberships>,
}

impl<const WORDS: usize> Graph<WORDS> {
    pub fn new(position: &Position) -> Self {
        let (shape, count) = (position.shape(), position.candidate_count());
        let mut graph = Self {
            candidates: Vec::with_capacity(count),
            clashes: vec![Bits::NONE; count],
            choices: Vec::with_capacity(4 * position.blanks().len()),
            by_digit: [Bits::NONE; MAX_SIDE],
            members: Vec::with_capacity(4 * count),
            memberships: vec![Memberships::default(); count],
        };
        let mut by_cell = vec![Bits::NONE; shape.side().pow(2)];
        for cell in position.blanks() {
            let in_cell = &mut by_cell[shape.index_of(cell)];
            for digit in position.digits(cell) {
                in_cell.insert(graph.candidates.len());
                graph.by_digit[digit.index()].insert(graph.candidates.len());
                graph.candidates.push(Candidate::new(cell, digit));
            }
            graph.add_choice(*in_cell, DeadEnd::NoDigit(cell));
        }
        let inside = |cells: Cells| {
            let blanks = (cells & position.blanks()).into_iter();
            blanks.fold(Bits::NONE, |all, cell| all | by_cell[shape.index_of(cell)])
        };
        for unit in shape.units() {
            let in_unit = inside(shape.cells_of(unit));
            for digit in shape.digits() {
                graph.add_choice(in_unit & graph.by_digit[digit.index()], DeadEnd::NoPlace(unit, digit));
            }
        }
        for in_cage in shape.cages().iter().map(|cage| inside(cage.cells)) {
            for member in in_cage {
                graph.clashes[member] |= in_cage & graph.by_digit[graph.candidates[member].digit.index()];
                for other in position.ruled_out_by_sum(graph.candidates[member]) {
                    graph.clashes[member] |=
                        by_cell[shape.index_of(other.cell)] & graph.by_digit[other.digit.index()];
                }
            }
        }
        for (number, clashes) in graph.clashes.iter_mut().enumerate() {
            clashes.remove(number);
        }
        graph
    }

    #[inline]
    fn add_choice(&mut self, members: Bits<WORDS>, dead_end: DeadEnd) {
        if members.is_empty() {
            return;
        }
        let first = self.members.len() as u16;
        members.each(|member| {
            self.clashes[member] |= members;
            self.members.push(member as u16);
            let memberships = &mut self.memberships[member];
            memberships.choices[usize::from(memberships.len)] = self.choices.len() as u16;
            memberships.len += 1;
        });
        self.choices.push(Choice { members, dead_end, listed: first..self.members.len() as u16 });
    }

    pub fn all(&self) -> Bits<WORDS> {
        self.by_digit.iter().fold(Bits::NONE, |all, &some| all | some)
    }

    #[inline]
    pub fn members_of(&self, choice: &Choice<WORDS>) -> impl Iterator<Item = usize> {
        self.members[choice.listed.start.into()..choice.listed.end.into()].iter().map(|&member| member.into())
    }

    /// The indices of the choices that a candidate is a member of.
    #[inline]
    pub fn choices_of(&self, candidate: usize) -> impl Iterator<Item = usize> {
        let Memberships { choices, len } = &self.memberships[candidate];
        choices[..usize::from(*len)].iter().map(|&choice| choice.into())
    }
}
