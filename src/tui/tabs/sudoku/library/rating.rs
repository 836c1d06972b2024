//! Turns bare givens, or a position, into the game being played.

use crate::config::keys::Command;
use crate::i18n::{msg, t};
use crate::state::{Action, SudokuAction};
use crate::sudoku::formats::Record;
use crate::sudoku::{Edit, Grid, Move, Puzzle};
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;

/// Rates a puzzle on a worker, then plays it.
pub fn rate_and_start(givens: Grid, title: Option<String>, cx: &mut Context) {
    rate_and_open(Record::of(&givens), title, cx);
}

/// The same, from the position that a file holds.
pub fn rate_and_open(record: Record, title: Option<String>, cx: &mut Context) {
    let (givens, alphabet) = (record.givens(), record.alphabet());
    let rate =
        move |_: &mut _, progress: &_| Some(Puzzle { alphabet, ..Puzzle::try_new(givens, title, progress)? });
    busy::run(cx, msg!("busy-reading"), rate, move |puzzle, cx| {
        cx.act(Action::StartSudoku(puzzle));
        // A finished game opens at its start, or opening it would count as solving it.
        if record.has_position() && !record.board().digits().is_solved() {
            reach_position(&record, cx);
        }
    });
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
