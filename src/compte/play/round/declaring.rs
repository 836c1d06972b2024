//! What follows the thinking time: each person declares a count, then shows it.
//!
//! With 667 as the target, Ana declares 667, Ben 665 and Cy 660. Ana is the closest and shows first. If she
//! manages it, the round is over. If not, Ben shows his 665. Under duplicate scoring all three show theirs.
//!
//! One person alone may also type steps while thinking. The closest count made that way stands unless a
//! closer one is declared and shown.

use std::time::Duration;

use super::data::Round;
use crate::compte::play::answer::{Answer, Refusal, bare_count};
use crate::compte::play::mode::Mode;
use crate::compte::play::phase::{Ending, Phase, Stage};
use crate::compte::rules::{Expr, Value, narrow};

impl Round {
    /// The count that the person showing must make.
    pub fn declared(&self) -> Option<Value> {
        let Stage::Showing(player) = self.stage else { return None };
        self.answers[player].count().map(Value::from)
    }

    /// Whether a bare number, once entered, is a declared count.
    pub fn takes_a_count(&self) -> bool {
        match self.stage {
            Stage::Showing(_) => false,
            _ if self.is_shared => self.stage != Stage::Thinking,
            _ => self.has_declaring() && !self.allowance.show.is_zero(),
        }
    }

    /// The count that the typed line would declare.
    pub fn typed_count(&self) -> Option<u32> {
        // While thinking, a dealt tile on its own is the start of a step.
        let is_a_start = |count: u32| self.is_thinking() && self.draw.tiles().contains(&count.into());
        bare_count(&self.line).filter(|&count| self.takes_a_count() && !is_a_start(count))
    }

    /// Each player's count that stands.
    pub fn counts(&self) -> Vec<Option<u32>> {
        let mut counts: Vec<_> = self.answers.iter().map(Answer::count).collect();
        // A person alone need not declare: the closest number that they made stands.
        if !self.is_shared {
            counts[0] = Some(narrow(self.closest()));
        }
        counts
    }

    pub(super) fn has_declaring(&self) -> bool {
        !matches!(self.mode, Mode::Sprint | Mode::Retry | Mode::Class) && !self.allowance.declare.is_zero()
    }

    pub(super) fn begin_stage(&mut self, stage: Stage) {
        self.stage = stage;
        self.stage_elapsed = Duration::ZERO;
        self.has_played_in_stage = false;
    }

    /// The person whose turn it is declares. One who thinks alone may do so before the bell.
    pub(super) fn declare(&mut self, count: u32) -> Result<(), Refusal> {
        let (player, closest) = (self.stage.player(), self.closest());
        if !self.is_shared {
            if closest == count.into() {
                self.line.clear();
                self.finish(if self.is_thinking() { Ending::Stopped } else { Ending::TimeUp });
                return Ok(());
            }
            if self.draw.distance(count.into()) >= self.distance() {
                return Err(Refusal::NoCloser { count: count.into(), closest });
            }
        }
        self.answers[player] = Answer::Declared(count);
        self.next_turn();
        Ok(())
    }

    /// Ends the turn if the declared count is on the table.
    pub(super) fn check_shown(&mut self) {
        let Some(count) = self.declared().filter(|count| self.hand().free().contains(count)) else { return };
        let answer = Answer::shown_by(&self.steps, count);
        if self.draw.distance(count) < self.distance() {
            self.closest_steps = answer.way().map(Expr::steps).unwrap_or_default();
        }
        self.answers[self.stage.player()] = answer;
        self.next_turn();
    }

    /// The person whose turn it is declares nothing, or does not show what was declared.
    pub(super) fn forfeit_turn(&mut self) {
        let answer = &mut self.answers[self.stage.player()];
        *answer = answer.count().map_or(Answer::Passed, Answer::Failed);
    }

    /// Calls on the next person to declare or, failing that, to show. With nobody left, the round is over.
    pub(super) fn next_turn(&mut self) {
        self.line.clear();
        if self.is_shared {
            self.steps.clear();
        }
        if let Some(player) = self.answers.iter().position(|answer| *answer == Answer::Awaited) {
            self.begin_stage(Stage::Declaring(player));
        } else if let Some(player) = self.next_to_show() {
            self.begin_stage(Stage::Showing(player));
            // A dealt tile needs no step.
            self.check_shown();
        } else {
            self.steps = self.closest_steps.clone();
            self.finish(match self.answers[0] {
                _ if self.is_shared => Ending::AllAnswered,
                Answer::Shown(_) => Ending::Shown,
                Answer::Failed(_) => Ending::NotShown,
                _ => Ending::TimeUp,
            });
        }
    }

    /// The closest count still to be shown, the first player's on a tie.
    fn next_to_show(&self) -> Option<usize> {
        let distance = |answer: &Answer| answer.count().map(|count| self.draw.distance(count.into()));
        let waiting =
            self.answers.iter().enumerate().filter(|(_, answer)| matches!(answer, Answer::Declared(_)));
        let (player, answer) = waiting.min_by_key(|(_, answer)| distance(answer))?;
        let mut shown = self.answers.iter().filter(|other| other.way().is_some());
        let is_beaten = shown.any(|other| distance(other) < distance(answer));
        // A person alone always shows, since the count goes into their history.
        (self.everyone_shows || !self.is_shared || !is_beaten).then_some(player)
    }

    pub(super) fn finish(&mut self, ending: Ending) {
        let is_exact = self.distance() == 0 && self.mode != Mode::Class;
        self.phase = Phase::Over(if is_exact { Ending::Exact } else { ending });
    }
}
