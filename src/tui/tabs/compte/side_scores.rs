//! Either side of the target: the score of a contest, or what kind of round this is.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::current::{game, round};
use crate::compte::{Contest, Match, Mode, Sprint};
use crate::i18n::words::compte::{self as words, closeness};
use crate::i18n::{msg, t};
use crate::tui::draw::canvas::{Canvas, centred, row};
use crate::tui::screen::context::Context;

/// The lines on one side of the target.
type Lines = Vec<(String, Style)>;

pub fn draw(canvas: &mut Canvas, left: Rect, right: Rect, cx: &Context) {
    let round = round(cx);
    let sides = match (&game(cx).contest, round.mode) {
        (Some(Contest::Match(game)), Mode::Match) => of_match(canvas, game, cx),
        (Some(Contest::Sprint(sprint)), Mode::Sprint) => of_sprint(canvas, sprint, cx),
        _ => [filter_lines(canvas, cx), marks(canvas, cx)],
    };
    // In the last seconds, the countdown is drawn on the right side.
    let shown = if round.is_in_last_seconds() { 1 } else { 2 };
    for (lines, area) in sides.iter().zip([left, right]).take(shown) {
        let area = centred(area, area.width, lines.len() as u16);
        for (y, (text, style)) in (0..).zip(lines) {
            canvas.centre(row(area, y), text, *style);
        }
    }
}

fn of_match(canvas: &Canvas, game: &Match, cx: &Context) -> [Lines; 2] {
    let (lang, theme, round) = (canvas.lang, canvas.theme, round(cx));
    let names = [t!(lang, "sheet-you"), t!(lang, "opponent-{}", game.strength)];
    [0, 1].map(|side| {
        let answer = game.played.last().filter(|_| round.is_over()).and_then(|last| {
            let (value, points) = ([Some(last.answer), last.opponent][side]?, game.points(last)[side]);
            let text = format!("{}  +{points}", closeness(lang, &last.draw, value.into()));
            Some((text, if points > 0 { theme.good } else { theme.dim }))
        });
        let total = t!(lang, "compte-points", points = game.totals()[side]);
        vec![(names[side].clone(), theme.dim), (total, theme.title), answer.unwrap_or_default()]
    })
}

fn of_sprint(canvas: &Canvas, sprint: &Sprint, cx: &Context) -> [Lines; 2] {
    let theme = canvas.theme;
    [
        (msg!("sprint-exact"), sprint.exact_answers()),
        (msg!("sprint-record"), cx.state().history.totals().best_sprint),
    ]
    .map(|(label, count)| vec![(t!(canvas, label), theme.dim), (count.to_string(), theme.title)])
}

fn filter_lines(canvas: &Canvas, cx: &Context) -> Lines {
    let parts = (round(cx).mode == Mode::Practice).then(|| words::filter(cx.lang(), game(cx).filter));
    parts.into_iter().flatten().map(|part| (part, canvas.theme.dim)).collect()
}

/// The points of a round that is over, and the help that it had.
fn marks(canvas: &Canvas, cx: &Context) -> Lines {
    let (theme, round) = (canvas.theme, round(cx));
    let points = round.is_scored().then(|| {
        let points = round.solo_points(&cx.config().compte.solo_points);
        (
            format!("+{}", t!(cx, "compte-points", points = points)),
            if points > 0 { theme.good } else { theme.title },
        )
    });
    let marks = [
        (round.assisted, msg!("round-mark-assisted")),
        (round.hinted, msg!("round-mark-hinted")),
        (round.was_paused, msg!("round-mark-paused")),
    ];
    let marks = marks.into_iter().filter(|mark| mark.0).map(|(_, mark)| t!(cx, mark));
    points.into_iter().chain([(itertools::join(marks, " · "), theme.dim)]).collect()
}
