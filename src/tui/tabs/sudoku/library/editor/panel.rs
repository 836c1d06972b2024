//! The text beside the editor's grid: how far the draft is, and what is wrong with it.

use crate::config::keys::Command;
use crate::i18n::{Lang, t, words};
use crate::sudoku::{Cells, Flaw, Solutions};
use crate::tui::draw::widgets::Page;
use crate::tui::screen::context::Context;

/// `solutions` is `None` while they are sought, or while the regions are unfinished.
pub fn page(width: u16, selection: Cells, solutions: Option<&Solutions>, cx: &Context) -> Page {
    let (draft, theme, lang) = (cx.state().extras.edited(), cx.preferences().theme(), cx.lang());
    let (shape, mut page) = (draft.shape(), Page::new(width));
    page.text(&t!(cx, "editor-title"), theme.accent).plain(&t!(
        cx,
        "collection-givens",
        count = draft.grid().filled()
    ));
    if shape.is_jigsaw() {
        page.plain(&t!(cx, "editor-regions", count = draft.regions().len(), all = shape.side()));
    }
    if !shape.cages().is_empty() {
        page.plain(&t!(cx, "editor-total", total = draft.cages_total(), all = draft.full_total()));
    }
    if selection.len() > 1 {
        page.plain(&t!(cx, "editor-selected", cells = selection.len()));
    }
    page.gap();
    match solutions {
        _ if let Some(flaw) = draft.flaws().first() => {
            page.text(&describe(flaw, shape.side(), lang), theme.bad)
        }
        _ if !draft.grid().clashes().is_empty() => {
            page.text(&words::sudoku::check(lang, draft.grid()), theme.bad)
        }
        Some(Solutions::None) => page.text(&t!(cx, "editor-none"), theme.bad),
        Some(Solutions::One(_)) => {
            page.text(&t!(cx, "editor-one", key = cx.key(Command::Confirm)), theme.good)
        }
        Some(Solutions::Several) if !draft.is_empty() => page.text(&t!(cx, "editor-several"), theme.warning),
        _ => &page,
    };
    page.gap().text(&t!(cx, "editor-help", blank = cx.key(Command::Select)), theme.dim);
    page.gap().text(&t!(cx, "editor-help-groups", key = cx.key(Command::Confirm)), theme.dim);
    page
}

fn describe(flaw: &Flaw, side: usize, lang: Lang) -> String {
    let cell = words::sudoku::cell(lang, flaw.cells(side).first().unwrap_or_default());
    match *flaw {
        Flaw::RegionSize(cells) => {
            t!(lang, "flaw-region-size", cell = cell, cells = cells.len(), side = side)
        }
        Flaw::RegionInPieces(_) => t!(lang, "flaw-region-in-pieces", cell = cell),
        Flaw::ImpossibleClue(ref clue) => words::kinds::impossible_clue(lang, clue),
        Flaw::Total { total, wanted } => t!(lang, "flaw-total", total = total, wanted = wanted),
    }
}
