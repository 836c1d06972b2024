//! Runs the deals that the state asks for, on another thread.

use std::time::Duration;

use crate::config::keys::Command;
use crate::i18n::{t, words};
use crate::state::{CompteAction, CompteState, Effect};
use crate::tui::runtime::task::Task;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Wait};

/// Nearly every deal is done within this time, and then appears in the frame of the key that asked for it.
const SHORT_WAIT: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct PendingDeal(Option<(Task<Option<CompteState>>, Wait)>);

impl PendingDeal {
    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    pub fn on_effect(&mut self, effect: &Effect, cx: &mut Context) {
        match effect {
            Effect::Deal(deal) => {
                let deal = deal.clone();
                let task = cx.workers().spawn(|progress| Some(deal.run(progress)));
                self.0 = Some((task, Wait::from_now(cx)));
                self.collect(SHORT_WAIT, cx);
            }
            // Another round came first, and must not be replaced.
            Effect::RoundChanged | Effect::Resumed => self.0 = None,
            _ => {}
        }
    }

    pub fn defers(&self, command: Option<Command>, cx: &Context) -> bool {
        self.0.as_ref().is_some_and(|(_, wait)| wait.defers(command, cx))
    }

    pub fn next_change(&self, cx: &Context) -> Option<Duration> {
        self.0.as_ref().map(|(_, wait)| wait.next_change(cx))
    }

    /// Returns whether it took the input. No key may reach the round that is about to be replaced.
    pub fn handle(&mut self, input: &Input) -> bool {
        match input {
            Input::Command(Command::Train | Command::OwnRound | Command::New) => false,
            Input::Command(Command::Close) => self.0.take().is_some(),
            _ => self.is_waiting(),
        }
    }

    pub fn collect(&mut self, patience: Duration, cx: &mut Context) {
        let Some(dealt) = self.0.as_ref().and_then(|(task, _)| task.wait(patience)) else { return };
        self.0 = None;
        match dealt {
            Some(game) => cx.act(CompteAction::Open(game.into())),
            None => cx.warn(words::sentence(&t!(cx, "compte-cannot-deal"))),
        }
    }
}
