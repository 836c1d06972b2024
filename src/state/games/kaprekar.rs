//! What the Kaprekar tab holds: a start, the starts tried before it, and perhaps a quiz on its sequence.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::kaprekar::{Number, Orbit, Size, Zeros};

/// A quiz asks for each number until one comes back, but for no more than this.
const LONGEST_QUIZ: usize = 10;
/// The state follows a sequence for this many digits in all, which takes about a millisecond. Only a very long
/// number needs more, and a screen follows the rest on a worker.
const DIGITS_FOLLOWED: usize = 30_000;
/// The table keeps the latest starts: enough for a class of forty to try three lengths.
const MOST_TRIED: usize = 120;
/// Longer starts would not stand side by side.
pub const LONGEST_TRIED: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedState")]
pub struct KaprekarState {
    pub start: Number,
    pub zeros: Zeros,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quiz: Option<Quiz>,
    /// No start has been chosen yet, so `start` is never shown: it only gives the base and the length.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_blank: bool,
    /// The starts of the table, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tried: Vec<Number>,
    /// The start's sequence, or only its beginning if the start is very long. It is shared, so that copying the
    /// state to save it is cheap.
    #[serde(skip)]
    pub orbit: Arc<Orbit>,
}

#[derive(Deserialize)]
struct UncheckedState {
    start: Number,
    zeros: Zeros,
    quiz: Option<Quiz>,
    #[serde(default)]
    is_blank: bool,
    #[serde(default)]
    tried: Vec<Number>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    /// How many steps have been answered or revealed, which is also the index of the one being asked.
    pub answered: usize,
    pub wrong: u32,
    /// An answer was shown, during the quiz or before it.
    pub revealed: bool,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
}

impl KaprekarState {
    pub fn new(start: Number, zeros: Zeros) -> Self {
        let orbit = Arc::new(Orbit::within(&start, zeros, DIGITS_FOLLOWED / start.len()));
        Self { orbit, start, zeros, quiz: None, is_blank: false, tried: Vec::new() }
    }

    /// What a new player finds: no start, and numbers like this one on offer.
    pub fn blank(like: Number) -> Self {
        Self { is_blank: true, ..Self::new(like, Zeros::Kept) }
    }

    /// Goes to another start or convention, which ends any quiz.
    pub(in crate::state) fn go_to(&mut self, start: Number, zeros: Zeros) {
        *self = Self { tried: std::mem::take(&mut self.tried), ..Self::new(start, zeros) };
    }

    /// Adds the start to the table.
    pub(in crate::state) fn note_start(&mut self) {
        if self.start.len() <= LONGEST_TRIED && !self.tried.contains(&self.start) {
            self.tried.push(self.start.clone());
            self.tried.drain(..self.tried.len().saturating_sub(MOST_TRIED));
        }
    }

    /// The starts of the table that have the base and the length of the present one.
    pub fn table(&self) -> impl Iterator<Item = &Number> {
        self.tried.iter().filter(|tried| (tried.base(), tried.len()) == (self.start.base(), self.start.len()))
    }

    /// Whether this start's sequence is on show, in the tab or in its table.
    pub(in crate::state) fn shows(&self, start: &Number) -> bool {
        let is_hidden = self.is_blank || self.quiz.is_some_and(|quiz| !quiz.revealed);
        self.tried.contains(start) || (*start == self.start && !is_hidden)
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
        let Some(quiz) = self.quiz else { return false };
        self.orbit.after(quiz.answered).without_leading_zeros() == number.without_leading_zeros()
    }
}

impl TryFrom<UncheckedState> for KaprekarState {
    type Error = &'static str;
    fn try_from(
        UncheckedState { start, zeros, quiz, is_blank, tried }: UncheckedState,
    ) -> Result<Self, Self::Error> {
        let state = Self { quiz, is_blank, tried, ..Self::new(start, zeros) };
        let is_sound = quiz.is_none_or(|quiz| quiz.answered < state.quiz_steps());
        is_sound.then_some(state).ok_or("the quiz is past its last step")
    }
}
