//! Turns bare givens into the game being played.

use crate::i18n::msg;
use crate::state::Action;
use crate::sudoku::{Grid, Puzzle};
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;

/// Rates a puzzle on a worker, then plays it.
pub fn rate_and_start(givens: Grid, title: Option<String>, cx: &mut Context) {
    let rate = move |_: &mut _, _: &_| Some(Puzzle::new(givens, title));
    busy::run(cx, msg!("busy-reading"), rate, |puzzle, cx| cx.act(Action::StartSudoku(puzzle)));
}
