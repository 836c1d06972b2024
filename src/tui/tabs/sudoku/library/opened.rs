//! A file of puzzles that has been read.

use std::sync::Arc;

use super::source::Source;
use crate::i18n::{Lang, msg, t, words};
use crate::sudoku::Grid;
use crate::sudoku::formats::Collection;
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;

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
        let playing = collection
            .entries
            .iter()
            .position(|entry| entry.record.as_ref().is_ok_and(|record| record.has_givens(current)));
        let index = playing.or(collection.first_grid().map(|(index, _)| index)).unwrap_or(0);
        let (fault_count, lasting_path) = (collection.faults().count(), source.lasting_path());
        Self { fault_count, lasting_path, source, collection: Arc::new(collection), index }
    }

    pub fn has_several(&self) -> bool {
        self.collection.entries.len() > 1
    }

    pub fn is_at(&self, givens: &Grid) -> bool {
        self.collection.entries[self.index].record.as_ref().is_ok_and(|record| record.has_givens(givens))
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
