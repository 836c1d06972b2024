//! What a teacher adds to a round after the bell: the pupils' answers, and a solution uncovered line by line.

use serde::{Deserialize, Serialize};

use super::round::Round;
use crate::compte::rules::{Draw, Hand, Illegal, RoundStep, Value};

/// More than a class has pupils. Past it, the oldest answer makes room.
const MOST_ANSWERS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Blackboard {
    /// As they were typed, whether right or wrong.
    answers: Vec<String>,
    /// How many lines of the solution are on show.
    uncovered: usize,
}

impl Blackboard {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Each answer, with its value or the rule that it breaks.
    pub fn checked<'a>(&'a self, draw: &'a Draw) -> impl Iterator<Item = (&'a str, Result<Value, Illegal>)> {
        self.answers.iter().map(|answer| (answer.as_str(), Hand::of(draw).answer(answer)))
    }

    /// The round's typed line as it is read: a new answer, or the next step of the last one.
    pub fn typed(&self, round: &Round) -> String {
        let mut after_last = Hand::of(&round.draw);
        let goes_on = self.answers.last().is_some_and(|last| after_last.answer(last).is_ok());
        round
            .line_of_steps([Hand::of(&round.draw)].into_iter().chain(goes_on.then_some(after_last)).collect())
    }

    /// Takes the round's typed line. An answer that breaks a rule is kept, for the class to see why. A line that
    /// is no calculation at all is the teacher's slip, and stays to be corrected. One that needs a result of the
    /// last answer is that answer's next step: `100x7`, then `700+9`.
    pub fn add(&mut self, round: &mut Round) -> Result<(), Illegal> {
        let check = |answer: &str| Hand::of(&round.draw).answer(answer);
        let line = self.typed(round);
        match check(&line) {
            Ok(_) => {}
            Err(slip @ (Illegal::Incomplete | Illegal::Unexpected(_) | Illegal::TooLong)) => {
                return Err(slip);
            }
            Err(_) if line.trim().parse::<Value>().is_ok() => return Err(Illegal::Incomplete),
            Err(_) => {
                if let Some(last) = self.answers.last_mut()
                    && let longer = format!("{last}, {line}")
                    && check(&longer).is_ok()
                {
                    *last = longer;
                    round.line.clear();
                    return Ok(());
                }
            }
        }
        if self.answers.len() >= MOST_ANSWERS {
            self.answers.remove(0);
        }
        self.answers.push(line);
        round.line.clear();
        Ok(())
    }

    pub fn remove_last(&mut self) {
        self.answers.pop();
    }

    pub fn uncover(&mut self, round: &Round) {
        self.uncovered = self.uncovered.saturating_add(1).min(line_count(round));
    }

    pub fn cover(&mut self) {
        self.uncovered = self.uncovered.saturating_sub(1);
    }

    pub fn uncovered_steps(&self, round: &Round) -> Vec<RoundStep> {
        round.best().steps().into_iter().take(self.uncovered).collect()
    }

    pub fn is_all_uncovered(&self, round: &Round) -> bool {
        self.uncovered >= line_count(round)
    }
}

/// A solution that is a lone tile has no step, and still has to be uncovered.
fn line_count(round: &Round) -> usize {
    round.best().steps().len().max(1)
}
