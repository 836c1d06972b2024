//! The Map view: all starts as a heat map, with a cursor to read them.

mod grid;
mod legend;
mod zoom;

use ratatui::layout::Rect;

use self::grid::{LONGEST_ROW_LABEL, MapGrid};
use self::legend::{MapColouring, MapLegend};
use self::zoom::{Axis, MapScale, zooms};
use super::study_view::StudyPicture;
use crate::config::keys::Command;
use crate::i18n::words::kaprekar as say;
use crate::i18n::{msg, t};
use crate::job::Progress;
use crate::kaprekar::{Map, Number, Orbit, Size, Study};
use crate::tui::draw::canvas::{Canvas, after, below, centred, columns, rows};
use crate::tui::draw::widgets::{Page, big_digits, big_size};
use crate::tui::screen::context::Context;
use crate::tui::screen::{ARROWS, Input, Spot, Tip, tip};

#[derive(Default)]
pub struct MapView {
    cursor: u64,
    colouring: MapColouring,
    /// 0 is the widest view that skips no start, and higher is closer. Drawing keeps it in range, because the
    /// levels depend on the size of the screen.
    zoom: isize,
    /// Across and down as last drawn: the scale, and how much has scrolled by.
    drawn: [(MapScale, u64); 2],
}

impl MapView {
    fn step(&mut self, (down, across): (isize, isize), map: &Map) {
        let [(columns, _), (rows, _)] = self.drawn;
        let moved =
            |at: u64, by: isize, scale: MapScale| at.checked_add_signed(by as i64 * scale.stride as i64);
        let column = moved(self.cursor % map.columns, across, columns).filter(|&column| column < map.columns);
        let start = moved(self.cursor / map.columns, down, rows)
            .zip(column)
            .map(|(row, column)| row * map.columns + column);
        self.cursor = start.filter(|start| map.starts.contains(start)).unwrap_or(self.cursor);
    }

    fn grid<'a>(&mut self, canvas: &Canvas, room: Rect, map: &'a Map) -> MapGrid<'a> {
        let dots_per_line = if canvas.theme.heat.is_empty() || canvas.is_ascii() { 1 } else { 2 };
        let (rows, dots) = (map.rows(), room.height * dots_per_line);
        let whole = [
            MapScale::fitting(map.columns, room.width, 1),
            MapScale::fitting(rows.end - rows.start, dots, dots_per_line),
        ];
        let zooms = zooms(whole, map.census.size.digits as u16, dots_per_line);
        let sampled = zooms.partition_point(|scales| scales.iter().any(|scale| scale.stride > 1));
        let level = sampled.saturating_add_signed(self.zoom).min(zooms.len() - 1);
        self.zoom = level as isize - sampled as isize;
        let ([across, down], [(_, left), (_, top)]) = (zooms[level], self.drawn);
        let across = Axis::new(0..map.columns, self.cursor % map.columns, across, room.width, left);
        let down = Axis::new(rows, self.cursor / map.columns, down, dots, top);
        self.drawn = [&across, &down].map(|axis| (axis.scale, axis.skipped));
        MapGrid { map, across, down, dots_per_line }
    }

    fn draw_side(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        grid: &MapGrid,
        legend: &MapLegend,
        cx: &Context,
    ) {
        let (theme, map) = (canvas.theme, grid.map);
        let (number, ending) = (map.number(self.cursor), map.ending(self.cursor));
        let (name, (big_width, big_height)) =
            (say::short(&number, area.width.into()), big_size(number.len(), 1));
        if big_width <= area.width && area.height > 26 && number.base().get() <= 10 && !canvas.is_ascii() {
            big_digits(canvas, Rect { width: big_width, height: big_height, ..area }, &name, 1, theme.accent);
            area = below(area, big_height + 1);
        }
        let mut page = Page::new(area.width);
        page.text(
            &format!("{}.", say::ending(cx.lang(), &Orbit::new(&number, map.census.size.zeros))),
            theme.title,
        );
        page.draw(canvas, area);
        let area = below(area, page.height().max(3) + 1);
        legend.draw(canvas, area, ending);
        let mut page = Page::new(area.width);
        let (sampling, key) = (grid.across.scale.stride * grid.down.scale.stride, cx.key(Command::ZoomIn));
        let scale = match sampling {
            1 if grid.across.has_more || grid.down.has_more => {
                t!(cx, "map-part", key = cx.key(Command::ZoomOut))
            }
            1 => t!(cx, "map-whole", count = cx.lang().count(map.census.starts)),
            _ => t!(cx, "map-sample", count = cx.lang().count(sampling), key = key),
        };
        page.text(&scale, theme.dim).draw(canvas, below(area, legend.height() + 1));
    }
}

impl StudyPicture<Map> for MapView {
    const STUDY: Study = Study::Map;

    fn study(size: &Size, progress: &Progress) -> Option<Map> {
        Map::new(*size, progress)
    }

    fn place_cursor(&mut self, map: &Map, cx: &Context) {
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
            Input::Command(Command::ZoomIn) => self.zoom += 1,
            Input::Command(Command::ZoomOut) => self.zoom -= 1,
            Input::Command(Command::Colouring) => {
                let was_by_steps = self.colouring == MapColouring::Steps;
                self.colouring = if was_by_steps { MapColouring::Destination } else { MapColouring::Steps };
            }
            _ => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, map: &Map, cx: &Context) {
        let margin = map.census.size.digits.min(LONGEST_ROW_LABEL) as u16 + 1;
        let side = match self.colouring {
            MapColouring::Steps => (area.width / 5).clamp(21, 40),
            MapColouring::Destination => (area.width / 5).clamp(margin.min(10) + 16, 40),
        };
        let grid = self.grid(canvas, Rect::new(0, 0, area.width - margin - side - 2, area.height - 1), map);
        let gap = (area.width - margin - side - grid.across.dots()).min(6);
        let area = centred(area, margin + grid.across.dots() + gap + side, grid.lines().max(20) + 1);
        let (picture, side) = columns(area, margin + grid.across.dots(), gap);
        let ((top, cells), (left, _)) =
            (rows(after(picture, margin), 1), columns(below(picture, 1), margin, 0));
        let legend = MapLegend::new(canvas, &map.census, self.colouring);
        grid.draw(canvas, cells, &legend, self.cursor);
        grid.draw_axes(canvas, top, left);
        self.draw_side(canvas, below(side, 1), &grid, &legend, cx);
    }

    fn tips(&self) -> Vec<Tip> {
        vec![
            tip(Command::Confirm, msg!("tip-trace")),
            tip(Command::Colouring, msg!("tip-colouring")),
            tip(Command::ZoomIn, msg!("tip-zoom-in")),
            tip(Command::ZoomOut, msg!("tip-zoom-out")),
            Tip(ARROWS, msg!("tip-read")),
        ]
    }
}
