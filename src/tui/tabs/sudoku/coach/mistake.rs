//! The hint that tells of a mistake.

use crate::config::keys::Command;
use crate::i18n::{msg, t, words};
use crate::sudoku::{Candidate, Cells, Mistake};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Page;
use crate::tui::screen::context::Context;
use crate::tui::tabs::sudoku::playing::game;

/// At first it says only that there is one. Once it `says_where`, it returns the cells to mark.
pub fn write_mistake(
    page: &mut Page,
    canvas: &Canvas,
    mistake: &Mistake,
    says_where: bool,
    cx: &Context,
) -> Cells {
    let (theme, Mistake { wrong, struck, keep, cell }) = (canvas.theme, mistake);
    page.text(&t!(cx, "mistake-title"), theme.bad);
    let mut cells = Cells::NONE;
    if says_where {
        let name = |cell| words::sudoku::cell(cx.lang(), cell);
        for &Candidate { cell, digit } in wrong {
            page.plain(&t!(
                cx,
                "mistake-digit",
                cell = name(cell),
                digit = game(cx).log().puzzle.alphabet.symbol(digit).to_string()
            ));
            cells = cells | cell;
        }
        for &Candidate { cell, .. } in struck {
            page.plain(&t!(cx, "mistake-mark", cell = name(cell)));
            cells = cells | cell;
        }
        if let Some(cell) = cell.filter(|_| cells.is_empty()) {
            page.plain(&t!(cx, "mistake-together", cell = name(cell)));
            cells = cell.into();
        }
    } else {
        let what =
            if mistake.is_in_the_marks() { msg!("mistake-some-mark") } else { msg!("mistake-some-digit") };
        page.plain(&t!(cx, what));
    }
    let (key, moves) = (cx.key(Command::Confirm), game(cx).log().moves().len().saturating_sub(*keep));
    if mistake.is_in_the_marks() {
        page.gap().plain(&t!(cx, "mistake-rub-out", key = key));
    } else {
        page.gap().plain(&t!(cx, "mistake-rewind", key = key, moves = moves));
    }
    if !says_where {
        page.gap().text(&t!(cx, "mistake-where", key = cx.key(Command::Hint)), theme.dim);
    }
    cells
}
