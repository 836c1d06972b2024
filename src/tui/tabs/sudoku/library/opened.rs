//! A file of puzzles that has been read.

use std::sync::Arc;

use itertools::Itertools;

use super::readings;
use super::starting::start;
use crate::i18n::{Lang, msg, t, words};
use crate::state::ExtrasAction;
use crate::sudoku::Grid;
use crate::sudoku::formats::{Collection, FileEntry};
use crate::tui::popups::busy;
use crate::tui::screen::TabMessage;
use crate::tui::screen::context::Context;
use crate::tui::source::Source;

/// A file that has been read, and one of its puzzles.
#[derive(Clone)]
pub struct Opened {
    pub(super) source: Source,
    /// For the list of recent files. Finding it asks the disk, so it is done with the reading.
    pub(super) lasting_path: Option<String>,
    pub(super) collection: Arc<Collection>,
    pub(super) index: usize,
    pub(super) fault_count: usize,
}

impl From<TabMessage> for Opened {
    fn from(message: TabMessage) -> Self {
        let TabMessage::Playing { source, lasting_path, collection, index, fault_count } = message;
        Self { source, lasting_path, collection, index, fault_count }
    }
}

impl Opened {
    /// How many grids could not be read, and why the first could not.
    pub(super) fn faults(&self, lang: Lang) -> Option<String> {
        let first = self.collection.faults().take(self.fault_count).next()?;
        Some(t!(
            lang,
            "collection-faults",
            count = self.fault_count,
            first = words::sudoku::fault(lang, &first)
        ))
    }

    pub(super) fn new(source: Source, collection: Collection, current: &Grid) -> Self {
        let playing = collection.entries.iter().position(|entry| entry.could_be(current));
        let index = playing.or(collection.likeliest().map(|(index, _)| index)).unwrap_or(0);
        let (fault_count, lasting_path) = (collection.faults().count(), source.lasting_path());
        Self { fault_count, lasting_path, source, collection: Arc::new(collection), index }
    }

    pub fn has_several(&self) -> bool {
        self.collection.entries.len() > 1
    }

    pub fn is_at(&self, givens: &Grid) -> bool {
        self.collection.entries[self.index].could_be(givens)
    }

    /// Plays the next or the previous puzzle that can be read.
    pub(super) fn turn(self, forward: bool, cx: &mut Context) {
        let entries = &self.collection.entries;
        let is_sound = |&index: &usize| !entries[index].readings().is_empty();
        let found = match forward {
            true => (self.index + 1..entries.len()).find(is_sound),
            false => (0..self.index).rfind(is_sound),
        };
        let Some(index) = found else {
            return cx.say(if forward { t!(cx, "collection-last") } else { t!(cx, "collection-first") });
        };
        if let Some(Err(fault)) =
            entries[index.min(self.index) + 1..index.max(self.index)].first().map(FileEntry::read)
        {
            cx.warn(t!(cx, "collection-skipped", fault = words::sudoku::fault(cx.lang(), &fault)));
        }
        Self { index, ..self }.play(cx);
    }

    /// Starts the puzzle that it points at, once the player has settled any doubt about it.
    pub(super) fn play(self, cx: &mut Context) {
        let entries = &self.collection.entries;
        let place = (entries.len() > 1).then(|| format!("{}/{}", self.index + 1, entries.len()));
        let name = self.collection.title(self.index).or_else(|| self.source.name());
        let title = Some([name, place].into_iter().flatten().join(" · ")).filter(|title| !title.is_empty());
        let entry = entries[self.index].clone();
        readings::choose(&entry, cx, move |record, cx| {
            if let Some(path) = self.lasting_path.clone() {
                cx.act(ExtrasAction::Opened(path));
            }
            let Self { source, lasting_path, collection, index, fault_count } = self;
            cx.hand_to_tab(TabMessage::Playing { source, lasting_path, collection, index, fault_count });
            start(record, title, cx);
        });
    }
}

/// Reads on a worker. A failure is told, and changes nothing.
pub fn load(source: Source, cx: &mut Context, then: impl FnOnce(Opened, &mut Context) + 'static) {
    let (lang, current) = (cx.lang(), cx.state().sudoku.game.givens().clone());
    let work = move |_: &mut _, progress: &_| {
        let source = source.or_dropped_file();
        Some(source.read(lang, progress).map(|collection| Opened::new(source, collection, &current)))
    };
    busy::run(cx, msg!("busy-reading"), work, |opened, cx| match opened {
        Ok(opened) => then(opened, cx),
        Err(reason) => cx.warn(reason),
    });
}
