//! The panel of a round between several people: where each one's answer stands, and the totals.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::score_table::padded;
use crate::compte::{Match, PlayerAnswer};
use crate::i18n::t;
use crate::tui::draw::canvas::{Canvas, after, below, columns, row, rows, width};
use crate::tui::draw::widgets::{big_digits, big_height};
use crate::tui::screen::context::Context;
use crate::tui::tabs::compte::current::{player_name, round};

/// The columns of a count with its mark, of the round's points, and of a total.
const COUNT_WIDTH: u16 = 9;
const POINTS_WIDTH: u16 = 8;
const TOTAL_WIDTH: u16 = 5;

/// A count and a mark, and their style.
fn state_of(canvas: &Canvas, player: usize, cx: &Context) -> (String, &'static str, Style) {
    let (theme, round) = (canvas.theme, round(cx));
    match round.answers().get(player) {
        None | Some(PlayerAnswer::Awaited) => (String::new(), "", theme.dim),
        Some(_) if !round.are_counts_public() => (String::new(), "•••", theme.dim),
        Some(PlayerAnswer::Passed) => ("–".into(), "", theme.dim),
        Some(PlayerAnswer::Declared(count)) => (count.to_string(), "", Style::new()),
        Some(PlayerAnswer::Shown(way)) => (way.value().to_string(), "✓", theme.good),
        Some(PlayerAnswer::Failed(count)) => (count.to_string(), "✗", theme.bad),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, game: &Match, cx: &Context) {
    let (theme, round) = (canvas.theme, round(cx));
    let inner = canvas.panel(area, &t!(cx, "match-players"));
    canvas.right(Rect { y: area.y, height: 1, ..inner }, &format!(" {} ", t!(cx, "sheet-total")), theme.dim);
    let room = inner.height / game.players.len() as u16;
    // Large counts need three rows a scale, and the columns for a count and a total.
    let scale = if canvas.is_ascii() { 0 } else { (room / 3).min(inner.width / 46).min(2) };
    let height = if scale > 0 { room.min(3 * scale + 1) } else { room.clamp(1, 2) };
    for player in 0..game.players.len() {
        let place = rows(below(inner, player as u16 * height), height).0;
        let (place, under) = rows(place, big_height(scale).max(1));
        if let Some(way) = round.answers().get(player).and_then(PlayerAnswer::way).filter(|_| round.is_over())
            && under.height > 0
        {
            canvas.text(after(row(under, 0), 2), &way.to_string(), theme.dim);
        }
        let middle = row(place, place.height.saturating_sub(1) / 2);
        let (count, mark, style) = state_of(canvas, player, cx);
        let last = game.played.last().filter(|_| round.is_over());
        let points = last.map(|last| t!(cx, "sheet-points", points = game.points(last, player)));
        let has_turn = round.is_running() && !round.is_thinking() && round.stage().player() == player;

        let [count_width, total_width] =
            [COUNT_WIDTH, TOTAL_WIDTH].map(|plain| if scale > 0 { 14 * scale } else { plain });
        let name_width = place.width.saturating_sub(count_width + POINTS_WIDTH + total_width).min(24);
        let name = padded(&player_name(player, cx), name_width.saturating_sub(2));
        let pointer = Span::styled(if has_turn { "▸ " } else { "  " }, theme.accent);
        let name = Span::styled(name, if has_turn { theme.accent } else { theme.title });
        canvas.line(middle, &Line::from(vec![pointer, name]));

        let (count_place, rest) = columns(after(place, name_width), count_width, 0);
        let digits = columns(count_place, count_width - 2, 0).0;
        big_digits(canvas, digits, &count, if count.len() > 3 { scale / 2 } else { scale }, style);
        canvas.text(after(middle, (name_width + count_width).saturating_sub(width(mark) + 1)), mark, style);
        canvas.text(after(middle, name_width + count_width + 1), &points.unwrap_or_default(), theme.dim);
        let total = after(rest, rest.width.saturating_sub(total_width));
        big_digits(canvas, total, &game.total(player).to_string(), scale, theme.title);
    }
}
