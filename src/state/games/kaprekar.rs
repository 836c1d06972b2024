//! What the Kaprekar tab holds: a start, and perhaps a quiz on its sequence.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::kaprekar::{Number, Orbit, Size, Zeros};

/// A quiz asks for each number until one comes back, but for no more than this.
const LONGEST_QUIZ: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct KaprekarState {
    pub start: Number,
    pub zeros: Zeros,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quiz: Option<Quiz>,
    /// Shared, as it can be large and the state is copied to be saved.
    #[serde(skip)]
    pub orbit: Arc<Orbit>,
}

#[derive(Deserialize)]
struct Stored {
    start: Number,
    zeros: Zeros,
    quiz: Option<Quiz>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    /// How many steps have been answered or revealed, which is also the index of the one being asked.
    pub answered: usize,
    pub wrong: u32,
    pub revealed: bool,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
}

impl KaprekarState {
    pub fn new(start: Number, zeros: Zeros) -> Self {
        Self { orbit: Arc::new(Orbit::new(&start, zeros)), start, zeros, quiz: None }
    }

    /// The base, length and convention of the start.
    pub fn size(&self) -> Size {
        Size::of(&self.orbit.numbers()[0], self.zeros)
    }

    pub(in crate::state) fn quiz_steps(&self) -> usize {
        self.orbit.numbers().len().min(LONGEST_QUIZ)
    }

    /// Whether this is the number that the quiz asks for, with or without its leading zeros.
    pub fn is_answer(&self, number: &Number) -> bool {
        let is_next = |quiz: Quiz| self.orbit.after(quiz.answered).under(Zeros::Dropped);
        self.quiz.map(is_next) == Some(number.under(Zeros::Dropped))
    }
}

impl TryFrom<Stored> for KaprekarState {
    type Error = &'static str;
    fn try_from(Stored { start, zeros, quiz }: Stored) -> Result<Self, Self::Error> {
        let state = Self { quiz, ..Self::new(start, zeros) };
        let is_sound = quiz.is_none_or(|quiz| quiz.answered < state.quiz_steps());
        is_sound.then_some(state).ok_or("the quiz is past its last step")
    }
}
