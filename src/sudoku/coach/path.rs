//! A whole solution: the easiest step, again and again.

use super::{Position, Rating, Reason, Step, Technique};
use crate::job::Progress;
use crate::sudoku::{Board, Candidate, Edit, Grid};

/// A step, and the board that it is taken on.
#[derive(Clone, Debug)]
pub struct Moment {
    pub board: Board,
    pub step: Step,
}

impl Position {
    /// Where logic runs out, this is a guess: the solution's digit in a cell with the fewest candidates.
    pub fn next_step(&self, solution: &Grid) -> Option<Step> {
        let (technique, rating) = (Technique::Guess, Technique::Guess.rating());
        self.easiest_step(rating).or_else(|| {
            let cell = self.blanks().into_iter().min_by_key(|&cell| self.digits(cell).len())?;
            let place = Some(Candidate::new(cell, solution[cell]?));
            Some(Step { technique, rating, place, eliminate: Vec::new(), reason: Reason::Guess })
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

/// The hardest step that a puzzle with one solution takes, or a guess if it takes one above the ceiling.
/// A full grid takes none.
pub fn hardest_step(givens: &Grid, ceiling: Rating) -> Option<(Rating, Technique)> {
    let mut position = Position::new(givens, true);
    let mut hardest = None;
    while !position.blanks().is_empty() {
        let Some(step) = position.easiest_step(ceiling) else {
            return Some((Technique::Guess.rating(), Technique::Guess));
        };
        hardest = hardest.max(Some((step.rating, step.technique)));
        position.apply(&step);
    }
    hardest
}
