//! Puzzles that come from outside or go there: files, pastes, the editor, the shelf and exports.

mod browser;
mod collection;
mod editor;
mod export;
mod listing;
mod picker;
mod shelf;
mod source;

use std::sync::Arc;

use itertools::Itertools;

pub use self::collection::Opened;
pub use self::source::Source;
use crate::config::keys::Command;
use crate::i18n::{msg, t};
use crate::state::{Action, DeskAction};
use crate::sudoku::formats::Collection;
use crate::sudoku::{Grid, Puzzle};
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;
use crate::tui::screen::{Input, Tip, TipKeys, tip};

/// Whether the input was one of those that work on any game, even a paused or a solved one.
pub fn handle(input: &Input, open: Option<&Opened>, cx: &mut Context) -> bool {
    match input {
        Input::Paste(text) => load(Source::of_paste(text), cx, offer),
        Input::Command(Command::Open) => cx.open(browser::Browser::new(cx)),
        Input::Command(Command::Editor) => cx.open(editor::Editor::default()),
        Input::Command(Command::Shelf) => cx.open(shelf::ShelfList::default()),
        Input::Command(Command::Export) => cx.open(export::menu(cx)),
        Input::Command(Command::Collection) => with_collection(open, cx, collection::show),
        Input::Command(Command::PageDown) => with_collection(open, cx, |opened, cx| opened.turn(true, cx)),
        Input::Command(Command::PageUp) => with_collection(open, cx, |opened, cx| opened.turn(false, cx)),
        _ => return false,
    }
    true
}

/// The footer's entries for a file of several puzzles.
pub fn tips(open: Option<&Opened>) -> Vec<Tip> {
    let next = Tip(TipKeys::Command(Command::PageDown), msg!("tip-next-puzzle"));
    open.iter().flat_map(|_| [next, tip(Command::Collection, msg!("tip-list"))]).collect()
}

/// Reads on a worker. A failure is told, and changes nothing.
fn load(source: Source, cx: &mut Context, then: impl FnOnce(Opened, &mut Context) + 'static) {
    let (lang, current) = (cx.lang(), *cx.state().sudoku.game.givens());
    let work = move |_: &mut _, progress: &_| {
        Some(source.read(lang, progress).map(|collection| Opened::new(source, collection, &current)))
    };
    busy::run(cx, msg!("busy-reading"), work, |opened, cx| match opened {
        Ok(opened) => then(opened, cx),
        Err(reason) => cx.warn(reason),
    });
}

/// After a restart, the open file is the one opened last.
fn with_collection(open: Option<&Opened>, cx: &mut Context, then: fn(Opened, &mut Context)) {
    match (open.cloned(), cx.state().desk.recent.first()) {
        (Some(opened), _) => then(opened, cx),
        (None, Some(path)) => load(Source::File(path.into()), cx, then),
        (None, None) => cx.say(t!(cx, "collection-none", key = cx.key(Command::Open))),
    }
}

/// A lone puzzle starts; several are listed.
fn offer(opened: Opened, cx: &mut Context) {
    if opened.collection.entries.len() == 1 { opened.play(cx) } else { collection::show(opened, cx) }
}

/// Starts a file's first puzzle, as the command line asks.
pub fn open_file(source: Source, collection: Collection, cx: &mut Context) {
    let opened = Opened::new(source, collection, cx.state().sudoku.game.givens());
    let faults = opened.faults(cx.lang());
    opened.play(cx);
    faults.into_iter().for_each(|faults| cx.warn(faults));
}

/// Rates a puzzle and starts it. Givens that clash go to the editor.
fn start(givens: Grid, title: Option<String>, cx: &mut Context) {
    if !givens.clashes().is_empty() {
        cx.say(t!(cx, "editor-for-clashes"));
        let editor = editor::Editor::replacing_draft(givens, cx);
        return cx.open(editor);
    }
    let rate = move |_: &mut _, _: &_| Some(Puzzle::new(givens, title));
    busy::run(cx, msg!("busy-reading"), rate, |puzzle, cx| cx.act(Action::StartSudoku(puzzle)));
}

impl Opened {
    fn new(source: Source, collection: Collection, current: &Grid) -> Self {
        let playing = collection.entries.iter().position(|entry| entry.grid.as_ref() == Ok(current));
        let index = playing.or(collection.first_grid().map(|(index, _)| index)).unwrap_or(0);
        Self { fault_count: collection.faults().count(), source, collection: Arc::new(collection), index }
    }

    pub fn has_several(&self) -> bool {
        self.collection.entries.len() > 1
    }

    pub fn is_at(&self, givens: &Grid) -> bool {
        self.collection.entries[self.index].grid.as_ref() == Ok(givens)
    }

    /// Starts the puzzle that it points at.
    fn play(self, cx: &mut Context) {
        let entries = &self.collection.entries;
        let Ok(givens) = entries[self.index].grid else { return };
        let place = (entries.len() > 1).then(|| format!("{}/{}", self.index + 1, entries.len()));
        let name = self.collection.title(self.index).or_else(|| self.source.name());
        let title = Some([name, place].into_iter().flatten().join(" · ")).filter(|title| !title.is_empty());
        if let Some(path) = self.source.lasting_path() {
            cx.act(DeskAction::Opened(path));
        }
        cx.hand_to_tab(self);
        start(givens, title, cx);
    }
}
