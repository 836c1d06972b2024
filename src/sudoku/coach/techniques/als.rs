//! Almost locked sets, joined by *links*: digits that two sets have and only one of them can hold.
//!
//! Take A = r1c1 {1,2}, and B = r5c1 {2,3} with r5c5 {1,3}. Their link is the 2, in column 1. If A lacks its 1
//! it holds the 2; B then lacks the 2, and so holds its 1. Either way r1c5, which sees both 1s, has none. That
//! is ALS-XZ. An ALS-XY-Wing does the same through three sets, and an ALS chain through more.

use std::iter::successors;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::sets::AlmostLocked;
use super::shortlist::{PatternCost, Shortlist};
use crate::sudoku::coach::{Findings, Flow, Pattern, Position};
use crate::sudoku::{Candidate, Digit, Digits};

/// The sets of a chain. Nobody follows more.
const CHAIN_LENGTHS: RangeInclusive<usize> = 4..=6;
/// The cells of a plain use of two sets, of three, and of a chain. More make it harder.
const USUAL_IN_XZ: usize = 5;
const USUAL_IN_WING: usize = 5;
const USUAL_IN_CHAIN: usize = 7;

pub fn xz(position: &Position, findings: &mut Findings) -> Flow {
    let (sets, mut shortlist) = (AlmostLocked::all(position), Shortlist::default());
    for (first, second) in sets.iter().tuple_combinations() {
        let links = first.links_to(second, position);
        let cost = || PatternCost::by_size(first.set.cells.len() + second.set.cells.len(), USUAL_IN_XZ);
        if let Some(link) = links.single() {
            let (ends, eliminated) = seen_by_both(first, second, links);
            let pattern = || Pattern::SetChain { sets: vec![first.set, second.set], links: vec![link], ends };
            shortlist.offer(cost(), eliminated, pattern);
        } else if links.len() == 2 {
            let closed = |digit| match links.contains(digit) {
                true => first.reach(digit) & second.reach(digit),
                false => first.reach(digit) | second.reach(digit),
            };
            let digits = (first.set.digits | second.set.digits).into_iter();
            let eliminated = digits.flat_map(|digit| position.among(closed(digit), digit)).collect();
            shortlist.offer(cost(), eliminated, || Pattern::SetLoop { sets: [first.set, second.set], links });
        }
    }
    shortlist.report(findings)
}

pub fn xy_wing(position: &Position, findings: &mut Findings) -> Flow {
    chains(position, 3..=3, USUAL_IN_WING, findings)
}

pub fn chain(position: &Position, findings: &mut Findings) -> Flow {
    chains(position, CHAIN_LENGTHS, USUAL_IN_CHAIN, findings)
}

/// Each digit that the two sets share, but for the `links`, is in one set or the other, so it leaves the cells
/// that see all its places in both. This gives the digits that eliminate something, and what they eliminate.
fn seen_by_both(first: &AlmostLocked, last: &AlmostLocked, links: Digits) -> (Digits, Vec<Candidate>) {
    let (mut ends, mut eliminated) = (Digits::NONE, Vec::new());
    for digit in (first.set.digits & last.set.digits) - links {
        for cell in first.reach(digit) & last.reach(digit) {
            ends = ends | digit;
            eliminated.push(Candidate::new(cell, digit));
        }
    }
    (ends, eliminated)
}

/// For each set and each of its digits, the sets that it links to by that digit.
type Neighbours = Vec<Vec<Vec<usize>>>;

fn neighbours(position: &Position, sets: &[AlmostLocked]) -> Neighbours {
    let mut neighbours = vec![vec![Vec::new(); position.shape().side()]; sets.len()];
    for ((first_index, first), (second_index, second)) in sets.iter().enumerate().tuple_combinations() {
        for link in first.links_to(second, position) {
            neighbours[first_index][link.index()].push(second_index);
            neighbours[second_index][link.index()].push(first_index);
        }
    }
    neighbours
}

/// The chains whose number of sets is among `lengths`.
fn chains(
    position: &Position,
    lengths: RangeInclusive<usize>,
    usual_cells: usize,
    findings: &mut Findings,
) -> Flow {
    let (sets, mut shortlist) = (AlmostLocked::all(position), Shortlist::default());
    let neighbours = neighbours(position, &sets);
    for (start, first) in sets.iter().enumerate() {
        for first_link in first.set.digits {
            let mut search = ChainSearch::new(&sets, &neighbours, start, first_link);
            for length in 3..=*lengths.end() {
                search.lengthen();
                if lengths.contains(&length) {
                    search.offer_longest(usual_cells, &mut shortlist);
                }
            }
        }
    }
    shortlist.report(findings)
}

/// A set that a chain has come to, and which therefore lacks `link`.
#[derive(Clone, Copy)]
struct Visit {
    set: usize,
    link: Digit,
    /// The index of the visit before, unless this is the chain's second set.
    previous: Option<usize>,
    /// The cells of the chain so far.
    cells: usize,
}

/// The chains that leave one set by one link, found breadth first.
struct ChainSearch<'a> {
    sets: &'a [AlmostLocked],
    neighbours: &'a Neighbours,
    start: usize,
    first_link: Digit,
    visits: Vec<Visit>,
    /// The indices of the visits that end the longest chains so far.
    longest: Range<usize>,
    // A set is left by each digit once, and entered by each digit once, since a later chain is no shorter.
    left_by: Vec<Digits>,
    entered_by: Vec<Digits>,
}

impl<'a> ChainSearch<'a> {
    /// Starts with the chains of two sets.
    fn new(sets: &'a [AlmostLocked], neighbours: &'a Neighbours, start: usize, first_link: Digit) -> Self {
        let visit = |&second: &usize| {
            let cells = sets[start].set.cells.len() + sets[second].set.cells.len();
            Visit { set: second, link: first_link, previous: None, cells }
        };
        let visits = neighbours[start][first_link.index()].iter().map(visit).collect_vec();
        let (left_by, entered_by) = (vec![Digits::NONE; sets.len()], vec![Digits::NONE; sets.len()]);
        Self { sets, neighbours, start, first_link, longest: 0..visits.len(), visits, left_by, entered_by }
    }

    /// Adds one more set to the longest chains.
    fn lengthen(&mut self) {
        for previous in self.longest.clone() {
            let Visit { set, link, cells, .. } = self.visits[previous];
            let exits = self.sets[set].set.digits - link - self.left_by[set];
            self.left_by[set] = self.left_by[set] | exits;
            for exit in exits {
                for &next in &self.neighbours[set][exit.index()] {
                    if next != self.start && !self.entered_by[next].contains(exit) {
                        self.entered_by[next] = self.entered_by[next] | exit;
                        let cells = cells + self.sets[next].set.cells.len();
                        self.visits.push(Visit { set: next, link: exit, previous: Some(previous), cells });
                    }
                }
            }
        }
        self.longest = self.longest.end..self.visits.len();
    }

    fn offer_longest(&self, usual_cells: usize, shortlist: &mut Shortlist) {
        // A chain reads the same backwards, so one direction will do.
        for last in self.visits[self.longest.clone()].iter().filter(|last| last.set > self.start) {
            let outer_links = Digits::from(self.first_link) | last.link;
            let (ends, eliminated) = seen_by_both(&self.sets[self.start], &self.sets[last.set], outer_links);
            shortlist.offer(PatternCost::by_size(last.cells, usual_cells), eliminated, || {
                self.pattern(last, ends)
            });
        }
    }

    fn pattern(&self, last: &Visit, ends: Digits) -> Pattern {
        let mut path = successors(Some(last), |visit| Some(&self.visits[visit.previous?])).collect_vec();
        path.reverse();
        let mut sets = vec![self.sets[self.start].set];
        sets.extend(path.iter().map(|visit| self.sets[visit.set].set));
        Pattern::SetChain { sets, links: path.iter().map(|visit| visit.link).collect(), ends }
    }
}
