//! Drops the keys that were meant for a stage that has just ended.
//!
//! A player who types `667` and Enter as the time runs out may get only the sixes in. The 7 must not begin the
//! next player's count, and the Enter must not deal the next round before the review was seen.

use std::time::Duration;

use crate::compte::Stage;
use crate::config::keys::Command;
use crate::tui::screen::Input;
use crate::tui::screen::context::Context;
use crate::tui::tabs::compte::current::round;

/// How long it takes to notice that the clock has ended a stage.
const REACTION: Duration = Duration::from_millis(800);
/// A second Enter this soon after the one that ended a stage is a slip of the finger.
const BOUNCE: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct LateKeys {
    /// When the player last typed into the line.
    typed_at: Option<Duration>,
    /// Until then, a key that would end the new stage with no answer is dropped.
    until: Duration,
    /// The clock cut a line short, so the rest of that line is dropped too.
    drops_typing: bool,
}

impl LateKeys {
    pub fn note_typing(&mut self, cx: &Context) {
        self.typed_at = Some(cx.now());
    }

    pub fn stage_ended(&mut self, stage: Stage, by_clock: bool, cx: &Context) {
        let was_typing = self.typed_at.take().is_some_and(|then| cx.now() - then < REACTION);
        let (pause, drops_typing) = match (stage, by_clock) {
            (Stage::Thinking, true) if round(cx).is_over() && was_typing => (REACTION, true),
            (Stage::Thinking, _) if round(cx).is_over() => (Duration::ZERO, false),
            // The line goes on into the time to declare.
            (Stage::Thinking, true) => (REACTION, false),
            (_, true) => (REACTION, true),
            (_, false) => (BOUNCE, false),
        };
        (self.until, self.drops_typing) = (cx.now() + pause, drops_typing);
    }

    pub fn is_dropping_typing(&self, cx: &Context) -> bool {
        self.drops_typing && cx.now() < self.until
    }

    /// Whether to ignore this input.
    pub fn drops(&mut self, input: &Input, cx: &Context) -> bool {
        if cx.now() >= self.until {
            return false;
        }
        match input {
            Input::Command(Command::Confirm | Command::Stop) => {
                // Enter ends the line that was cut short. Whatever comes after it is meant for the new stage.
                if self.drops_typing {
                    self.until = cx.now();
                }
                round(cx).line.is_empty() || round(cx).is_over()
            }
            Input::Typed(_) | Input::Command(Command::Erase | Command::Select) if self.drops_typing => {
                self.until = cx.now() + REACTION;
                true
            }
            _ => false,
        }
    }
}
