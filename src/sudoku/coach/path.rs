//! A whole solution, a step at a time.

use super::{Ceiling, Outlook, Plan, Position, Rating, Step, Technique, hardest_step};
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
    let givens = Grid::filled_by(start.shape(), |cell| start.digits()[cell].filter(|_| start.is_given(cell)));
    // A plan makes no use of a higher rating, which can take seconds to find.
    let ceiling = Ceiling::At(Rating(Technique::NestedForcingChain.rating().0 - 1));
    let rating = if is_unique { Some(hardest_step(&givens, ceiling, progress)?.0) } else { None };
    let blanks = start.digits().blanks().count();
    follow(start, is_unique, progress, &|board, position| {
        progress.start(blanks as u64);
        progress.advance((blanks - position.blanks().len()) as u64);
        let plan = Plan::new(board, Outlook::new(board, is_unique, None).in_a_longer_job(), rating, progress);
        match plan.as_ref().map_or(&[][..], Plan::steps) {
            [] => Vec::from_iter(position.guess(solution)),
            steps => steps.to_vec(),
        }
    })
}

/// The steps that a puzzle's rating rests on. `None` once cancelled.
pub fn rated_walkthrough(start: &Board, solution: &Grid, progress: &Progress) -> Option<Vec<Moment>> {
    follow(start, true, progress, &|_, position| Vec::from_iter(position.next_step(solution)))
}

/// The steps of a player who knows every technique and always takes the easiest, whether or not it leads anywhere.
/// The puzzle has one solution. `None` once cancelled.
pub fn easiest_walkthrough(start: &Board, progress: &Progress) -> Option<Vec<Moment>> {
    follow(start, true, progress, &|_, position| {
        Vec::from_iter(Outlook::of(position.clone()).next_step(progress))
    })
}

/// The techniques that a puzzle with one solution takes if hints may use them all, the hardest last. `None` once
/// cancelled.
pub fn hinted_techniques(givens: &Grid, progress: &Progress) -> Option<Vec<Technique>> {
    let moments = easiest_walkthrough(&Board::new(givens.clone()), progress)?;
    let by_rating =
        sorted(moments.iter().map(|moment| (moment.step.rating, moment.step.technique)).collect());
    Some(by_rating.into_iter().map(|(_, technique)| technique).collect())
}

/// Takes the `next` steps until the grid is full, or there are none.
fn follow(
    start: &Board,
    is_unique: bool,
    progress: &Progress,
    next: &dyn Fn(&Board, &Position) -> Vec<Step>,
) -> Option<Vec<Moment>> {
    let (mut board, mut position) = (start.clone(), Position::of(start, is_unique));
    let mut moments = Vec::new();
    while !position.blanks().is_empty() {
        let steps = next(&board, &position);
        progress.proceed()?;
        if steps.is_empty() {
            break;
        }
        for step in steps {
            let before = board.clone();
            position.apply(&step);
            board.play(&step.to_move(Edit::Place));
            moments.push(Moment { board: before, step });
        }
    }
    Some(moments)
}
