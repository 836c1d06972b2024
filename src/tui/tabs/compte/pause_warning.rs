//! Says what a pause would cost before it does.
//!
//! Whatever covers a round stops its clock: a menu or another tab as much as the key that pauses. Where that has a
//! cost, the key only names it, and acts if it is pressed again.

use super::current::game;
use crate::config::keys::Command;
use crate::i18n::t;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Spot};

/// The command that the last input was warned about.
#[derive(Default)]
pub struct PauseWarning(Option<Command>);

fn stopping_command(input: &Input) -> Option<Command> {
    use Command::*;
    match *input {
        Input::Click(Spot::Tab(_)) => Some(NextTab),
        Input::Command(
            command @ (Pause | Train | New | OwnRound | NextTab | PreviousTab | Help | Palette | Progress
            | Daily | Settings | Players | AllPlayers),
        ) => Some(command),
        _ => None,
    }
}

impl PauseWarning {
    pub fn holds_back(&mut self, input: &Input, cx: &mut Context) -> bool {
        let warned = self.0.take();
        let command = stopping_command(input).filter(|&command| Some(command) != warned);
        let Some((command, cost)) = command.zip(game(cx).cost_of_pause()) else { return false };
        self.0 = Some(command);
        cx.say(t!(cx, "pause-warning", cost = t!(cx, "pause-costs-{}", cost), key = cx.key(command)));
        true
    }
}
