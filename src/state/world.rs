//! What an update needs from outside, since it reads no clock and no file.

use super::change::Change;
use super::effect::Effect;
use super::history::{GameRecord, Outcome};
use super::stamp::Stamp;
use crate::compte::{RoundSettings, Scale};

pub struct World<'a> {
    /// The time, and a fresh id.
    pub stamp: &'a dyn Fn() -> Stamp,
    /// The settings mark a sudoku's wrong digits as they are placed.
    pub shows_mistakes: bool,
    pub solo_points: &'a Scale,
    pub rounds: RoundSettings,
}

impl World<'_> {
    /// The effect that adds this outcome to the history.
    pub(super) fn record(&self, outcome: Outcome) -> Effect {
        Effect::Store(Change::Record(Box::new(GameRecord { stamp: (self.stamp)(), daily: None, outcome })))
    }
}
