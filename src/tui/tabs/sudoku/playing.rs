//! Reads the game being played, and writes in its cells.

use crate::i18n::{t, words};
use crate::state::SudokuAction;
use crate::sudoku::{Candidate, Cell, Digit, Edit, Game};
use crate::tui::popups::Prompt;
use crate::tui::screen::Typing;
use crate::tui::screen::context::Context;

pub fn game(cx: &Context) -> &Game {
    &cx.state().sudoku.game
}

/// The edit that places a digit, as the settings have it.
pub fn placing(entry: Candidate, cx: &Context) -> Edit {
    if cx.config().sudoku.clear_marks { Edit::Place(entry) } else { Edit::PlaceOnly(entry) }
}

/// Places, pencils or erases in a cell, or says why not.
pub fn write(cell: Cell, digit: Option<Digit>, as_mark: bool, cx: &mut Context) -> Result<(), String> {
    let board = game(cx).board();
    if board.is_given(cell) {
        return Err(t!(cx, "sudoku-locked", cell = words::sudoku::cell(cx.lang(), cell)));
    }
    let edit = match digit.map(|digit| Candidate::new(cell, digit)) {
        Some(_) if as_mark && board.digits()[cell].is_some() => return Err(t!(cx, "sudoku-mark-on-digit")),
        Some(mark) if as_mark => Edit::ToggleMark(mark),
        Some(entry) => placing(entry, cx),
        None => Edit::Erase(cell),
    };

    cx.act(SudokuAction::Play(edit.into()));
    Ok(())
}

pub fn entry_prompt(cx: &Context) -> Prompt {
    let submit = |text: &str, cx: &mut Context| {
        let (cell, digit) = game(cx)
            .shape()
            .parse_entry(text)
            .map_err(|error| words::sudoku::entry_error(cx.lang(), &error))?;
        write(cell, digit, false, cx)
    };
    Prompt::new(t!(cx, "entry-title"), t!(cx, "entry-shape"), Typing::Numbers, submit).beside_game()
}
