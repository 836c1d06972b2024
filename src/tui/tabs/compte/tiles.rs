//! The row of tiles.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::BorderType;

use super::current::{game, round};
use super::entry::{Entry, Pick};
use crate::compte::Phase;
use crate::tui::draw::canvas::{Canvas, after, centred, columns, row, width};
use crate::tui::draw::widgets::{big_digits, big_size};
use crate::tui::screen::Spot;
use crate::tui::screen::context::Context;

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

pub fn draw(canvas: &mut Canvas, area: Rect, entry: &Entry, scale: u16, cx: &Context) {
    let round = round(cx);
    let (theme, hand, dealt) = (canvas.theme, round.hand(), round.draw.tiles().len());
    // A choice of large tiles is made before any is seen.
    let are_hidden = round.phase() == Phase::Paused || game(cx).awaits_large_choice();
    let text = |value: u128| if are_hidden { "?".into() } else { value.to_string() };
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
