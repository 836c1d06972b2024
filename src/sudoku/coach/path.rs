//! A whole solution, a step at a time.

use super::{Outlook, Position, Step, Technique};
use crate::job::Progress;
use crate::sorting::sorted;
use crate::sudoku::{Board, Edit, Grid};

/// A step, and the board that it is taken on.
#[derive(Clone, Debug)]
pub struct Moment {
    pub board: Board,
    pub step: Step,
}

/// The steps that hints would give, from a board to a solution that agrees with it. `None` once cancelled.
pub fn walkthrough(
    start: &Board,
    solution: &Grid,
    is_unique: bool,
    progress: &Progress,
) -> Option<Vec<Moment>> {
    follow(start, is_unique, progress, &|position| {
        Outlook::of(position.clone()).next_step(progress).or_else(|| position.guess(solution))
    })
}

/// The steps that a puzzle's rating rests on. `None` once cancelled.
pub fn rated_walkthrough(start: &Board, solution: &Grid, progress: &Progress) -> Option<Vec<Moment>> {
    follow(start, true, progress, &|position| position.next_step(solution))
}

/// The techniques of the hints that a puzzle with one solution takes, the hardest last. `None` once cancelled.
pub fn hinted_techniques(givens: &Grid, progress: &Progress) -> Option<Vec<Technique>> {
    let next = |position: &Position| Outlook::of(position.clone()).next_step(progress);
    let moments = follow(&Board::new(givens.clone()), true, progress, &next)?;
    let by_rating =
        sorted(moments.iter().map(|moment| (moment.step.rating, moment.step.technique)).collect());
    Some(by_rating.into_iter().map(|(_, technique)| technique).collect())
}

fn follow(
    start: &Board,
    is_unique: bool,
    progress: &Progress,
    next: &dyn Fn(&Position) -> Option<Step>,
) -> Option<Vec<Moment>> {
    let (mut board, mut position) = (start.clone(), Position::of(start, is_unique));
    let mut moments = Vec::new();
    while !position.blanks().is_empty()
        && let Some(step) = next(&position)
    {
        progress.proceed()?;
        let before = board.clone();
        position.apply(&step);
        board.play(&step.to_move(Edit::Place));
        moments.push(Moment { board: before, step });
    }
    progress.proceed().and(Some(moments))
}
