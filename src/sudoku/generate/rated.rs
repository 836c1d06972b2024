//! Grades the givens that a generator has come to.

use crate::sudoku::coach::Ceiling;
use crate::sudoku::puzzle::GRADING_VERSION;
use crate::sudoku::{Grade, Grid, Level, Puzzle, Rating, Technique};

/// New puzzles of other kinds than the classic stop short of nested chains, which can take seconds to find there.
const HARDEST_VARIANT: Ceiling = Ceiling::At(Rating(89));

/// For givens with one solution. `None` if the steps of this level do not solve them.
pub fn rated(givens: Grid, level: Level) -> Option<Puzzle> {
    let is_capped = level == Level::Extreme && !givens.shape().is_classic();
    let grade = Grade::up_to(if is_capped { HARDEST_VARIANT } else { level.ceiling() }, &givens);
    let puzzle = Puzzle { grade: Some(grade), graded_by: GRADING_VERSION, ..Puzzle::ungraded(givens) };
    (grade.hardest != Some(Technique::Guess)).then_some(puzzle)
}
