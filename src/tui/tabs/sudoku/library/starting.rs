//! Starts a puzzle of a file that has been read.

use super::editor::Editor;
use super::opened::Opened;
use crate::config::keys::Command;
use crate::i18n::t;
use crate::state::{Action, SudokuAction};
use crate::sudoku::formats::{Collection, Record};
use crate::sudoku::{Edit, Move, Puzzle};
use crate::tui::screen::context::Context;
use crate::tui::source::Source;

/// Starts a file's first puzzle, as the command line asks.
pub fn open_file(source: Source, collection: Collection, cx: &mut Context) {
    let opened = Opened::new(source, collection, cx.state().sudoku.game.givens());
    // A lone grid in doubt gives its own reason.
    let faults = opened.faults(cx.lang()).filter(|_| opened.has_several());
    opened.play(cx);
    faults.into_iter().for_each(|faults| cx.warn(faults));
}

/// The game starts at once, and its grade comes later. Givens that clash go to the editor instead.
pub(super) fn start(record: Record, title: Option<String>, cx: &mut Context) {
    let givens = record.givens();
    if !givens.clashes().is_empty() {
        Editor::open_to_repair(givens, cx);
        return cx.say(t!(cx, "editor-for-clashes"));
    }
    cx.act(Action::StartSudoku(Puzzle { title, alphabet: record.alphabet(), ..Puzzle::ungraded(givens) }));
    // A finished game opens at its start, or opening it would count as solving it.
    if record.has_position() && !record.board().digits().is_solved() {
        reach_position(&record, cx);
    }
}

/// The position is one move, so one undo leads back to the givens, or to the player's own game of this puzzle.
fn reach_position(record: &Record, cx: &mut Context) {
    let game = &cx.state().sudoku.game;
    if *game.board() == record.board() {
        return;
    }
    let restart = game.can_undo().then_some(Edit::Restart);
    let edits = Move(restart.into_iter().chain(record.position().0).collect());
    cx.act(SudokuAction::SetPaused(false));
    // Work done elsewhere was not on our clock, so it can set no record.
    cx.act(SudokuAction::MarkAssisted);
    cx.act(SudokuAction::Play(edits));
    cx.say(t!(cx, "position-opened", key = cx.key(Command::Undo)));
}
