//! The lines that join the candidates of a step: solid for a strong link, dotted for a weak one.

use super::places::{Places, SymbolPlace};
use crate::figure::{Area, Figure, Graphic, Ink, Point};
use crate::sudoku::Candidate;
use crate::sudoku::display::{Link, Showing};

const WIDTH: f32 = 0.034;
const HEAD_LENGTH: f32 = 0.17;
/// How far the middle of a line may stand aside, in the order of trying.
const BENDS: [f32; 7] = [0.0, 0.22, -0.22, 0.42, -0.42, 0.65, -0.65];
/// The points along a line, for each cell of its length.
const POINTS_PER_CELL: f32 = 16.0;

/// Something that a line should not run through, and how much it matters.
#[derive(Clone, Copy)]
struct Obstacle {
    centre: Point,
    radius: f32,
    cost: u32,
}

impl Obstacle {
    fn covers(&self, point: Point) -> bool {
        (point - self.centre).length() < self.radius
    }
}

pub fn add(figure: &mut Figure, showing: &Showing, places: &Places) {
    let annotations = showing.annotations;
    if annotations.links.is_empty() && annotations.earlier_links.is_empty() {
        return;
    }
    let obstacles = obstacles(showing, places);
    let side = showing.board.shape().side() as f32;
    let earlier = annotations.earlier_links.iter().map(|link| (link, Ink::Faint));
    let lit =
        annotations.links.iter().map(|link| (link, if link.is_strong { Ink::Good } else { Ink::Accent }));
    for (link, ink) in earlier.chain(lit) {
        let ends = [link.from, link.to].map(|end| places.of(end));
        let reach = Area::round(&ends.map(|end| end.centre)).grown(BENDS[BENDS.len() - 1].abs() + 0.4);
        let obstacles: Vec<_> =
            obstacles.iter().copied().filter(|each| reach.contains(each.centre)).collect();
        let points = match showing.board.digits()[link.from.cell] {
            Some(_) => ray(link, ends),
            None => clearest_curve(ends, &obstacles, side),
        };
        // A link between two candidates of one kind reads the same both ways.
        let has_head = showing.role(link.from) != showing.role(link.to);
        add_line(figure, ink, points, link, has_head, &obstacles);
    }
}

/// Every digit and mark on show. A line through a mark would seem to strike it out.
fn obstacles(showing: &Showing, places: &Places) -> Vec<Obstacle> {
    let obstacle = |candidate: Candidate| {
        let place = places.of(candidate);
        let (radius, cost) = match showing.board.digits()[candidate.cell] {
            _ if showing.role(candidate).is_some() => (place.radius(), 24),
            Some(_) => (place.radius(), 3),
            None => (0.55 * place.height, 1),
        };
        Obstacle { centre: place.centre, radius, cost }
    };
    let marks_of = |cell| places.marks(cell).into_iter().map(move |digit| Candidate::new(cell, digit));
    let digits = showing.board.digits();
    digits.entries().chain(digits.blanks().flat_map(marks_of)).map(obstacle).collect()
}

/// A placed digit looks straight along its row or its column.
fn ray(
    Link { from: Candidate { cell, .. }, to, .. }: &Link,
    [mut start, end]: [SymbolPlace; 2],
) -> Vec<Point> {
    if cell.row() == to.cell.row() {
        start.centre.y = end.centre.y;
    } else {
        start.centre.x = end.centre.x;
    }
    curve([start, end], 0.0)
}

/// The curve that runs through the least, and stays in the grid. Of equal ones, the straightest.
fn clearest_curve(ends: [SymbolPlace; 2], obstacles: &[Obstacle], side: f32) -> Vec<Point> {
    let cost = |points: &Vec<Point>| -> u32 {
        let is_outside = |point: &Point| point.x.min(point.y) < 0.0 || point.x.max(point.y) > side;
        let is_hit = |obstacle: &&Obstacle| points.iter().any(|&point| obstacle.covers(point));
        let hits: u32 = obstacles.iter().filter(is_hit).map(|obstacle| obstacle.cost).sum();
        if points.iter().any(is_outside) { u32::MAX } else { hits }
    };
    BENDS.into_iter().map(|bend| curve(ends, bend)).min_by_key(cost).unwrap_or_default()
}

/// An arc of a parabola from the edge of one place to the edge of the other.
fn curve([from, to]: [SymbolPlace; 2], bend: f32) -> Vec<Point> {
    let way = to.centre - from.centre;
    let (aside, count) = (way.direction().turned() * bend, (way.length() * POINTS_PER_CELL).max(24.0).ceil());
    let is_clear = |point: &Point| [from, to].iter().all(|end| (*point - end.centre).length() > end.radius());
    let parts = (0..=count as usize).map(|index| index as f32 / count);
    parts
        .map(|part| from.centre + way * part + aside * (4.0 * part * (1.0 - part)))
        .filter(is_clear)
        .collect()
}

fn add_line(
    figure: &mut Figure,
    ink: Ink,
    mut points: Vec<Point>,
    link: &Link,
    has_head: bool,
    obstacles: &[Obstacle],
) {
    let [first, .., tip] = points[..] else { return };
    if has_head {
        points.retain(|&point| (tip - point).length() > 0.8 * HEAD_LENGTH);
        let back = (*points.last().unwrap_or(&first) - tip).direction() * HEAD_LENGTH;
        let wing = back.turned() * 0.42;
        figure.add(ink, Graphic::Polygon(vec![tip, tip + back + wing, tip + back - wing]));
    }
    // It passes behind whatever it could not go round.
    for stretch in points.split(|&point| obstacles.iter().any(|obstacle| obstacle.covers(point))) {
        if stretch.len() > 1 {
            figure.add(
                ink,
                Graphic::Stroke { points: stretch.into(), width: WIDTH, is_dotted: !link.is_strong },
            );
        }
    }
}
