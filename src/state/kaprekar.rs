//! The Kaprekar tab's part of the state: a start, and perhaps a quiz on its sequence.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Effect, Outcome, World};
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
    /// The steps behind the player, and so the place of the one being asked.
    pub answered: usize,
    pub wrong: u32,
    pub revealed: bool,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuizOutcome {
    pub start: Number,
    pub zeros: Zeros,
    pub steps: usize,
    pub wrong: u32,
    /// Whether any answer was shown and not found.
    pub revealed: bool,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
}

#[derive(Debug)]
pub enum KaprekarAction {
    Trace(Number),
    SetZeros(Zeros),
    StartQuiz,
    StopQuiz,
    Answer(Number),
    Reveal,
    Tick(Duration),
}

impl KaprekarState {
    pub fn new(start: Number, zeros: Zeros) -> Self {
        Self { orbit: Arc::new(Orbit::new(&start, zeros)), start, zeros, quiz: None }
    }

    /// The starts that this one is among.
    pub fn size(&self) -> Size {
        Size::of(&self.orbit.numbers()[0], self.zeros)
    }

    fn quiz_steps(&self) -> usize {
        self.orbit.numbers().len().min(LONGEST_QUIZ)
    }

    /// Whether this is the number that the quiz asks for, with or without its leading zeros.
    pub fn is_answer(&self, number: &Number) -> bool {
        let is_next = |quiz: Quiz| self.orbit.after(quiz.answered).under(Zeros::Dropped);
        self.quiz.map(is_next) == Some(number.under(Zeros::Dropped))
    }

    pub(super) fn update(&mut self, action: KaprekarAction, world: &World) -> Vec<Effect> {
        let is_right = matches!(&action, KaprekarAction::Answer(number) if self.is_answer(number));
        match (action, &mut self.quiz) {
            (KaprekarAction::Trace(start), _) => *self = Self::new(start, self.zeros),
            (KaprekarAction::SetZeros(zeros), _) => *self = Self::new(self.start.clone(), zeros),
            (KaprekarAction::StartQuiz, quiz) => *quiz = Some(Quiz::default()),
            (KaprekarAction::StopQuiz, quiz) => *quiz = None,
            (KaprekarAction::Answer(_), Some(quiz)) if is_right => quiz.answered += 1,
            (KaprekarAction::Answer(_), Some(quiz)) => quiz.wrong = quiz.wrong.saturating_add(1),
            (KaprekarAction::Reveal, Some(quiz)) => {
                (quiz.answered, quiz.revealed) = (quiz.answered + 1, true)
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
        [world.record(Outcome::Kaprekar(outcome))]
            .into_iter()
            .chain((!revealed).then_some(Effect::Celebrate))
            .collect()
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
        state.update(action, &World { stamp: &stamp, solo_points: &config.compte.solo_points })
    }

    fn quiz_under_way() -> KaprekarState {
        let mut state = KaprekarState::new(number("2111"), Zeros::Kept);
        let answers = ["1000", "999"].map(|text| KaprekarAction::Answer(number(text)));
        let opening = [KaprekarAction::StartQuiz, KaprekarAction::Tick(Duration::from_secs(4))];
        assert!(opening.into_iter().chain(answers).all(|action| update(&mut state, action).is_empty()));
        state
    }

    #[test]
    fn a_quiz_is_saved_without_its_answers_and_loads_back() {
        assert_eq!(serde_json::to_string(&quiz_under_way()).unwrap(), SAVED);
        assert_eq!(serde_json::from_str::<KaprekarState>(SAVED).unwrap(), quiz_under_way());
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
