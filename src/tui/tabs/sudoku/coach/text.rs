//! A step and a technique in the panel.

use ratatui::text::Span;

use crate::i18n::words::coach::{self as words, Passage};
use crate::i18n::{msg, t};
use crate::sudoku::coach::Step;
use crate::sudoku::{Board, Technique};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::Page;
use crate::tui::tabs::sudoku::grid::{Annotations, Role};

/// What the step does comes first, so that it never scrolls out of sight.
pub fn write_step(page: &mut Page, canvas: &Canvas, board: &Board, step: &Step, annotations: &Annotations) {
    let (lang, theme) = (canvas.lang, canvas.theme);
    page.text(&words::title(lang, step), theme.accent);
    page.text(&words::result(lang, step).join(" "), theme.title).gap();
    for Passage { claim, text, .. } in words::reasoning(lang, board, step) {
        if claim.is_some_and(|claim| claim.via.is_none()) {
            page.gap();
        }
        match claim.and_then(|claim| annotations.letter(claim.cells)) {
            Some(letter) => page.entry(Span::styled(letter.to_string(), theme.warning), 2, text.into()),
            None if claim.is_some() => page.entry(Span::default(), 2, text.into()),
            None => page.gap().plain(&text).gap(),
        };
    }
    let has_link = |is_strong| annotations.links.iter().any(|link| link.is_strong == is_strong);
    let is_on_digits = annotations.pattern.into_iter().all(|cell| board.digits()[cell].is_some());
    let legend = [
        (
            !annotations.pattern.is_empty(),
            "◆",
            if is_on_digits { theme.holds } else { theme.warning },
            msg!("legend-pattern"),
        ),
        (
            annotations.marks.iter().any(|mark| mark.1 == Role::Removed),
            "×",
            theme.removed,
            msg!("legend-removed"),
        ),
        (has_link(true), "═", theme.good, msg!("legend-strong")),
        (has_link(false), "·", theme.accent, msg!("legend-weak")),
    ];
    page.gap();
    for (_, symbol, style, id) in legend.into_iter().filter(|entry| entry.0) {
        page.entry(Span::styled(symbol, style), 2, Span::styled(t!(lang, id), theme.dim));
    }
}

pub fn write_lesson(page: &mut Page, canvas: &Canvas, technique: Technique) {
    let lang = canvas.lang;
    page.gap().plain(&t!(lang, "idea-{}", technique)).gap().plain(&t!(lang, "lesson-{}", technique));
}
