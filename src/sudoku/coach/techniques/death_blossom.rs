//! The death blossom: a cell, the *stem*, with an almost locked set, a *petal*, for each of its candidates.
//!
//! Say that the stem is 1 or 2, that it sees all the 1s of a petal {1,3,7}, and all the 2s of a petal {2,7}.
//! Whichever digit it takes, one petal loses a digit and so holds its 7. A cell that sees all the 7s of both
//! petals has no 7.

use itertools::Itertools;

use super::sets::AlmostLocked;
use super::shortlist::{PatternCost, Shortlist};
use crate::sudoku::coach::{Findings, Flow, Pattern, Position};
use crate::sudoku::{Cell, Cells, Digit};

/// The most candidates in a stem.
const MOST_PETALS: usize = 4;
/// A stem and three petals of one or two cells.
const USUAL_CELLS: usize = 6;

/// The sets that one candidate of the stem takes its digit from, smallest first.
type Petals<'a> = Vec<&'a AlmostLocked>;

pub fn search(position: &Position, findings: &mut Findings) -> Flow {
    let (sets, mut shortlist) = (AlmostLocked::all(position), Shortlist::default());
    for stem in position.blanks() {
        let choices = position.digits(stem);
        if !(2..=MOST_PETALS).contains(&choices.len()) {
            continue;
        }
        let petals_of = |choice| sets.iter().filter(|petal| petal.reach(choice).contains(stem)).collect_vec();
        let by_choice = choices.into_iter().map(petals_of).collect_vec();
        for digit in position.shape().digits() - choices {
            for target in targets(position, &by_choice, digit) {
                let sees_target = |petal: &&AlmostLocked| petal.reach(digit).contains(target);
                let smallest = by_choice.iter().filter_map(|petals| petals.iter().copied().find(sees_target));
                offer(position, stem, &smallest.collect_vec(), digit, &mut shortlist);
            }
        }
    }
    shortlist.report(findings)
}

/// The places of the digit that some petal rules out, whichever candidate the stem takes.
fn targets(position: &Position, by_choice: &[Petals], digit: Digit) -> Cells {
    let reach_of_any = |petals: &Petals| petals.iter().map(|petal| petal.reach(digit)).collect::<Cells>();
    by_choice.iter().fold(position.places(digit), |common, petals| common & reach_of_any(petals))
}

/// There is one petal for each candidate of the stem, in order.
fn offer(position: &Position, stem: Cell, petals: &[&AlmostLocked], digit: Digit, shortlist: &mut Shortlist) {
    let closed = petals.iter().fold(position.places(digit), |common, petal| common & petal.reach(digit));
    let cells = 1 + petals.iter().map(|petal| petal.set.cells.len()).sum::<usize>();
    shortlist.offer(PatternCost::by_size(cells, USUAL_CELLS), position.among(closed, digit), || {
        let sets = petals.iter().map(|petal| petal.set);
        Pattern::DeathBlossom { stem, petals: position.digits(stem).into_iter().zip(sets).collect(), digit }
    });
}
