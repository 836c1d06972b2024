//! What the player can do in the Kaprekar tab, and how a quiz ends.

use std::time::Duration;

use crate::kaprekar::{Number, Zeros};
use crate::state::effect::Effect;
use crate::state::games::{KaprekarState, Quiz};
use crate::state::history::{Outcome, QuizOutcome};
use crate::state::world::World;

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
    StopQuiz,
    Answer(Number),
    Reveal,
    Tick(Duration),
}

impl KaprekarState {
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
