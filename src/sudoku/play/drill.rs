//! A position in which one technique is the next step, and the check of an answer to it.

use rand::seq::IndexedRandom;

use crate::Dice;
use crate::job::Progress;
use crate::sudoku::coach::{Moment, Position, Step, Technique, easiest_walkthrough, rated_walkthrough};
use crate::sudoku::{Board, Candidate, Grid, complete, generate_needing};

pub struct Drill {
    pub board: Board,
    solution: Grid,
    /// Every use of the technique here, easiest first. There is at least one.
    steps: Vec<Step>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    Right(&'a Step),
    /// It agrees with the solution, but the technique does not show it.
    Unproven,
    Wrong,
}

impl Drill {
    /// `None` once cancelled. The technique is one that puzzles are made to need.
    pub fn new(technique: Technique, dice: &mut Dice, progress: &Progress) -> Option<Self> {
        loop {
            let givens = generate_needing(technique, None, dice, progress)?.givens;
            let solution = complete(&givens, [])?;
            let start = Board::new(givens);
            // Hints would often pass a rated technique over for a pattern that ratings do not know.
            let mut moments = match technique.is_rated() {
                true => rated_walkthrough(&start, &solution, progress)?,
                false => easiest_walkthrough(&start, progress)?,
            };
            moments.retain(|moment| moment.step.technique == technique);
            // The plainest form teaches best.
            let plainest = moments.iter().map(|moment| moment.step.rating).min();
            moments.retain(|moment| Some(moment.step.rating) == plainest);
            let Moment { board, .. } = moments[..moments.len().div_ceil(2)].choose(dice)?;
            let steps = Position::of(board, true).steps(technique);
            if !steps.is_empty() {
                return Some(Self { board: board.clone(), solution, steps });
            }
        }
    }

    pub fn easiest(&self) -> &Step {
        &self.steps[0]
    }

    /// Whether the answer is a digit to place, or else a candidate to rule out.
    pub fn asks_to_place(&self) -> bool {
        self.easiest().placed().is_some()
    }

    pub fn check(&self, answer: Candidate) -> Verdict<'_> {
        let is_true = self.solution[answer.cell] == Some(answer.digit);
        match self.steps.iter().find(|step| step.targets().any(|target| target == answer)) {
            Some(step) => Verdict::Right(step),
            None if is_true == self.asks_to_place() => Verdict::Unproven,
            None => Verdict::Wrong,
        }
    }
}
