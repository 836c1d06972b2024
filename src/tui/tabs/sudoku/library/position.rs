//! Makes a file's puzzle the game in play, at the position that the file holds.

use crate::config::keys::Command;
use crate::i18n::t;
use crate::state::{Action, SudokuAction};
use crate::sudoku::formats::Record;
use crate::sudoku::{Edit, Move, Puzzle};
use crate::tui::screen::context::Context;

/// The game starts at once, and its grade comes later.
pub fn play_record(record: &Record, title: Option<String>, cx: &mut Context) {
    let puzzle = Puzzle { title, alphabet: record.alphabet(), ..Puzzle::ungraded(record.givens()) };
    cx.act(Action::StartSudoku(puzzle));
    // A finished game opens at its start, or opening it would count as solving it.
    if record.has_position() && !record.board().digits().is_solved() {
        reach_position(record, cx);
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
