//! What the Kaprekar tab holds: a start, the starts tried before it, and perhaps a quiz on its sequence. Also what
//! the player can do to them, and how a quiz ends.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::kaprekar::{Number, Orbit, Size, Zeros};
use crate::state::effect::Effect;
use crate::state::history::{Outcome, QuizOutcome};
use crate::state::world::World;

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

#[derive(Debug)]
pub enum KaprekarAction {
    /// A start that the player chose. It joins the table.
    Trace(Number),
    /// The start has changed its length or its base.
    Reshape(Number),
    /// Takes starts out of the table.
    Forget(Vec<Number>),
    SetZeros(Zeros),
    StartQuiz(Number),
    /// A quiz that someone has set. It has its zeros kept, and is unaided whatever an earlier player looked at.
    SetQuiz(Number),
    StopQuiz,
    Answer(Number),
    Reveal,
    Tick(Duration),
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
    fn go_to(&mut self, start: Number, zeros: Zeros) {
        *self = Self { tried: std::mem::take(&mut self.tried), ..Self::new(start, zeros) };
    }

    /// Adds the start to the table.
    fn note_start(&mut self) {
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
    fn shows(&self, start: &Number) -> bool {
        let is_hidden = self.is_blank || self.quiz.is_some_and(|quiz| !quiz.revealed);
        self.tried.contains(start) || (*start == self.start && !is_hidden)
    }

    /// The base, length and convention of the start.
    pub fn size(&self) -> Size {
        Size::of(&self.orbit.numbers()[0], self.zeros)
    }

    fn quiz_steps(&self) -> usize {
        self.orbit.numbers().len().min(LONGEST_QUIZ)
    }

    /// Whether this is the number that the quiz asks for, with or without its leading zeros.
    pub fn is_answer(&self, number: &Number) -> bool {
        let Some(quiz) = self.quiz else { return false };
        self.orbit.after(quiz.answered).without_leading_zeros() == number.without_leading_zeros()
    }

    pub(in crate::state) fn update(&mut self, action: KaprekarAction, world: &World) -> Vec<Effect> {
        let is_right = matches!(&action, KaprekarAction::Answer(number) if self.is_answer(number));
        match (action, &mut self.quiz) {
            (KaprekarAction::Trace(start), _) => {
                self.go_to(start, self.zeros);
                self.note_start();
            }
            (KaprekarAction::Reshape(start), _) => self.go_to(start, self.zeros),
            (KaprekarAction::Forget(starts), _) => {
                self.tried.retain(|tried| !starts.contains(tried));
                return vec![Effect::TableChanged];
            }
            (KaprekarAction::SetZeros(zeros), _) => {
                let was_blank = self.is_blank;
                self.go_to(self.start.clone(), zeros);
                self.is_blank = was_blank;
            }
            (KaprekarAction::StartQuiz(start), _) => {
                let revealed = self.shows(&start);
                self.go_to(start, self.zeros);
                self.quiz = Some(Quiz { revealed, ..Quiz::default() });
            }
            (KaprekarAction::SetQuiz(start), _) => {
                self.go_to(start, Zeros::Kept);
                self.quiz = Some(Quiz::default());
            }
            (KaprekarAction::StopQuiz, quiz) => *quiz = None,
            (KaprekarAction::Answer(_), Some(quiz)) if is_right => quiz.answered += 1,
            (KaprekarAction::Answer(_), Some(quiz)) => quiz.wrong = quiz.wrong.saturating_add(1),
            (KaprekarAction::Reveal, Some(quiz)) => {
                quiz.answered += 1;
                quiz.revealed = true;
            }
            (KaprekarAction::Tick(time), Some(quiz)) => quiz.elapsed = quiz.elapsed.saturating_add(time),
            (_, None) => {}
        }
        self.finish_quiz(world)
    }

    fn finish_quiz(&mut self, world: &World) -> Vec<Effect> {
        let steps = self.quiz_steps();
        let Some(Quiz { wrong, revealed, elapsed, .. }) = self.quiz.take_if(|quiz| quiz.answered == steps)
        else {
            return Vec::new();
        };
        let outcome =
            QuizOutcome { start: self.start.clone(), zeros: self.zeros, steps, wrong, revealed, elapsed };
        let mut effects = vec![world.record(Outcome::Kaprekar(outcome))];
        if !revealed {
            effects.push(Effect::Celebrate);
        }
        effects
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kaprekar::Base;

    const SAVED: &str = r#"{"start":{"digits":"2111","base":10},"zeros":"kept","quiz":{"answered":1,"wrong":1,"revealed":false,"elapsed_ms":4000}}"#;

    fn number(text: &str) -> Number {
        Number::parse(text, Base::TEN).unwrap()
    }

    fn update(state: &mut KaprekarState, action: KaprekarAction) -> Vec<Effect> {
        let (stamp, config) =
            (|| crate::calendar::Calendar::default().stamp(), crate::config::Config::default());
        state.update(
            action,
            &World {
                stamp: &stamp,
                shows_mistakes: config.sudoku.show_mistakes,
                solo_points: &config.compte.solo_points,
                rounds: config.compte.round_settings(),
            },
        )
    }

    fn quiz_under_way() -> KaprekarState {
        let mut state = KaprekarState::blank(number("634"));
        let answers = ["1000", "999"].map(|text| KaprekarAction::Answer(number(text)));
        let opening =
            [KaprekarAction::StartQuiz(number("2111")), KaprekarAction::Tick(Duration::from_secs(4))];
        assert!(opening.into_iter().chain(answers).all(|action| update(&mut state, action).is_empty()));
        state
    }

    #[test]
    fn a_quiz_is_saved_without_its_answers_and_loads_back() {
        assert_eq!(serde_json::to_string(&quiz_under_way()).unwrap(), SAVED);
        assert_eq!(serde_json::from_str::<KaprekarState>(SAVED).unwrap(), quiz_under_way());
    }

    #[test]
    fn a_quiz_on_a_sequence_that_is_on_show_is_not_unaided() {
        let mut state = KaprekarState::blank(number("634"));
        for start in ["5294", "2111"] {
            update(&mut state, KaprekarAction::Trace(number(start)));
        }
        for (start, is_shown) in [("2111", true), ("5294", true), ("8730", false)] {
            update(&mut state, KaprekarAction::StartQuiz(number(start)));
            assert_eq!(state.quiz.unwrap().revealed, is_shown, "{start}");
        }
    }

    #[test]
    fn a_damaged_state_is_refused() {
        for (sound, damaged) in [("2111", ""), ("2111", "21a1"), (":10", ":1"), (r#"ed":1"#, r#"ed":6"#)] {
            assert!(
                serde_json::from_str::<KaprekarState>(&SAVED.replace(sound, damaged)).is_err(),
                "{damaged}"
            );
        }
    }

    #[test]
    fn a_finished_quiz_is_recorded_once() {
        let mut state = quiz_under_way();
        let effects: Vec<Effect> = (0..9).flat_map(|_| update(&mut state, KaprekarAction::Reveal)).collect();
        let [Effect::Store(change)] = &effects[..] else { panic!("{effects:?}") };
        let (start, elapsed) = (number("2111"), Duration::from_secs(4));
        let outcome = QuizOutcome { start, zeros: Zeros::Kept, steps: 6, wrong: 1, revealed: true, elapsed };
        assert_eq!(change.record().unwrap().outcome, Outcome::Kaprekar(outcome));
    }
}
