//! Makes puzzles of any kind.
//!
//! A puzzle starts as a full grid and is loosened a little at a time: it loses two opposite givens or, in a
//! killer, some cages give way to larger ones. Up to the medium level the solver's own narrowing says what can go,
//! which is quick. Past it the coach grades each loosening, and the first to reach the level is the puzzle.

use rand::seq::SliceRandom;

use super::cages::{killer, loosened, medium_killer, random_cages};
use super::clued;
use super::designs::Design;
use super::graded::rated;
use super::grids::random_filling;
use super::regions::random_regions;
use crate::Dice;
use crate::job::Progress;
use crate::sudoku::solver::general::{Constraints, Deductions, Effort};
use crate::sudoku::{Cell, Cells, Grid, Kind, Level, Puzzle, Rules, Shape, Solutions, Variant, try_solve};

/// A puzzle that the solver needs more guesses for is beyond what a player would want.
pub(super) const GUESSES_FOR_A_PUZZLE: Effort = Effort::Guesses(200);
/// An easy puzzle keeps so many ninths of its cells, as the classic one does. A killer has its sums as well.
pub(super) const EASY_NINTHS: usize = 4;
const EASY_KILLER_NINTHS: usize = 2;
/// A killer that is still too easy after so many tries at each cell is given up for another.
const RELAYINGS_PER_CELL: usize = 4;

/// One try at a puzzle of this level that logic alone solves.
pub fn attempt(kind: Kind, level: Level, dice: &mut Dice, progress: &Progress) -> Option<Puzzle> {
    if let Some(design) = Design::of(kind.variant) {
        return clued::attempt(design, kind.side, level, dice, progress);
    }
    let solution = random_solution(kind, dice)?;
    let givens = match (kind.variant, level) {
        (_, Level::Warmup | Level::Easy) => dig_gently(&solution, kind, level, dice),
        (Variant::Killer, _) => medium_killer(&solution, dice)?,
        _ => {
            let constraints = Constraints::new(solution.shape(), Deductions::Medium);
            dig_while(&solution, 0, dice, |givens| {
                constraints.unsolved(givens).is_some_and(|unsolved| unsolved.spare_candidates == 0)
            })
        }
    };
    match kind.variant {
        _ if level <= Level::Medium => rated(givens, level).filter(|puzzle| puzzle.level() == Some(level)),
        Variant::Killer => {
            let cells = Vec::from(solution.shape().cells()).repeat(RELAYINGS_PER_CELL);
            harden(givens, cells, level, dice, progress, |givens, cell, dice| {
                loosened(givens, cell, &solution, dice)
            })
        }
        _ => {
            let pairs = opposite_pairs(&givens);
            harden(givens, pairs, level, dice, progress, |givens, pair, _| Some(without(givens, pair)))
        }
    }
}

/// A full grid of the kind, with no cages.
pub(super) fn random_solution(Kind { variant, side }: Kind, dice: &mut Dice) -> Option<Grid> {
    let mut rules = Rules { side, diagonals: variant == Variant::Diagonal, ..Rules::default() };
    if variant == Variant::Jigsaw {
        if rules.box_size().is_none() {
            // With no boxes to start from, each row is a region.
            rules.regions = Some((0..side * side).map(|index| (index / side + 1) as u8).collect());
        }
        rules.regions = Some(random_regions(Shape::new(rules.clone()).ok()?.as_ref(), dice));
    }
    random_filling(&Shape::new(rules).ok()?, dice)
}

/// The givens of a warm-up or of an easy puzzle.
fn dig_gently(solution: &Grid, kind: Kind, level: Level, dice: &mut Dice) -> Grid {
    let (full, ninths) = if kind.variant == Variant::Killer {
        let killer = killer(solution, &random_cages(solution, dice));
        (Grid::filled_by(killer.shape(), |cell| solution[cell]), EASY_KILLER_NINTHS)
    } else {
        (solution.clone(), EASY_NINTHS)
    };
    let cells = kind.side * kind.side;
    let fewest = if level == Level::Warmup { cells - kind.side } else { cells * ninths / 9 };
    dig_while(&full, fewest, dice, |givens| rated(givens.clone(), Level::Easy).is_some())
}

/// Blanks opposite givens for as long as the puzzle stays acceptable, down to `fewest` givens.
pub(super) fn dig_while(
    full: &Grid,
    fewest: usize,
    dice: &mut Dice,
    is_acceptable: impl Fn(&Grid) -> bool,
) -> Grid {
    let mut pairs = opposite_pairs(full);
    pairs.shuffle(dice);
    dig_in_order(full, pairs, fewest, is_acceptable)
}

/// The same, with the pairs in this order.
pub(super) fn dig_in_order(
    start: &Grid,
    pairs: Vec<Cells>,
    fewest: usize,
    is_acceptable: impl Fn(&Grid) -> bool,
) -> Grid {
    let mut givens = start.clone();
    for pair in pairs {
        let sparser = without(&givens, pair);
        if sparser.filled() >= fewest && is_acceptable(&sparser) {
            givens = sparser;
        }
    }
    givens
}

/// Tries each change in turn, and keeps those that leave the puzzle below the level, until one reaches it.
pub(super) fn harden<Change>(
    mut givens: Grid,
    mut changes: Vec<Change>,
    level: Level,
    dice: &mut Dice,
    progress: &Progress,
    loosen: impl Fn(&Grid, Change, &mut Dice) -> Option<Grid>,
) -> Option<Puzzle> {
    changes.shuffle(dice);
    for change in changes {
        progress.proceed()?;
        let is_unique =
            |looser: &Grid| matches!(try_solve(looser, GUESSES_FOR_A_PUZZLE), Some(Solutions::One(_)));
        match loosen(&givens, change, dice).filter(is_unique).and_then(|looser| rated(looser, level)) {
            Some(puzzle) if puzzle.level() == Some(level) => return Some(puzzle),
            Some(easier) => givens = easier.givens,
            None => {}
        }
    }
    None
}

/// Each given with the one opposite. The centre of an odd grid is alone.
pub(super) fn opposite_pairs(givens: &Grid) -> Vec<Cells> {
    let opposite = |cell: Cell| givens.shape().opposite(cell);
    let firsts = givens.entries().map(|given| given.cell).filter(|&cell| cell <= opposite(cell));
    firsts.map(|cell| Cells::from(cell) | opposite(cell)).collect()
}

pub(super) fn without(givens: &Grid, cells: Cells) -> Grid {
    let mut sparser = givens.clone();
    cells.into_iter().for_each(|cell| sparser[cell] = None);
    sparser
}
