//! The top of the tab: the target, the clock, the tiles and the operators.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::BorderType;

use super::current::{game, round};
use super::entry::{Entry, Pick};
use super::score_sheet::verdict;
use super::side_scores;
use crate::compte::{Ending, Mode, Op, Phase, Round, SPRINT};
use crate::config::keys::Command;
use crate::i18n::t;
use crate::i18n::words;
use crate::tui::draw::canvas::{Canvas, after, below, centred, columns, row, rows, width};
use crate::tui::draw::widgets::{big_digits, big_scale, big_size, big_width};
use crate::tui::screen::Spot;
use crate::tui::screen::context::Context;

/// Draws the top of the tab, and returns the room that is left below.
pub fn draw(canvas: &mut Canvas, area: Rect, entry: &Entry, cx: &Context) -> Rect {
    let round = round(cx);
    let scale = (area.height.saturating_sub(10) / 10).clamp(1, 5).min(area.width / 44);
    let (area, gap) = (area.inner(Margin::new(scale, 0)), u16::from(scale > 1));
    let (target, rest) = rows(below(area, 1), big_size(1, scale).1);
    draw_target(canvas, target, round, scale, cx);
    let (clock, rest) = rows(below(rest, gap), 1);
    draw_clock(canvas, clock, round);
    let tile_scale = if canvas.is_ascii() { 0 } else { scale / 2 };
    let (tiles, rest) = rows(below(rest, gap), 3 + 2 * tile_scale);
    draw_tiles(canvas, tiles, round, entry, tile_scale);
    let (banner, rest) = rows(below(rest, gap), 1);
    match round.phase() {
        Phase::Running => draw_operators(canvas, banner, entry),
        phase => draw_banner(canvas, banner, round, phase, cx),
    }
    // The last row is left for notices.
    canvas.aside = below(rest, gap);
    rows(canvas.aside, canvas.aside.height.saturating_sub(1)).0
}

fn is_hidden(round: &Round) -> bool {
    matches!(round.phase(), Phase::Ready | Phase::Paused)
}

fn draw_target(canvas: &mut Canvas, area: Rect, round: &Round, scale: u16, cx: &Context) {
    let theme = canvas.theme;
    let (text, style) = match round.draw.target().to_string() {
        _ if is_hidden(round) => ("???".into(), theme.dim),
        target if round.is_over() && round.distance() == 0 => (target, theme.good),
        target => (target, theme.accent),
    };
    big_digits(canvas, area, &text, scale, style);
    let digits = centred(area, big_width(&text, scale), area.height);

    // After a win, stars fly outwards from the target.
    if let Some(part) = cx.celebration() {
        for spark in 0..area.height * 3 {
            let reach = 2 + (part * f32::from((spark * 7 % 11 + 6) * scale * 2)) as u16;
            let (y, style) =
                (area.y + spark % area.height, [theme.good, theme.warning][usize::from(spark % 2)]);
            canvas.put(digits.x.saturating_sub(reach), y, '★', style);
            canvas.put(digits.right() + reach - 1, y, '★', style);
        }
    }
    let (left, right) = columns(area, digits.x - area.x, digits.width);
    side_scores::draw(canvas, left, right, cx);
    if round.is_in_last_seconds() {
        let seconds = round.remaining().unwrap_or_default().as_secs_f32().ceil().to_string();
        big_digits(canvas, right, &seconds, big_scale(&seconds, right), theme.bad);
    }
}

fn draw_clock(canvas: &mut Canvas, area: Rect, round: &Round) {
    let theme = canvas.theme;
    let (Some(left), Some(whole)) = (round.remaining(), round.clock()) else {
        return canvas.centre(
            area,
            &t!(canvas, "compte-no-clock", time = words::clock(round.elapsed())),
            theme.dim,
        );
    };
    let whole = if round.mode == Mode::Sprint { SPRINT } else { whole };
    let style = match round.phase() {
        Phase::Running if round.is_in_last_seconds() => theme.bad,
        Phase::Running if left <= whole / 3 => theme.warning,
        Phase::Running => theme.accent,
        _ => theme.dim,
    };
    let shown = words::clock(Duration::from_secs(left.as_secs_f64().ceil() as u64));
    let label = format!(
        "{}{}",
        if round.is_in_last_seconds() { "! " } else { "" },
        shown.strip_prefix('0').unwrap_or(&shown)
    );
    canvas.gauge(columns(area, area.width - 8, 0).0, left.div_duration_f64(whole), style);
    canvas.right(area, &label, style);
}

/// How much room a tile takes.
#[derive(Clone, Copy)]
enum Size {
    /// In large digits, at this scale.
    Big(u16),
    Plain,
    Tight,
}

impl Size {
    fn width(self, text: &str) -> u16 {
        match self {
            Self::Big(scale) => big_size(text.len().max(2), scale).0 + 4 * scale,
            Self::Plain => width(text).max(3) + 4,
            Self::Tight => width(text) + 2,
        }
    }
}

fn draw_tiles(canvas: &mut Canvas, area: Rect, round: &Round, entry: &Entry, scale: u16) {
    let (theme, hand, dealt) = (canvas.theme, round.hand(), round.draw.tiles().len());
    let text = |value: u128| if round.phase() == Phase::Paused { "?".into() } else { value.to_string() };
    // A result that has been used is gone; a dealt tile leaves its outline while there is room.
    let tiles = hand.tiles().iter().enumerate().filter(|&(at, tile)| at < dealt || !tile.used);
    let mut tiles: Vec<_> = tiles.map(|(at, tile)| (text(tile.value), tile.used, at >= dealt)).collect();
    let total = |tiles: &[(String, bool, bool)], size: Size| {
        tiles.iter().map(|(text, ..)| size.width(text) + 1).sum::<u16>() - 1
    };
    if total(&tiles, Size::Tight) > area.width {
        tiles.retain(|&(_, used, _)| !used);
    }
    let mut sizes = (1..=scale).rev().map(Size::Big).chain([Size::Plain]);
    let size = sizes.find(|&size| total(&tiles, size) <= area.width).unwrap_or(Size::Tight);
    let mut rest = centred(area, total(&tiles, size), area.height);
    let mut free = 0..;
    for (text, used, is_result) in tiles {
        let width = size.width(&text);
        let (place, index) = (columns(rest, width, 0).0, (!used).then(|| free.next()).flatten());
        rest = after(rest, width + 1);
        let (border, style) = match (used, is_result) {
            (true, _) => (BorderType::LightDoubleDashed, theme.border),
            _ if index == entry.first => (BorderType::Thick, theme.warning),
            (_, true) => (BorderType::Double, theme.accent),
            _ => (BorderType::Rounded, theme.title),
        };
        canvas.outline(place, border, style);
        let (inner, style) = (place.inner(Margin::new(1, 1)), if used { theme.dim } else { style });
        let is_chosen = round.is_running() && index.is_some() && index.map(Pick::Tile) == entry.cursor;
        let style = if is_chosen { theme.selected } else { style };
        // Large digits reach the border, and would cut a highlight that stopped inside it in two.
        let lit = if let Size::Big(_) = size { place } else { inner };
        canvas.paint(lit, if is_chosen { style } else { Style::new() });
        if let (Size::Big(scale), false) = (size, used) {
            big_digits(canvas, inner, &text, scale, style);
        } else {
            canvas.centre(row(inner, inner.height / 2), &text, style);
        }
        index.into_iter().for_each(|index| canvas.clickable(place, Spot::Item(index)));
    }
}

fn draw_operators(canvas: &mut Canvas, area: Rect, entry: &Entry) {
    let mut rest = centred(area, 26, 1);
    for (index, op) in Op::ALL.into_iter().enumerate() {
        let is_chosen = entry.cursor == Some(Pick::Operator(index));
        canvas.clickable(columns(rest, 5, 0).0, Spot::Choice(index));
        let style = if is_chosen { canvas.theme.selected } else { canvas.theme.dim };
        rest = after(canvas.text(rest, &format!("[ {} ]", op.sign()), style), 2);
    }
}

fn draw_banner(canvas: &mut Canvas, area: Rect, round: &Round, phase: Phase, cx: &Context) {
    let theme = canvas.theme;
    let ended = game(cx).contest.as_ref().filter(|contest| contest.is_over() && contest.mode() == round.mode);
    let (text, style) = match phase {
        Phase::Over(_) if let Some((text, is_good_news)) = ended.map(|contest| verdict(cx, contest)) => {
            (text, if is_good_news { theme.good } else { theme.warning })
        }
        Phase::Over(Ending::Revealed) => (t!(cx, "ending-{}", Ending::Revealed), theme.accent),
        Phase::Over(Ending::Stopped | Ending::TimeUp) if round.shortfall() == 0 && round.is_proven() => {
            (t!(cx, "ending-{}", Ending::BestPossible), theme.good)
        }
        Phase::Over(ending) if round.shortfall() == 0 => (t!(cx, "ending-{}", ending), theme.good),
        Phase::Over(ending) => (t!(cx, "ending-{}", ending), theme.warning),
        Phase::Paused => (t!(cx, "compte-paused", key = cx.key(Command::Confirm)), theme.accent),
        _ => (t!(cx, "compte-ready", key = cx.key(Command::Confirm)), theme.accent),
    };
    canvas.centre(area, &text, style);
    canvas.clickable(area, Spot::Command(Command::Confirm));
}
