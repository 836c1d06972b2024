//! Restores the saved games, keeps them saved, and tells the player when either goes wrong.

use std::path::Path;

use itertools::Itertools;

use super::screen::context::Context;
use crate::config::keys::Command;
use crate::i18n::t;
use crate::i18n::words::statistics::trouble;
use crate::state::{Action, CompteAction};
use crate::store::{Store, StoreError};

/// Loads the state stored in a folder, and saves there from then on. Returns what could not be read.
pub fn restore(folder: &Path, cx: &mut Context) -> Vec<StoreError> {
    let (mut errors, calendar) = (Vec::new(), cx.session.calendar);
    let mut state = cx.state().clone();
    let store = Store::open(folder, &mut state, &|| calendar.stamp(), &mut errors);
    cx.act(Action::Restore(Box::new(state)));
    cx.act(CompteAction::Pause);
    if store.has_absorbed() {
        cx.say(t!(cx, "store-absorbed", key = cx.key(Command::Shelf)));
    }
    cx.session.autosave.start(store, folder, &cx.shell.workers);
    regrade_next(cx);
    errors
}

fn regrade_next(cx: &mut Context) {
    let stale = cx.state().stale_puzzles();
    cx.session.autosave.regrade(stale, &cx.shell.workers);
}

pub fn report(errors: &[StoreError], cx: &mut Context) {
    if !errors.is_empty() {
        cx.warn(errors.iter().map(|error| trouble(cx.lang(), error)).join(" "));
    }
}

/// Saves if a save is due, and takes in what has come back from the disk. It never waits.
pub fn poll(cx: &mut Context) {
    if let Some((history, errors)) = cx.session.autosave.take_history() {
        cx.act(Action::Remember(history));
        report(&errors, cx);
    }
    if let Some(puzzles) = cx.session.autosave.take_regraded() {
        cx.act(Action::Regraded(puzzles));
        regrade_next(cx);
    }
    if cx.session.autosave.is_due(cx.now()) {
        cx.session.save(cx.now());
    }
    report_saver(cx);
}

/// Saves, and waits until it is done.
pub fn save_now(cx: &mut Context) {
    cx.session.save(cx.now());
    cx.session.autosave.flush();
    report_saver(cx);
}

fn report_saver(cx: &mut Context) {
    if cx.session.autosave.check_saver() {
        match &cx.session.autosave.failure {
            Some(failure) => cx.warn(t!(cx, "store-cannot-save", why = trouble(cx.lang(), failure))),
            None => cx.praise(t!(cx, "store-saving-again")),
        }
    }
}
