//! Running totals of Le compte est bon.

use serde::Serialize;

use super::compte::Score;
use super::outcome::Outcome;
use super::rating::rated;
use crate::compte::PlayerRating;

/// What all the rounds of a history add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Totals {
    pub points: u64,
    pub matches: usize,
    pub matches_won: usize,
    /// The most exact answers in a sprint that was never paused.
    pub best_sprint: usize,
    #[serde(skip)]
    pub rating: PlayerRating,
    /// How far the last round moved the rating, if it was rated.
    #[serde(skip)]
    pub last_change: Option<i32>,
}

impl Totals {
    pub(super) fn with(mut self, outcome: &Outcome) -> Self {
        let Outcome::Compte(round) = outcome else { return self };
        let is_a_win = round.ends.is_some_and(|score| score.is_a_win(self));
        let after = rated(self.rating, outcome);
        self.last_change = after.map(|after| after.points() - self.rating.points());
        self.rating = after.unwrap_or(self.rating);
        self.points += u64::from(round.points);
        match round.ends {
            Some(Score::Match { .. }) => {
                self.matches += 1;
                self.matches_won += usize::from(is_a_win);
            }
            Some(Score::Sprint { exact, .. }) if is_a_win => self.best_sprint = exact,
            _ => {}
        }
        self
    }
}
