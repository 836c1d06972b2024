//! A row of names, one of them chosen.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::draw::canvas::{Canvas, after, columns, width};
use crate::tui::input::Spot;

/// The chosen name is in brackets, so that it stands out even without colour.
pub fn draw_tabs(
    canvas: &mut Canvas,
    mut area: Rect,
    tabs: impl Iterator<Item = (String, Spot)>,
    chosen: Spot,
    style: Style,
) {
    for (name, spot) in tabs {
        let (label, style) = if spot == chosen {
            (format!("[{name}]"), style)
        } else {
            (format!(" {name} "), canvas.theme.dim)
        };
        canvas.clickable(columns(area, width(&label), 0).0, spot);
        area = after(canvas.text(area, &label, style), 1);
    }
}
