//! Either side of the target: the score of a contest, or what kind of round this is.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::compte::{Contest, Match, Mode, Sprint};
use crate::i18n::words::compte::{self as words, closeness};
use crate::i18n::{msg, t};
use crate::tui::draw::canvas::{Canvas, centred, row, width};
use crate::tui::draw::widgets::big_lines;
use crate::tui::screen::context::Context;
use crate::tui::tabs::compte::current::{game, own_count, player_name, round};

/// The lines on one side of the target.
type SideLines = Vec<(String, Style)>;

/// A side that has no area is not drawn.
pub fn draw(canvas: &mut Canvas, areas: [Option<Rect>; 2], cx: &Context) {
    // A score in large digits has three rows a scale, between a line above and a line below.
    let height = areas[0].filter(|_| !canvas.is_ascii()).unwrap_or_default().height;
    let scale = (height.saturating_sub(2) / 3).min(2);
    let sides = match (&game(cx).contest, round(cx).mode) {
        (Some(Contest::Match(game)), Mode::Match) => {
            [0, 1].map(|side| of_player(canvas, game, side, scale, cx))
        }
        (Some(Contest::Sprint(sprint)), Mode::Sprint) => of_sprint(canvas, sprint, scale, cx),
        _ => [filter_lines(canvas, cx), marks(canvas, cx)],
    };
    for (lines, area) in sides.iter().zip(areas).filter_map(|(lines, area)| Some((lines, area?))) {
        let area = centred(area, area.width, lines.len() as u16);
        for (y, (text, style)) in (0..).zip(lines) {
            // The stars of a win fly behind the scores.
            canvas.clear(centred(row(area, y), width(text) + 2, 1));
            canvas.centre(row(area, y), text, *style);
        }
    }
}

/// A label over a score, which is `plain` where it cannot be large.
fn score(canvas: &Canvas, label: String, number: usize, plain: String, scale: u16) -> SideLines {
    let digits = if scale == 0 { vec![plain] } else { big_lines(&number.to_string(), scale) };
    [(label, canvas.theme.dim)]
        .into_iter()
        .chain(digits.into_iter().map(|line| (line, canvas.theme.title)))
        .collect()
}

/// More than two players have their scores in a panel instead.
fn of_player(canvas: &Canvas, game: &Match, player: usize, scale: u16, cx: &Context) -> SideLines {
    if game.players.len() > 2 || player >= game.players.len() {
        return SideLines::new();
    }
    let answer = game.played.last().filter(|_| round(cx).is_over()).and_then(|last| {
        let (count, points) = (last.count(player)?, game.points(last, player));
        let is_own = player == 0 && !round(cx).is_shared();
        let count = if is_own { own_count(cx) } else { closeness(cx.lang(), &last.draw, count.into()) };
        let text = format!("{count} · {}", t!(cx, "sheet-points", points = points));
        Some((text, if points > 0 { canvas.theme.good } else { canvas.theme.dim }))
    });
    let total = game.total(player);
    let plain = t!(cx, "compte-points", points = total);
    let mut lines = score(canvas, player_name(player, cx), total as usize, plain, scale);
    lines.push(answer.unwrap_or_default());
    lines
}

fn of_sprint(canvas: &Canvas, sprint: &Sprint, scale: u16, cx: &Context) -> [SideLines; 2] {
    [
        (msg!("sprint-exact"), sprint.exact_answers()),
        (msg!("sprint-record"), cx.state().history.totals().best_sprint),
    ]
    .map(|(label, count)| score(canvas, t!(canvas, label), count, count.to_string(), scale))
}

fn filter_lines(canvas: &Canvas, cx: &Context) -> SideLines {
    let parts = (round(cx).mode == Mode::Practice).then(|| words::filter(cx.lang(), game(cx).filter));
    parts.into_iter().flatten().map(|part| (part, canvas.theme.dim)).collect()
}

/// The points of a round that is over, and whether it had help.
fn marks(canvas: &Canvas, cx: &Context) -> SideLines {
    let (theme, round) = (canvas.theme, round(cx));
    let points = round.is_scored().then(|| {
        let points = round.solo_points(&cx.config().compte.solo_points);
        let text = t!(cx, "compte-points", points = points);
        if points > 0 { (format!("+{text}"), theme.good) } else { (text, theme.title) }
    });
    let mark = match round.is_aided() {
        true => t!(cx, "round-with-help"),
        false if round.is_scored() => t!(cx, "round-unaided"),
        false => String::new(),
    };
    points.into_iter().chain([(mark, theme.dim)]).collect()
}
