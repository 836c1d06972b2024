//! Makes puzzles that have a list of clues, and need it.
//!
//! They are dug as the other kinds are, and only the coach's grade says what level they have. The cells under clues are blanked first, which leaves the clues something to do.

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::designs::{Design, with_clues};
use super::graded::rated;
use super::kinds::{
    EASY_NINTHS, GUESSES_FOR_A_PUZZLE, dig_in_order, dig_while, harden, opposite_pairs, without,
};
use crate::Dice;
use crate::job::Progress;
use crate::sudoku::coach::Ceiling;
use crate::sudoku::solver::general::{Constraints, Deductions};
use crate::sudoku::{Cell, Cells, Clue, Grade, Grid, Kind, Level, Puzzle, Solutions, Technique, try_solve};

/// One try at a puzzle of this level that logic alone solves.
pub fn attempt(
    design: Design,
    side: usize,
    level: Level,
    dice: &mut Dice,
    progress: &Progress,
) -> Option<Puzzle> {
    let solution = design.random_solution(side, dice)?;
    let givens = match level {
        Level::Warmup => dig_gently(&solution, side * side - side, dice)?,
        Level::Easy => dig_gently(&solution, side * side * EASY_NINTHS / 9, dice)?,
        Level::Medium => dig_up_to(level.ceiling(), &solution, dice),
        _ => dig_roughly(&solution, dice),
    };

    let mut puzzle = rated(givens, level)?;
    // The fewer the givens, the more the clues are needed. So a puzzle that has its level may still have to lose some.
    while puzzle.level() != Some(level) || !needs_its_clues(&puzzle.givens, design, level) {
        if level <= Level::Medium {
            return None;
        }
        let changes = match design.has_symmetric_givens() {
            true => opposite_pairs(&puzzle.givens),
            false => puzzle.givens.entries().map(|given| given.cell.into()).collect(),
        };
        let blank = |givens: &Grid, cells, _: &mut Dice| Some(without(givens, cells));
        puzzle = harden(puzzle.givens, changes, level, dice, progress, blank)?;
    }
    Some(puzzle)
}

/// One try at a 9×9 puzzle of this level that has a good chance of needing a technique.
pub fn attempt_for(technique: Technique, design: Design, level: Level, dice: &mut Dice) -> Option<Puzzle> {
    let solution = design.random_solution(Kind::CLASSIC.side, dice)?;
    let plainest = technique.rating();
    let ceiling = if Level::of(plainest) == level { Ceiling::At(plainest) } else { level.ceiling() };
    rated(dig_up_to(ceiling, &solution, dice), level).filter(|puzzle| puzzle.level() == Some(level))
}

/// Blanks opposite givens for as long as the puzzle stays solvable.
fn dig(solution: &Grid, dice: &mut Dice, is_solvable: &dyn Fn(&Grid) -> bool) -> Grid {
    // Dots and signs are often enough by themselves, and then one look does the work of forty.
    let empty = Grid::empty(solution.shape());
    if is_solvable(&empty) {
        return empty;
    }

    let under_clues: Cells = solution.shape().clues().iter().flat_map(|clue| clue.path()).collect();
    let mut pairs = opposite_pairs(solution);
    pairs.shuffle(dice);
    let (first, last): (Vec<Cells>, Vec<Cells>) = pairs.into_iter().partition(|pair| pair.meets(under_clues));
    dig_in_order(solution, [first, last].concat(), 0, is_solvable)
}

fn dig_up_to(ceiling: Ceiling, solution: &Grid, dice: &mut Dice) -> Grid {
    dig(solution, dice, &|givens| Grade::up_to(ceiling, givens).hardest != Some(Technique::Guess))
}

/// A start for the hard levels. The solver's narrowing does about as much as a medium solver, and is far quicker
/// to ask than the coach.
fn dig_roughly(solution: &Grid, dice: &mut Dice) -> Grid {
    let constraints = Constraints::new(solution.shape(), Deductions::Medium);
    dig(solution, dice, &|givens| constraints.unsolved(givens).is_some_and(|left| left.spare_candidates == 0))
}

/// The givens of a warm-up or of an easy puzzle, which keeps `fewest` of them or more.
fn dig_gently(solution: &Grid, fewest: usize, dice: &mut Dice) -> Option<Grid> {
    let start = with_a_doubt(solution, dice)?;
    Some(dig_while(&start, fewest, dice, |givens| rated(givens.clone(), Level::Easy).is_some()))
}

/// A full grid less four cells that only its clues settle, by the easiest steps. So whatever else is blanked, the
/// clues are needed. The cells opposite go too, if a warm-up has room for them.
///
/// ```text
/// 1 . . 2      In two rows and two boxes, these four digits could change places with no harm to any row,
/// 2 . . 1      column or box. A thermometer that starts at one of the 1s may forbid that.
/// ```
fn with_a_doubt(solution: &Grid, dice: &mut Dice) -> Option<Grid> {
    let shape = solution.shape();
    let mut rectangles = swappable_rectangles(solution);
    rectangles.shuffle(dice);

    rectangles.into_iter().find_map(|corners| {
        let both = corners | corners.into_iter().map(|cell| shape.opposite(cell)).collect::<Cells>();
        let blanks = if both.len() <= shape.side() { both } else { corners };
        Some(rated(without(solution, blanks), Level::Easy)?.givens)
    })
}

fn swappable_rectangles(full: &Grid) -> Vec<Cells> {
    let shape = full.shape();
    let two_lines = (0..shape.side()).array_combinations::<2>();

    let mut rectangles = Vec::new();
    for ([top, bottom], [left, right]) in two_lines.clone().cartesian_product(two_lines) {
        let [a, b, c, d] = [(top, left), (top, right), (bottom, left), (bottom, right)]
            .map(|(row, column)| Cell::at(row, column));
        let is_in_two_boxes = shape.region(a) == shape.region(b) || shape.region(a) == shape.region(c);
        if is_in_two_boxes && full[a] == full[d] && full[b] == full[c] {
            rectangles.push([a, b, c, d].into_iter().collect());
        }
    }
    rectangles
}

/// Whether the puzzle has several solutions without its clues, and without any one line that was chosen for it.
fn needs_its_clues(givens: &Grid, design: Design, level: Level) -> bool {
    let clues = givens.shape().clues();
    let others = |left_out: &Clue| clues.iter().filter(|&clue| clue != left_out).cloned().collect();
    // The many givens of the first two levels leave no work for some of the lines.
    let may_idle = !design.has_chosen_clues() || level <= Level::Easy;

    has_several_solutions(givens, Vec::new())
        && (may_idle || clues.iter().all(|clue| has_several_solutions(givens, others(clue))))
}

/// With these clues in the place of its own.
fn has_several_solutions(givens: &Grid, clues: Vec<Clue>) -> bool {
    try_solve(&with_clues(givens, clues), GUESSES_FOR_A_PUZZLE) == Some(Solutions::Several)
}
