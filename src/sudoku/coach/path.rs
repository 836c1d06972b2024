//! A whole solution: the easiest step, again and again.

use super::position::Position;
use super::rating::Ceiling;
use super::step::{Outcome, Reason, Step};
use super::technique::Technique;
use crate::job::Progress;
use crate::sudoku::{Board, Candidate, Edit, Grid};

/// A step, and the board that it is taken on.
#[derive(Clone, Debug)]
pub struct Moment {
    pub board: Board,
    pub step: Step,
}

impl Position<'_> {
    /// Where logic runs out, this is a guess: the solution's digit in a cell with the fewest candidates.
    pub fn next_step(&self, solution: &Grid) -> Option<Step> {
        self.easiest_step(Ceiling::Unlimited).or_else(|| {
            let cell = self.blanks().into_iter().min_by_key(|&cell| self.digits(cell).len())?;
            let (technique, outcome) =
                (Technique::Guess, Outcome::Place(Candidate::new(cell, solution[cell]?)));
            Some(Step { technique, rating: technique.rating(), outcome, reason: Reason::Guess })
        })
    }
}

/// The steps from a board to a solution that agrees with it. `None` once cancelled.
pub fn walkthrough(
    start: &Board,
    solution: &Grid,
    is_unique: bool,
    progress: &Progress,
) -> Option<Vec<Moment>> {
    let (mut board, mut position) = (start.clone(), Position::of(start, is_unique));
    let mut moments = Vec::new();
    while let Some(step) = position.next_step(solution) {
        progress.proceed()?;
        let before = board.clone();
        position.apply(&step);
        board.play(&step.to_move(Edit::Place));
        moments.push(Moment { board: before, step });
    }
    Some(moments)
}
