//! Almost locked sets, joined by *links*: digits that two sets have and only one of them can hold.
//!
//! Take A = r1c1 {1,2}, and B = r5c1 {2,3} with r5c5 {1,3}. Their link is the 2, in column 1. If A lacks its 1
//! it holds the 2; B then lacks the 2, and so holds its 1. Either way r1c5, which sees both 1s, has none. That
//! is ALS-XZ. An ALS-XY-Wing does the same through three sets, and an ALS chain through more.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::sets::AlmostLocked;
use super::shortlist::{Cost, Shortlist};
use crate::sudoku::coach::findings::{Findings, Flow};
use crate::sudoku::coach::pattern::Pattern;
use crate::sudoku::coach::position::Position;
use crate::sudoku::{Candidate, Cells, Digit, Digits};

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
        let cost = || Cost::by_size(first.set.cells.len() + second.set.cells.len(), USUAL_IN_XZ);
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

/// What falls if one of the two sets holds each of their common digits, the `links` apart; and those digits.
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

/// A set that a chain has come to, and which therefore lacks `link`.
#[derive(Clone, Copy)]
struct Visit {
    set: usize,
    link: Digit,
    /// The visit before, unless this is the chain's second set.
    previous: Option<usize>,
    /// The cells of the chain so far.
    cells: usize,
}

/// For each set and each of its digits, the sets that it links to by that digit.
fn neighbours(position: &Position, sets: &[AlmostLocked]) -> Vec<Vec<Vec<usize>>> {
    let mut neighbours = vec![vec![Vec::new(); position.shape().side()]; sets.len()];
    for ((a, first), (b, second)) in sets.iter().enumerate().tuple_combinations() {
        for link in first.links_to(second, position) {
            neighbours[a][link.index()].push(b);
            neighbours[b][link.index()].push(a);
        }
    }
    neighbours
}

/// Searches breadth first from each set and first link.
fn chains(
    position: &Position,
    lengths: RangeInclusive<usize>,
    usual: usize,
    findings: &mut Findings,
) -> Flow {
    let (sets, mut shortlist) = (AlmostLocked::all(position), Shortlist::default());
    let neighbours = neighbours(position, &sets);
    for (start, first) in sets.iter().enumerate() {
        for first_link in first.set.digits {
            let visit = |set: usize, link, previous, cells: usize| Visit {
                set,
                link,
                previous,
                cells: cells + sets[set].set.cells.len(),
            };
            let seconds = neighbours[start][first_link.index()].iter();
            let mut visits =
                seconds.map(|&set| visit(set, first_link, None, first.set.cells.len())).collect_vec();
            // A set is left by each digit once, and entered by each digit once.
            let (mut left, mut entered) = (vec![Digits::NONE; sets.len()], vec![Digits::NONE; sets.len()]);
            let mut layer = 0..visits.len();
            for length in 3..=*lengths.end() {
                for from in layer.clone() {
                    let Visit { set, link, cells, .. } = visits[from];
                    let exits = sets[set].set.digits - link - left[set];
                    left[set] = left[set] | exits;
                    for exit in exits {
                        for &next in &neighbours[set][exit.index()] {
                            if next != start && !entered[next].contains(exit) {
                                entered[next] = entered[next] | exit;
                                visits.push(visit(next, exit, Some(from), cells));
                            }
                        }
                    }
                }
                layer = layer.end..visits.len();
                // A chain reads the same backwards, so one direction will do.
                for end in layer.clone().filter(|&end| lengths.contains(&length) && visits[end].set > start) {
                    let last = visits[end];
                    let (ends, eliminated) =
                        seen_by_both(first, &sets[last.set], Digits::from(first_link) | last.link);
                    shortlist.offer(Cost::by_size(last.cells, usual), eliminated, || {
                        let mut path =
                            std::iter::successors(Some(last), |visit| Some(visits[visit.previous?]))
                                .collect_vec();
                        path.reverse();
                        let chain =
                            [first.set].into_iter().chain(path.iter().map(|visit| sets[visit.set].set));
                        Pattern::SetChain {
                            sets: chain.collect(),
                            links: path.iter().map(|visit| visit.link).collect(),
                            ends,
                        }
                    });
                }
            }
        }
    }
    shortlist.report(findings)
}

/// The most candidates in the stem of a death blossom.
const MOST_PETALS: usize = 4;
/// A stem and three petals of one or two cells.
const USUAL_IN_BLOSSOM: usize = 6;

/// Whichever digit a cell, the *stem*, takes, it is taken from a set, a *petal*, which then holds one same digit.
pub fn death_blossom(position: &Position, findings: &mut Findings) -> Flow {
    let (sets, mut shortlist) = (AlmostLocked::all(position), Shortlist::default());
    for stem in position.blanks() {
        let choices = position.digits(stem);
        if !(2..=MOST_PETALS).contains(&choices.len()) {
            continue;
        }
        let petals_of = |choice| sets.iter().filter(|petal| petal.reach(choice).contains(stem)).collect_vec();
        let petals = choices.into_iter().map(petals_of).collect_vec();
        for digit in position.shape().digits() - choices {
            let reach_of_any = |petals: &Vec<&AlmostLocked>| {
                petals.iter().map(|petal| petal.reach(digit)).collect::<Cells>()
            };
            for target in
                petals.iter().fold(position.places(digit), |common, petals| common & reach_of_any(petals))
            {
                let smallest = petals
                    .iter()
                    .filter_map(|petals| petals.iter().find(|petal| petal.reach(digit).contains(target)));
                let closed = smallest
                    .clone()
                    .fold(position.places(digit), |common, petal| common & petal.reach(digit));
                let cells = 1 + smallest.clone().map(|petal| petal.set.cells.len()).sum::<usize>();
                shortlist.offer(
                    Cost::by_size(cells, USUAL_IN_BLOSSOM),
                    position.among(closed, digit),
                    || {
                        let petals = choices.into_iter().zip(smallest.map(|petal| petal.set)).collect();
                        Pattern::DeathBlossom { stem, petals, digit }
                    },
                );
            }
        }
    }
    shortlist.report(findings)
}
