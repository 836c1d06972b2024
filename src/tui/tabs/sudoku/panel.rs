//! The text beside the grid.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use crate::config::keys::Command;
use crate::i18n::t;
use crate::i18n::words;
use crate::sudoku::{Game, Solutions};
use crate::tui::draw::canvas::{Canvas, width};
use crate::tui::draw::widgets::Page;
use crate::tui::screen::context::Context;

/// The level and the clock, then the count.
pub fn heading(page: &mut Page, canvas: &Canvas, game: &Game, cx: &Context) {
    level_and_clock(page, canvas, game, cx);
    page.plain(&t!(canvas, "sudoku-filled", filled = game.board().digits().filled()));
}

pub fn level_and_clock(page: &mut Page, canvas: &Canvas, game: &Game, cx: &Context) {
    let lang = canvas.lang;
    let shows_clock = cx.config().sudoku.show_clock || game.is_solved();
    let clock = if shows_clock { words::clock(game.log().elapsed) } else { String::new() };
    let fits = |text: &String| width(text) + width(&clock) < page.width;
    let level = game.log().puzzle.grade.map_or_else(
        || t!(lang, "tab-sudoku"),
        |grade| {
            Some(words::coach::grade(lang, grade))
                .filter(fits)
                .unwrap_or_else(|| t!(lang, "level-{}", grade.level))
        },
    );
    let gap = " ".repeat(page.width.min(32).saturating_sub(width(&level) + width(&clock)).max(1).into());
    page.line(vec![
        Span::styled(level, canvas.theme.accent),
        gap.into(),
        Span::styled(clock, canvas.theme.title),
    ]);
}

pub fn details(page: &mut Page, canvas: &Canvas, game: &Game, is_marking: bool, cx: &Context) {
    let (theme, digits) = (canvas.theme, game.board().digits());
    if let Some(title) = &game.log().puzzle.title {
        page.text(title, theme.dim);
    }
    if game.is_solved() {
        page.gap().text(&t!(cx, "sudoku-solved", time = words::clock(game.log().elapsed)), theme.good);
        page.plain(&t!(cx, "sudoku-tally", mistakes = game.log().mistakes));
        page.plain(&t!(cx, "sudoku-hints", hints = game.log().hints().len()));
        if game.log().assisted {
            page.plain(&t!(cx, "sudoku-assisted"));
        }
        if let Some(hardest) = game.log().puzzle.grade.and_then(|grade| grade.hardest) {
            page.gap().plain(&t!(cx, "sudoku-hardest", technique = t!(cx, "technique-{}", hardest)));
        }
        page.gap().text(&t!(cx, "sudoku-again", key = cx.key(Command::New)), theme.dim);
        return;
    }
    if game.log().paused {
        return;
    }
    let shape = game.shape();
    let left = shape
        .digits()
        .into_iter()
        .map(|digit| shape.side().saturating_sub(digits.places_of(digit).len()))
        .collect_vec();
    let names = shape.digits().into_iter().zip(&left).map(|(digit, &left)| {
        Span::styled(format!("{digit} "), if left == 0 { theme.border } else { theme.title })
    });
    page.gap().text(&t!(cx, "sudoku-left"), theme.dim).line(Line::from_iter(names));
    page.text(
        &left.iter().map(|&left| if left == 0 { "✓".into() } else { left.to_string() }).join(" "),
        theme.dim,
    );
    if is_marking {
        page.gap().text(&t!(cx, "sudoku-marking"), theme.warning);
    }
    match game.solutions() {
        Solutions::None => page.gap().text(&t!(cx, "sudoku-no-solution"), theme.bad),
        Solutions::Several => page.gap().text(&t!(cx, "sudoku-several"), theme.warning),
        Solutions::One(_) => page,
    };
    if digits.is_full() {
        page.gap()
            .text(&t!(cx, "sudoku-full-but-wrong"), theme.bad)
            .plain(&words::sudoku::check(cx.lang(), digits));
    } else if !game.is_under_way() && cx.shell.notice.is_none() {
        page.gap().text(&t!(cx, "sudoku-welcome", hint = cx.key(Command::Hint)), theme.dim);
    }
}
