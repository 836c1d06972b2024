//! Starts a puzzle of a file that has been read.

use itertools::Itertools;

use super::editor::Editor;
use super::opened::Opened;
use super::position::play_record;
use super::source::Source;
use crate::i18n::{t, words};
use crate::state::ExtrasAction;
use crate::sudoku::formats::{Collection, Record};
use crate::tui::screen::context::Context;

/// Starts a file's first puzzle, as the command line asks.
pub fn open_file(source: Source, collection: Collection, cx: &mut Context) {
    let opened = Opened::new(source, collection, cx.state().sudoku.game.givens());
    let faults = opened.faults(cx.lang());
    opened.play(cx);
    faults.into_iter().for_each(|faults| cx.warn(faults));
}

/// Givens that clash go to the editor instead.
fn start(record: Record, title: Option<String>, cx: &mut Context) {
    let givens = record.givens();
    if !givens.clashes().is_empty() {
        Editor::open_to_repair(givens, cx);
        return cx.say(t!(cx, "editor-for-clashes"));
    }
    play_record(&record, title, cx);
}

impl Opened {
    /// Plays the next or the previous puzzle that can be read.
    pub(super) fn turn(self, forward: bool, cx: &mut Context) {
        let entries = &self.collection.entries;
        let is_sound = |&index: &usize| entries[index].record.is_ok();
        let found = match forward {
            true => (self.index + 1..entries.len()).find(is_sound),
            false => (0..self.index).rfind(is_sound),
        };
        let Some(index) = found else {
            return cx.say(if forward { t!(cx, "collection-last") } else { t!(cx, "collection-first") });
        };
        if let Err(fault) = entries[index.min(self.index) + 1].read() {
            cx.warn(t!(cx, "collection-skipped", fault = words::sudoku::fault(cx.lang(), &fault)));
        }
        Self { index, ..self }.play(cx);
    }

    /// Starts the puzzle that it points at.
    pub(super) fn play(self, cx: &mut Context) {
        let entries = &self.collection.entries;
        let Ok(record) = entries[self.index].record.clone() else { return };
        let place = (entries.len() > 1).then(|| format!("{}/{}", self.index + 1, entries.len()));
        let name = self.collection.title(self.index).or_else(|| self.source.name());
        let title = Some([name, place].into_iter().flatten().join(" · ")).filter(|title| !title.is_empty());
        if let Some(path) = self.lasting_path.clone() {
            cx.act(ExtrasAction::Opened(path));
        }
        cx.hand_to_tab(self);
        start(record, title, cx);
    }
}
