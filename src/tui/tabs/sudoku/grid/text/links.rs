//! The lines that join the candidates of a step: double for a strong link, dotted for a weak one.
//!
//! Characters cannot lie over each other, so a line finds its way round all that is written, along the grid's own
//! lines where it can:
//!
//! ```text
//!  ²4⁹ │  7  │ ³4
//! ──╚═══════════╝──
//! ```

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::layout::TextLayout;
use super::room::{Holding, Room};
use crate::sudoku::Candidate;
use crate::sudoku::display::{Link, Showing};
use crate::tui::draw::canvas::Canvas;

const DOT: char = '•';
/// What a bend costs a route, as against 2 for a step along a line.
const BEND: u32 = 9;

/// A straight piece of a link.
pub fn link_sign(is_strong: bool, canvas: &Canvas) -> char {
    match is_strong {
        // The stand-ins for a double line would pass for a wall.
        true if canvas.is_ascii() => '#',
        true => '═',
        false => DOT,
    }
}

/// `anchor` says where a candidate shows.
pub fn draw(
    canvas: &mut Canvas,
    layout: &TextLayout,
    showing: &Showing,
    room: &mut Room,
    anchor: impl Fn(Candidate) -> Position,
) {
    let (annotations, theme) = (showing.annotations, canvas.theme);
    // The first to be drawn has the best route, and shows where two cross.
    let lit = |is_strong| annotations.links.iter().filter(move |link| link.is_strong == is_strong);
    let lit = lit(true).map(|link| (link, theme.good)).chain(lit(false).map(|link| (link, theme.accent)));
    for (link, style) in lit.chain(annotations.earlier_links.iter().map(|link| (link, theme.dim))) {
        let [from, to] = [link.from, link.to].map(&anchor);
        let sign = link_sign(link.is_strong, canvas);
        let pieces = match showing.board.digits()[link.from.cell] {
            Some(_) => ray(layout, room, link, [from, to]),
            None => route(room, from, to).into_iter().tuple_windows().map(|way| piece(way, sign)).collect(),
        };
        for (place, symbol) in pieces {
            if matches!(room.at(place), Some(Holding::Line | Holding::Space)) {
                canvas.put(place.x, place.y, symbol, Style::new().not_dim().not_underlined().patch(style));
                room.fill([place], Holding::Link);
            }
        }
    }
}

/// A placed digit rules along its row or its column, so its line is straight. It stops at any cell that has
/// something in it, and goes on beyond.
fn ray(layout: &TextLayout, room: &Room, link: &Link, [from, to]: [Position; 2]) -> Vec<(Position, char)> {
    let is_in_row = link.from.cell.row() == link.to.cell.row();
    let from = if is_in_row { Position::new(from.x, to.y) } else { Position::new(to.x, from.y) };
    let line = Rect::from((from, (1, 1).into())).union(Rect::from((to, (1, 1).into())));
    let cells = layout.shape.cells().into_iter().map(|cell| layout.cell(cell));
    let written = cells.filter(|&cell| cell.intersects(line) && !room.is_free(cell)).collect_vec();
    let is_clear = |place: &Position| !written.iter().any(|cell| cell.contains(*place));
    line.positions().filter(is_clear).map(|place| (place, DOT)).collect()
}

/// The character in the middle of three places that follow each other. Only a double line has corners.
fn piece((before, place, after): (Position, Position, Position), sign: char) -> (Position, char) {
    let goes_up = before.y.min(after.y) < place.y;
    let goes_left = before.x.min(after.x) < place.x;
    let symbol = match (goes_up, goes_left) {
        _ if sign != '═' || before.y == after.y => sign,
        _ if before.x == after.x => '║',
        (true, true) => '╝',
        (true, false) => '╚',
        (false, true) => '╗',
        (false, false) => '╔',
    };
    (place, symbol)
}

/// What it costs a route to pass through a place. Writing costs so much that a route passes behind it only from a
/// candidate that is walled in.
fn toll(room: &Room, place: Position) -> Option<u32> {
    let is_written = |x| room.at(Position::new(x, place.y)) == Some(Holding::Writing);
    Some(match room.at(place)? {
        Holding::Line => 2,
        Holding::Space if is_written(place.x - 1) || is_written(place.x + 1) => 6,
        Holding::Space => 3,
        Holding::Link | Holding::Clue => 14,
        Holding::Writing => 400,
    })
}

/// The cheapest way between two places, both included, by A*. A state is a place, and whether the way came to it
/// along a row.
fn route(room: &Room, from: Position, to: Position) -> Vec<Position> {
    type State = (Position, bool);
    let slot = |(place, is_along_row): State| Some(2 * room.index(place)? + usize::from(is_along_row));
    // For each state, its least cost so far and the state before it.
    let mut best: Vec<(u32, Option<State>)> = vec![(u32::MAX, None); 2 * room.size()];
    let mut open = BinaryHeap::new();
    for is_along_row in [false, true] {
        let Some(start) = slot((from, is_along_row)) else { return Vec::new() };
        best[start].0 = 0;
        open.push((Reverse(0), 0, (from, is_along_row)));
    }
    while let Some((_, cost, state @ (place, was_along_row))) = open.pop() {
        if place == to {
            let way = std::iter::successors(Some(state), |&state| best[slot(state)?].1);
            return way.map(|(place, _)| place).collect();
        }
        for (across, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let next = Position::new(place.x.wrapping_add_signed(across), place.y.wrapping_add_signed(down));
            let is_along_row = down == 0;
            let (Some(toll), Some(at)) = (toll(room, next), slot((next, is_along_row))) else { continue };
            let toll = if next == to { 2 } else { toll };
            let cost = cost + toll + if is_along_row == was_along_row { 0 } else { BEND };
            if cost < best[at].0 {
                best[at] = (cost, Some(state));
                let least_left = 2 * u32::from(next.x.abs_diff(to.x) + next.y.abs_diff(to.y));
                open.push((Reverse(cost + least_left), cost, (next, is_along_row)));
            }
        }
    }
    Vec::new()
}
