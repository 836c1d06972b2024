//! The row of tiles.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::BorderType;

use crate::tui::draw::canvas::{Canvas, centred, columns, row, width};
use crate::tui::draw::widgets::{big_digits, big_size};
use crate::tui::screen::Spot;
use crate::tui::screen::context::Context;
use crate::tui::tabs::compte::current::{game, round};
use crate::tui::tabs::compte::typing::entry::{Pick, StepEntry};

/// How much room a tile takes.
#[derive(Clone, Copy)]
enum TileSize {
    /// In large digits, at this scale.
    Big(u16),
    Plain,
    Tight,
}

impl TileSize {
    fn width(self, text: &str) -> u16 {
        match self {
            Self::Big(scale) => big_size(text.len().max(2), scale).0 + 4 * scale,
            Self::Plain => width(text).max(3) + 4,
            Self::Tight => width(text) + 2,
        }
    }
}

struct ShownTile {
    text: String,
    /// Its index among the free tiles. `None` once it has been used.
    free_index: Option<usize>,
    is_result: bool,
}

/// A result that has been used is gone, but a dealt tile leaves its outline.
fn tiles(cx: &Context) -> Vec<ShownTile> {
    let round = round(cx);
    let (mut tiles, mut free_indices) = (Vec::new(), 0..);
    for (place, tile) in round.hand().tiles().iter().enumerate() {
        let is_result = place >= round.draw.tiles().len();
        if !(is_result && tile.used) {
            let text = if game(cx).hides_tiles() { "?".into() } else { tile.value.to_string() };
            tiles.push(ShownTile {
                text,
                free_index: if tile.used { None } else { free_indices.next() },
                is_result,
            });
        }
    }
    tiles
}

fn row_width(tiles: &[ShownTile], size: TileSize) -> u16 {
    tiles.iter().map(|tile| size.width(&tile.text) + 1).sum::<u16>() - 1
}

/// Draws the tiles at `scale`, or as large as they fit.
pub fn draw(canvas: &mut Canvas, area: Rect, entry: &StepEntry, scale: u16, cx: &Context) {
    let mut tiles = tiles(cx);
    if row_width(&tiles, TileSize::Tight) > area.width {
        tiles.retain(|tile| tile.free_index.is_some());
    }
    let mut sizes = (1..=scale).rev().map(TileSize::Big).chain([TileSize::Plain]);
    let size = sizes.find(|&size| row_width(&tiles, size) <= area.width).unwrap_or(TileSize::Tight);
    let cursor = entry.cursor.filter(|_| round(cx).is_running());
    let mut rest = centred(area, row_width(&tiles, size), area.height);
    for tile in tiles {
        let place;
        (place, rest) = columns(rest, size.width(&tile.text), 1);
        tile.draw(canvas, place, size, entry.first, cursor);
    }
}

impl ShownTile {
    /// `picked` is the free tile that begins the line.
    fn draw(
        &self,
        canvas: &mut Canvas,
        place: Rect,
        size: TileSize,
        picked: Option<usize>,
        cursor: Option<Pick>,
    ) {
        let (theme, inner) = (canvas.theme, place.inner(Margin::new(1, 1)));
        let middle = row(inner, inner.height / 2);
        let Some(index) = self.free_index else {
            canvas.outline(place, BorderType::LightDoubleDashed, theme.border);
            return canvas.centre(middle, &self.text, theme.dim);
        };
        let (border, mut style) = match self.is_result {
            _ if picked == Some(index) => (BorderType::Thick, theme.warning),
            true => (BorderType::Double, theme.accent),
            false => (BorderType::Rounded, theme.title),
        };
        canvas.outline(place, border, style);
        if cursor == Some(Pick::Tile(index)) {
            style = theme.selected;
            // Large digits reach the border, and would cut a highlight that stopped inside it in two.
            canvas.paint(if matches!(size, TileSize::Big(_)) { place } else { inner }, style);
        }
        match size {
            TileSize::Big(scale) => big_digits(canvas, inner, &self.text, scale, style),
            TileSize::Plain | TileSize::Tight => canvas.centre(middle, &self.text, style),
        }
        canvas.clickable(place, Spot::Item(index));
    }
}
