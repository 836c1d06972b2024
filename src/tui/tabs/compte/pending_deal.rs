//! Runs the deals that the state asks for, on another thread.

use std::time::Duration;

use crate::config::keys::Command;
use crate::i18n::{t, words};
use crate::state::{CompteAction, CompteState, Effect};
use crate::tui::runtime::task::Task;
use crate::tui::screen::Input;
use crate::tui::screen::context::Context;

/// Nearly every deal is done within this time, and then appears in the frame of the key that asked for it.
const SHORT_WAIT: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct PendingDeal {
    task: Option<Task<Option<CompteState>>>,
    /// The player has already pressed the key that starts the round.
    starts_at_once: bool,
}

impl PendingDeal {
    pub fn is_waiting(&self) -> bool {
        self.task.is_some()
    }

    pub fn on_effect(&mut self, effect: &Effect, cx: &mut Context) {
        match effect {
            Effect::Deal(deal) => {
                let deal = deal.clone();
                let task = cx.workers().spawn(|progress| Some(deal.run(progress)));
                *self = Self { task: Some(task), starts_at_once: false };
                self.collect(SHORT_WAIT, cx);
            }
            // Another round came first, and must not be replaced.
            Effect::RoundChanged | Effect::Resumed => *self = Self::default(),
            _ => {}
        }
    }

    /// Returns whether it took the input. No key may reach the round that is about to be replaced.
    pub fn handle(&mut self, input: &Input) -> bool {
        let is_waiting = self.is_waiting();
        match input {
            Input::Command(Command::Train | Command::OwnRound | Command::New) => return false,
            Input::Command(Command::Close) => *self = Self::default(),
            Input::Command(Command::Confirm) => self.starts_at_once = is_waiting,
            _ => {}
        }
        is_waiting
    }

    pub fn collect(&mut self, patience: Duration, cx: &mut Context) {
        let Some(dealt) = self.task.as_ref().and_then(|task| task.wait(patience)) else { return };
        let starts_at_once = std::mem::take(self).starts_at_once;
        let Some(game) = dealt else { return cx.warn(words::sentence(&t!(cx, "compte-cannot-deal"))) };
        cx.act(CompteAction::Open(game.into()));
        if starts_at_once {
            cx.act(CompteAction::Start);
        }
    }
}
