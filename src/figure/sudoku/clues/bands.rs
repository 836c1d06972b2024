//! The clues that run from cell to cell.
//!
//! Each kind has its usual colour, and a form that tells it apart without that colour. A whisper is a plain band,
//! a renban a wide one with edges, a region-sum line has a bead in each cell, and a palindrome is double.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{emphasis, rings};
use crate::figure::sudoku::square;
use crate::figure::{Area, Figure, Graphic, Hue, Ink, Point};
use crate::sudoku::display::Showing;
use crate::sudoku::{Cell, ClueLine, LineStyle, Shape};

/// A little more than a hint's disc, which must not hide it.
const BULB_RADIUS: f32 = 0.385;
const EDGE_WIDTH: f32 = 0.026;
const HEAD_LENGTH: f32 = 0.17;
/// How far an arrow runs past the middle of its last cell, so that a digit there leaves its head in sight.
const HEAD_REACH: f32 = 0.4;
/// How far from the middle of their cell the marks go, across or down.
const MARKS_REACH: f32 = 0.35;
const BEAD_RADIUS: f32 = 0.17;

/// From one point of a line to the next. A line is drawn step by step, so that a terminal is sent only the cells
/// along one that lights up, and not the whole rectangle round it.
type Step = [Point; 2];

/// In hundredths of a cell. They all differ, so that two lines that go the same way can both be seen.
fn width(style: LineStyle) -> u8 {
    match style {
        LineStyle::Renban => 33,
        LineStyle::Thermometer => 26,
        LineStyle::Palindrome => 21,
        LineStyle::Whisper => 18,
        LineStyle::RegionSum => 12,
        LineStyle::Between => 8,
        LineStyle::Diagonal => 6,
        LineStyle::Arrow | LineStyle::Ring => 4,
    }
}

fn centres(line: &ClueLine) -> Vec<Point> {
    line.cells.iter().map(|&cell| square(cell).centre()).collect()
}

/// A long diagonal is a wash, so it can lie over the shading of the cells.
pub fn add_diagonals(figure: &mut Figure, shape: &Shape) {
    for line in shape.drawing().lines.iter().filter(|line| line.style == LineStyle::Diagonal) {
        let width = f32::from(width(line.style)) / 100.0;
        figure.add(Ink::ClueLine, Graphic::Stroke { points: centres(line), width, is_dotted: false });
    }
}

/// The widest go first. Of those of one kind, one that stands out goes last, so that its edge is whole.
pub fn add(figure: &mut Figure, showing: &Showing) {
    let lines = &showing.board.shape().drawing().lines;
    let with_emphasis = lines.iter().map(|line| (line, emphasis(showing, line, |drawing| &drawing.lines)));
    let in_order = with_emphasis.sorted_by_key(|(line, ink)| (Reverse(width(line.style)), ink.is_some()));

    for (line, emphasis) in in_order {
        let mut points = centres(line);
        if line.style == LineStyle::Arrow {
            let is_its_ring =
                |ring: &&ClueLine| ring.style == LineStyle::Ring && ring.cells.contains(&line.cells[0]);
            let ring = lines.iter().find(is_its_ring).map(centres).unwrap_or_default();
            points[0] = rings::way_out(&ring, [points[0], points[1]]);
        }

        let has_marks =
            |&&cell: &&Cell| showing.board.digits()[cell].is_none() && !showing.marks(cell).is_empty();
        let among_marks = line.cells.iter().filter(has_marks).map(|&cell| square(cell).centre()).collect();
        Brush { figure, style: line.style, emphasis, among_marks }.draw(points);
    }
}

/// A short piece of a line that the rules call by its colour, for a key. Other lines need none.
pub fn sample(style: LineStyle) -> Option<Figure> {
    use LineStyle::{Palindrome, RegionSum, Renban, Whisper};
    if !matches!(style, Whisper | Renban | Palindrome | RegionSum) {
        return None;
    }

    let points = vec![Point::new(0.0, 0.0), Point::new(1.0, 0.0)];
    let mut figure = Figure { bounds: Area::round(&points).grown(0.2), parts: Vec::new() };
    Brush { figure: &mut figure, style, emphasis: None, among_marks: Vec::new() }.draw(points);
    Some(figure)
}

struct Brush<'a> {
    figure: &'a mut Figure,
    style: LineStyle,
    emphasis: Option<Ink>,
    /// The middles of the line's cells that show marks.
    among_marks: Vec<Point>,
}

impl Brush<'_> {
    fn draw(&mut self, mut points: Vec<Point>) {
        let (width, last) = (f32::from(width(self.style)) / 100.0, points.len() - 1);
        match self.style {
            LineStyle::Diagonal => {}
            LineStyle::Thermometer => {
                self.edge(&[[points[0]; 2]], 2.0 * BULB_RADIUS);
                self.band(&steps(&points), width, Hue::Grey);
                self.paint(&[[points[0]; 2]], 2.0 * BULB_RADIUS, Ink::Band(Hue::Grey));
            }
            LineStyle::Whisper => self.band(&steps(&points), width, Hue::Green),
            LineStyle::Renban => {
                self.paint(&steps(&points), width, Ink::BandEdge(Hue::Purple));
                self.edge(&steps(&points), width - EDGE_WIDTH);
                self.paint(&steps(&points), width - 2.0 * EDGE_WIDTH, Ink::PaleBand(Hue::Purple));
            }
            LineStyle::Palindrome => {
                self.band(&steps(&points), width, Hue::Grey);
                self.paint(&steps(&points), 0.3 * width, Ink::Paper);
            }
            LineStyle::RegionSum => {
                let beads = points.iter().map(|&point| [point; 2]).collect_vec();
                self.edge(&beads, 2.0 * BEAD_RADIUS);
                self.band(&steps(&points), width, Hue::Blue);
                self.paint(&beads, 2.0 * BEAD_RADIUS, Ink::Band(Hue::Blue));
            }
            LineStyle::Ring => self.ring(&points),
            LineStyle::Arrow => self.arrow(&points),
            LineStyle::Between => {
                let ends = [points[0], points[last]];
                points[0] = rings::way_out(&ends[..1], [ends[0], points[1]]);
                points[last] = rings::way_out(&ends[1..], [ends[1], points[last - 1]]);
                self.band(&steps(&points), width, Hue::Grey);
                ends.into_iter().for_each(|end| self.ring(&[end]));
            }
        }
    }

    fn band(&mut self, steps: &[Step], width: f32, hue: Hue) {
        self.edge(steps, width);
        self.paint(steps, width, Ink::Band(hue));
    }

    /// A band that stands out gets an edge and keeps its own colour, over which the marks can be read.
    fn edge(&mut self, steps: &[Step], width: f32) {
        if let Some(ink) = self.emphasis {
            self.paint(steps, width + 2.0 * EDGE_WIDTH, ink);
        }
    }

    fn paint(&mut self, steps: &[Step], width: f32, ink: Ink) {
        for &[from, to] in steps {
            let form = match from == to {
                true => Graphic::Disc { centre: from, radius: width / 2.0 },
                false => Graphic::Stroke { points: vec![from, to], width, is_dotted: false },
            };
            self.figure.add(ink, form);
        }
    }

    fn ring(&mut self, centres: &[Point]) {
        for points in rings::outline(centres) {
            let (ink, width) = self.pen();
            self.figure.add(ink, Graphic::Stroke { points, width, is_dotted: false });
        }
    }

    /// Its shaft fades as it passes through marks, which it would otherwise seem to strike out.
    fn arrow(&mut self, points: &[Point]) {
        let [.., before, last] = *points else { return };
        let ((ink, width), faded) = (self.pen(), Ink::Band(Hue::Grey));

        for [from, to] in steps(points) {
            let way = to - from;
            let through_marks = way * (MARKS_REACH / way.x.abs().max(way.y.abs()));
            let start = if self.among_marks.contains(&from) { from + through_marks } else { from };
            let end = if self.among_marks.contains(&to) { to - through_marks } else { to };
            if [start, end] != [from, to] {
                self.paint(&[[from, to]], width, faded);
            }
            self.paint(&[[start, end]], width, ink);
        }

        let forwards = (last - before).direction();
        let (tip, back) = (last + forwards * HEAD_REACH, forwards * -HEAD_LENGTH);
        let wing = back.turned() * 0.7;
        self.paint(&[[last, tip]], width, if self.among_marks.contains(&last) { faded } else { ink });
        self.paint(&[[tip + back + wing, tip], [tip + back - wing, tip]], width, ink);
    }

    /// The ink and the width of a thin line.
    fn pen(&self) -> (Ink, f32) {
        let width = f32::from(width(LineStyle::Ring)) / 100.0;
        self.emphasis.map_or((Ink::BandEdge(Hue::Grey), width), |ink| (ink, 1.25 * width))
    }
}

fn steps(points: &[Point]) -> Vec<Step> {
    points.iter().copied().tuple_windows().map(|(from, to)| [from, to]).collect()
}
