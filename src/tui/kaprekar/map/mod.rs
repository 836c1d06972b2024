//! The Map view: all starts as a heat map, with a cursor to read them.

mod legend;
mod zoom;

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use self::legend::{Colouring, Legend};
use self::zoom::{Axis, Scale, zooms};
use super::pending::Picture;
use crate::i18n::t;
use crate::kaprekar::{Map, Number, Orbit, Size, Study};
use crate::keys::Command;
use crate::progress::Progress;
use crate::tui::canvas::{Canvas, after, below, centred, columns, row, rows};
use crate::tui::context::Context;
use crate::tui::screen::{ARROWS, Input, Spot, Tip, TipKeys, tip};
use crate::tui::widgets::{Page, big_digits, big_size};
use crate::words::kaprekar as say;

const LONGEST_ROW_LABEL: usize = 11;

#[derive(Default)]
pub struct MapView {
    cursor: u64,
    colouring: Colouring,
    /// 0 is the whole map. Drawing, which alone knows the sizes, keeps it in range.
    zoom: Cell<usize>,
    /// Across and down as last drawn: the scale, and how much has scrolled by.
    drawn: Cell<[(Scale, u64); 2]>,
}

/// The starts in sight.
struct Grid<'a> {
    map: &'a Map,
    across: Axis,
    down: Axis,
    /// Two with half blocks, which need colours.
    dots_per_line: u16,
}

impl MapView {
    fn step(&mut self, (down, across): (isize, isize), map: &Map) {
        let [(columns, _), (rows, _)] = self.drawn.get();
        let moved = |at: u64, by: isize, scale: Scale| at.checked_add_signed(by as i64 * scale.stride as i64);
        let column = moved(self.cursor % map.columns, across, columns).filter(|&column| column < map.columns);
        let start = moved(self.cursor / map.columns, down, rows)
            .zip(column)
            .map(|(row, column)| row * map.columns + column);
        self.cursor = start.filter(|start| map.starts.contains(start)).unwrap_or(self.cursor);
    }

    fn grid<'a>(&self, canvas: &Canvas, room: Rect, map: &'a Map) -> Grid<'a> {
        let dots_per_line = if canvas.theme.heat.is_empty() || canvas.is_ascii() { 1 } else { 2 };
        let (rows, dots) = (map.rows(), room.height * dots_per_line);
        let whole = [
            Scale::fitting(map.columns, room.width, 1),
            Scale::fitting(rows.end - rows.start, dots, dots_per_line),
        ];
        let zooms = zooms(whole, map.census.size.digits as u16, dots_per_line);
        self.zoom.set(self.zoom.get().min(zooms.len() - 1));
        let ([across, down], [(_, left), (_, top)]) = (zooms[self.zoom.get()], self.drawn.get());
        let across = Axis::new(0..map.columns, self.cursor % map.columns, across, room.width, left);
        let down = Axis::new(rows, self.cursor / map.columns, down, dots, top);
        self.drawn.set([&across, &down].map(|axis| (axis.scale, axis.skipped)));
        Grid { map, across, down, dots_per_line }
    }

    fn draw_side(&self, canvas: &mut Canvas, mut area: Rect, grid: &Grid, legend: &Legend) {
        let (cx, theme, map) = (canvas.cx, canvas.theme, grid.map);
        let (number, ending) = (map.number(self.cursor), map.ending(self.cursor));
        let (name, (big_width, big_height)) =
            (say::short(&number, area.width.into()), big_size(number.len(), 1));
        if big_width <= area.width && area.height > 26 && number.base().get() <= 10 && !canvas.is_ascii() {
            big_digits(canvas, Rect { width: big_width, height: big_height, ..area }, &name, 1, theme.accent);
            area = below(area, big_height + 1);
        }
        let mut page = Page::new(area.width);
        page.text(
            &format!("{}.", say::ending(cx.lang, &Orbit::new(&number, map.census.size.zeros))),
            theme.title,
        );
        page.draw(canvas, area);
        let area = below(area, page.height().max(3) + 1);
        legend.draw(canvas, area, ending);
        let mut page = Page::new(area.width);
        let (sampling, key) = (grid.across.scale.stride * grid.down.scale.stride, cx.key(Command::ZoomIn));
        let scale = match sampling {
            1 if grid.across.has_more || grid.down.has_more => t!(cx, "map-part"),
            1 => t!(cx, "map-whole", count = cx.lang.count(map.census.starts)),
            _ => t!(cx, "map-sample", count = cx.lang.count(sampling), key = key),
        };
        page.text(&scale, theme.dim).draw(canvas, below(area, legend.height() + 1));
    }
}

impl Grid<'_> {
    fn lines(&self) -> u16 {
        self.down.dots().div_ceil(self.dots_per_line)
    }

    fn start_at(&self, x: u16, dot: u16) -> Option<u64> {
        let start = self.down.at(dot)? * self.map.columns + self.across.at(x)?;
        self.map.starts.contains(&start).then_some(start)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, legend: &Legend, cursor: u64) {
        let (width, height) = (self.across.scale.size, self.down.scale.size.div_ceil(self.dots_per_line));
        let is_dotted = self.down.scale.size < self.dots_per_line;
        for (line, column) in itertools::iproduct!(0..self.lines(), 0..self.across.shown) {
            let (x, dot) = (column * width, line * self.dots_per_line);
            let place = Rect::new(area.x + x, area.y + line, width, 1);
            let Some(start) = self.start_at(x, dot) else { continue };
            let class = legend.class(self.map.ending(start));
            let lower = self.start_at(x, dot + 1).filter(|_| is_dotted);
            let (filler, style) = match lower {
                _ if start == cursor || lower == Some(cursor) => (' ', canvas.theme.title.reversed()),
                Some(lower) => {
                    ('▀', Style::new().fg(class.colour).bg(legend.class(self.map.ending(lower)).colour))
                }
                None if is_dotted => ('▀', Style::new().fg(class.colour)),
                None => (if class.colour == Color::Reset { class.symbol } else { ' ' }, class.style),
            };
            place.positions().for_each(|at| canvas.put(at.x, at.y, filler, style));
            let (is_cursor, is_middle) =
                (start == cursor || lower == Some(cursor), line % height == (height - 1) / 2);
            if is_middle && !is_dotted && usize::from(width) >= self.map.census.size.digits + 2 {
                canvas.centre(place, &self.map.number(start).to_string(), style);
            } else if is_middle && (is_cursor || !is_dotted && (width > 1 || self.dots_per_line == 1)) {
                canvas.put(
                    place.x + (width - 1) / 2,
                    place.y,
                    if is_cursor { '◆' } else { class.symbol },
                    style,
                );
            }
            canvas.clickable(place, Spot::Item(if is_cursor { cursor } else { start } as usize));
        }
    }

    /// A start is its row's label plus its column's.
    fn draw_axes(&self, canvas: &mut Canvas, top: Rect, left: Rect) {
        let (theme, digits) = (canvas.theme, self.map.census.size.digits);
        let offset = digits.div_ceil(2);
        let every = (offset as u16 + 3)
            .div_ceil(self.across.scale.size)
            .next_multiple_of(if self.across.scale.size > 2 { 1 } else { 5 });
        for x in (0..self.across.shown).step_by(every.into()).map(|column| column * self.across.scale.size) {
            let name = self.map.number(self.across.at(x).unwrap_or(0)).to_string();
            if usize::from(top.width.saturating_sub(x)) > offset {
                canvas.text(after(top, x), &format!("+{}", &name[digits - offset..]), theme.dim);
            }
        }
        let height = self.down.scale.size.div_ceil(self.dots_per_line);
        for line in (0..self.lines()).step_by(if height > 1 { height.into() } else { 2 }) {
            let first = self.down.at(line * self.dots_per_line).unwrap_or(0) * self.map.columns;
            let name = say::short(&self.map.number(first), LONGEST_ROW_LABEL);
            canvas.text(row(left, line + (height - 1) / 2), &name, theme.dim);
        }
        let middle = |axis: &Axis| axis.cursor * axis.scale.size + (axis.scale.size - 1) / 2;
        canvas.put(top.x + middle(&self.across), top.y, '▼', theme.accent);
        canvas.put(left.right() - 1, left.y + middle(&self.down) / self.dots_per_line, '▸', theme.accent);
    }
}

impl Picture<Map> for MapView {
    const STUDY: Study = Study::Map;

    fn study(size: &Size, progress: &Progress) -> Option<Map> {
        Map::new(*size, progress)
    }

    fn aim(&mut self, map: &Map, cx: &Context) {
        let start = cx.state().kaprekar.start.value().unwrap_or(0) as u64;
        self.cursor = start.clamp(map.starts.start, map.starts.end - 1);
    }

    fn handle(&mut self, input: &Input, map: &Map) -> Option<Number> {
        match *input {
            Input::Command(Command::Confirm) => return Some(map.number(self.cursor)),
            Input::Click(Spot::Item(start)) if start as u64 == self.cursor => {
                return Some(map.number(self.cursor));
            }
            Input::Click(Spot::Item(start)) if map.starts.contains(&(start as u64)) => {
                self.cursor = start as u64
            }
            Input::Command(command) if let Some(direction) = command.direction() => self.step(direction, map),
            Input::Command(Command::First) => self.cursor = map.starts.start,
            Input::Command(Command::Last) => self.cursor = map.starts.end - 1,
            Input::Command(Command::ZoomIn) => self.zoom.set(self.zoom.get() + 1),
            Input::Command(Command::ZoomOut) => self.zoom.set(self.zoom.get().saturating_sub(1)),
            Input::Command(Command::Colouring) => {
                let was_by_steps = self.colouring == Colouring::Steps;
                self.colouring = if was_by_steps { Colouring::Destination } else { Colouring::Steps };
            }
            _ => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, map: &Map) {
        let margin = map.census.size.digits.min(LONGEST_ROW_LABEL) as u16 + 1;
        let side = match self.colouring {
            Colouring::Steps => (area.width / 5).clamp(21, 40),
            Colouring::Destination => (area.width / 5).clamp(margin.min(10) + 16, 40),
        };
        let grid = self.grid(canvas, Rect::new(0, 0, area.width - margin - side - 2, area.height - 1), map);
        let gap = (area.width - margin - side - grid.across.dots()).min(6);
        let area = centred(area, margin + grid.across.dots() + gap + side, grid.lines().max(20) + 1);
        let (picture, side) = columns(area, margin + grid.across.dots(), gap);
        let ((top, cells), (left, _)) =
            (rows(after(picture, margin), 1), columns(below(picture, 1), margin, 0));
        let legend = Legend::new(canvas, &map.census, self.colouring);
        grid.draw(canvas, cells, &legend, self.cursor);
        grid.draw_axes(canvas, top, left);
        self.draw_side(canvas, below(side, 1), &grid, &legend);
    }

    fn tips(&self) -> Vec<Tip> {
        let zoom = Tip(TipKeys::Commands(&[Command::ZoomIn, Command::ZoomOut]), "tip-zoom");
        vec![
            Tip(ARROWS, "tip-read"),
            tip(Command::Confirm, "tip-trace"),
            tip(Command::Colouring, "tip-colouring"),
            zoom,
        ]
    }
}
