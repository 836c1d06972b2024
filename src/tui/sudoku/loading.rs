//! Puzzles from files.

use std::path::Path;

use crate::i18n::t;
use crate::state::SudokuAction;
use crate::sudoku::Puzzle;
use crate::sudoku::formats::{self, Collection};
use crate::tui::context::Context;
use crate::tui::popups::Prompt;
use crate::tui::screen::Typing;
use crate::{files, words};

pub fn path_prompt(cx: &Context) -> Prompt {
    Prompt::new(t!(cx, "open-title"), t!(cx, "open-help"), Typing::Text, |text, cx| {
        let path = Path::new(text);
        let text = files::read_text(path).map_err(|error| words::file_error(cx.lang, path, &error))?;
        let found = formats::read(&text, &Default::default());
        open_collection(found.map_err(|fault| words::sudoku::fault_in(cx.lang, path, &fault))?, cx);
        Ok(())
    })
}

pub fn open_collection(collection: Collection, cx: &mut Context) {
    if let Some((index, givens)) =
        collection.entries.iter().enumerate().find_map(|(at, e)| Some((at, *e.read().ok()?)))
    {
        cx.act(SudokuAction::Start(Puzzle::new(givens, collection.title(index))));
    }
}
