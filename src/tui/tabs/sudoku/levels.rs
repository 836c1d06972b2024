//! The menu for a new puzzle.

use strum::IntoEnumIterator;

use crate::i18n::{msg, t};
use crate::state::Action;
use crate::sudoku::{Level, generate};
use crate::tui::popups::Menu;
use crate::tui::popups::busy;
use crate::tui::screen::context::Context;

pub fn menu(cx: &Context) -> Menu {
    let item = |menu: Menu, level: Level| {
        menu.item(t!(cx, "level-{}", level), t!(cx, "needs-{}", level), move |cx| {
            let work = move |dice: &mut _, _: &_| Some(generate(level, dice));
            busy::run(cx, msg!("busy-generating"), work, |puzzle, cx| cx.act(Action::StartSudoku(puzzle)));
        })
    };
    Level::iter().fold(Menu::new(t!(cx, "sudoku-new")), item).selected(cx.config().sudoku.level as usize)
}
