//! The lines that join the candidates of a step: solid for a strong link, dotted for a weak one.

use ratatui::layout::Position;

use super::layout::TextLayout;
use crate::sudoku::display::Annotations;
use crate::sudoku::{Board, Candidate};
use crate::tui::draw::canvas::Canvas;

/// Lines are drawn before digits and marks, so they pass behind them. `anchor` says where a candidate shows.
pub fn draw(
    canvas: &mut Canvas,
    layout: &TextLayout,
    board: &Board,
    annotations: &Annotations,
    anchor: impl Fn(Candidate) -> Position,
) {
    let placed: Vec<_> = board.digits().entries().map(|entry| layout.cell(entry.cell)).collect();
    // Where two lines meet, the strong one shows.
    let lit = |is_strong| annotations.links.iter().filter(move |link| link.is_strong == is_strong);
    let lit = lit(false).chain(lit(true)).map(|link| (link, true));
    for (link, is_lit) in annotations.earlier_links.iter().map(|link| (link, false)).chain(lit) {
        let [mut from, to] = [link.from, link.to].map(&anchor);
        // A placed digit fills its cell, so its line can run straight to a mark.
        if board.digits()[link.from.cell].is_some() {
            if link.from.cell.row() == link.to.cell.row() { from.y = to.y } else { from.x = to.x }
        }
        let (symbol, style) = match link.is_strong {
            true if link.from.cell.row() == link.to.cell.row() && from.y == to.y => ('═', canvas.theme.good),
            true if link.from.cell.column() == link.to.cell.column() => ('║', canvas.theme.good),
            true => ('•', canvas.theme.good),
            false => ('·', canvas.theme.accent),
        };
        for point in points_between(from, to).filter(|&point| !placed.iter().any(|cell| cell.contains(point)))
        {
            canvas.put(point.x, point.y, symbol, if is_lit { style.not_dim() } else { canvas.theme.dim });
        }
    }
}

fn points_between(from: Position, to: Position) -> impl Iterator<Item = Position> {
    // A character is twice as tall as wide, and a slanting line looks even at that pace.
    let across = from.x.abs_diff(to.x);
    let length = from.y.abs_diff(to.y).max(if from.y == to.y { across } else { across / 2 });
    (1..length).map(move |step| {
        let part = f32::from(step) / f32::from(length);
        let along =
            |from: u16, to: u16| (f32::from(from) + (f32::from(to) - f32::from(from)) * part).round() as u16;
        Position::new(along(from.x, to.x), along(from.y, to.y))
    })
}
