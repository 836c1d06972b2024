//! When the state is saved, and what the player is told about it.

use std::path::Path;
use std::time::Duration;

use itertools::Itertools;

use super::task::Task;
use super::terminal::Event;
use crate::config::keys::Command;
use crate::i18n::t;
use crate::i18n::words::statistics::trouble;
use crate::state::{Action, Change, CompteAction, History};
use crate::store::{self, Saver, Store, StoreError};
use crate::tui::screen::context::Context;

/// How often a running clock alone is saved.
const CLOCK_SAVE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Saving {
    saver: Option<Saver>,
    history: Option<Task<(History, Vec<StoreError>)>>,
    pub changes: Vec<Change>,
    /// Something other than time has changed since the last save.
    pub is_dirty: bool,
    saved_at: Duration,
    /// Why the last save failed.
    pub failure: Option<StoreError>,
}

impl Saving {
    pub fn next_clock_save(&self, now: Duration) -> Duration {
        (self.saved_at + CLOCK_SAVE).saturating_sub(now)
    }
}

impl Context {
    /// Takes up the stored state, and saves there from now on. Returns what could not be read.
    pub fn restore(&mut self, folder: &Path) -> Vec<StoreError> {
        let (mut troubles, calendar) = (Vec::new(), self.calendar);
        let mut state = self.state().clone();
        let store = Store::open(folder, &mut state, &|| calendar.stamp(), &mut troubles);
        self.act(Action::Restore(Box::new(state)));
        self.act(CompteAction::Pause);
        if store.has_absorbed() {
            self.say(t!(self, "store-absorbed", key = self.key(Command::Shelf)));
        }
        let (folder, loop_to_wake) = (folder.to_owned(), self.workers.0.clone());
        self.saving.saver = Some(Saver::new(store, move || {
            drop(loop_to_wake.as_ref().map(|events| events.send(Event::Wake)))
        }));
        self.saving.history = Some(self.workers.spawn(move |_| {
            let mut troubles = Vec::new();
            Some((store::read_history(&folder, &mut troubles), troubles))
        }));
        troubles
    }

    pub fn tell(&mut self, troubles: &[StoreError]) {
        if !troubles.is_empty() {
            self.warn(troubles.iter().map(|each| trouble(self.lang, each)).join(" "));
        }
    }

    /// Hands a changed state to the saver, and takes in what came back from the disk.
    pub fn keep(&mut self) {
        if let Some((history, troubles)) =
            self.saving.history.as_ref().and_then(|task| task.wait(Duration::ZERO))
        {
            self.act(Action::Remember(history));
            self.tell(&troubles);
        }
        if self.saving.is_dirty || self.saving.next_clock_save(self.now).is_zero() {
            self.save();
        }
        self.hear_saver();
    }

    /// Saves, and waits until it is done.
    pub fn save_now(&mut self) {
        self.save();
        self.saving.saver.iter().for_each(Saver::flush);
        self.hear_saver();
    }

    fn save(&mut self) {
        let changes = std::mem::take(&mut self.saving.changes);
        if let Some(saver) = &self.saving.saver {
            saver.save(self.state(), changes);
        }
        (self.saving.is_dirty, self.saving.saved_at) = (false, self.now);
    }

    fn hear_saver(&mut self) {
        let Some(news) = self.saving.saver.as_ref().and_then(Saver::news) else { return };
        self.saving.failure = news.err();
        match &self.saving.failure {
            Some(failure) => self.warn(t!(self, "store-cannot-save", why = trouble(self.lang, failure))),
            None => self.praise(t!(self, "store-saving-again")),
        }
    }
}
