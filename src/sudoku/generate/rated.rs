//! Grades the givens that a generator has come to.

use crate::sudoku::puzzle::GRADING_VERSION;
use crate::sudoku::{Grade, Grid, Level, Puzzle, Technique};

/// For givens with one solution. `None` if the steps of this level do not solve them.
pub fn rated(givens: Grid, ceiling: Level) -> Option<Puzzle> {
    let grade = Grade::up_to(ceiling.ceiling(), &givens);
    (grade.hardest != Some(Technique::Guess)).then_some(Puzzle {
        givens,
        title: None,
        alphabet: Default::default(),
        graded_by: GRADING_VERSION,
        grade: Some(grade),
        slow_solutions: None,
    })
}
