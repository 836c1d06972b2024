//! Either side of the target: the score of a contest, or what kind of round this is.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{game, is_urgent, round};
use crate::compte::{Contest, Ending, Match, Mode, Phase, Sprint};
use crate::i18n::words::compte::{self as words, closeness};
use crate::i18n::{msg, t};
use crate::tui::draw::canvas::{Canvas, centred, row};
use crate::tui::screen::context::Context;

type Wing = Vec<(String, Style)>;

pub fn draw(canvas: &mut Canvas, left: Rect, right: Rect, cx: &Context) {
    let round = round(cx);
    let wings = match (&game(cx).contest, round.mode) {
        (Some(Contest::Match(game)), Mode::Match) => of_match(canvas, game, cx),
        (Some(Contest::Sprint(sprint)), Mode::Sprint) => of_sprint(canvas, sprint, cx),
        _ => [kind(canvas, cx), marks(canvas, cx)],
    };
    // The last seconds take the right side.
    let shown = if is_urgent(round) { 1 } else { 2 };
    for (wing, area) in wings.iter().zip([left, right]).take(shown) {
        let area = centred(area, area.width, wing.len() as u16);
        for (y, (text, style)) in (0..).zip(wing) {
            canvas.centre(row(area, y), text, *style);
        }
    }
}

fn of_match(canvas: &Canvas, game: &Match, cx: &Context) -> [Wing; 2] {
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

fn of_sprint(canvas: &Canvas, sprint: &Sprint, cx: &Context) -> [Wing; 2] {
    let theme = canvas.theme;
    [
        (msg!("sprint-exact"), sprint.exact_answers()),
        (msg!("sprint-record"), cx.state().history.totals().best_sprint),
    ]
    .map(|(label, count)| vec![(t!(canvas, label), theme.dim), (count.to_string(), theme.title)])
}

fn kind(canvas: &Canvas, cx: &Context) -> Wing {
    let wished = (round(cx).mode == Mode::Practice).then(|| words::wish(cx.lang(), game(cx).wish));
    wished.into_iter().flatten().map(|part| (part, canvas.theme.dim)).collect()
}

/// The points of a round that is over, and the help that it had.
fn marks(canvas: &Canvas, cx: &Context) -> Wing {
    let (theme, round) = (canvas.theme, round(cx));
    let has_scored =
        round.is_over() && round.mode != Mode::Retry && round.phase() != Phase::Over(Ending::Revealed);
    let points = has_scored.then(|| {
        let points = cx.config().compte.solo_points.points(round.shortfall());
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
