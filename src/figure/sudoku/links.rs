//! The lines that join the candidates of a step: solid for a strong link, dotted for a weak one.

use super::places::{Place, Places};
use crate::figure::{Figure, Form, Ink, Point};
use crate::sudoku::Candidate;
use crate::sudoku::display::{Link, Showing};

const WIDTH: f32 = 0.034;
const HEAD_LENGTH: f32 = 0.17;
/// How far the middle of a line may stand aside, in the order of trying.
const BENDS: [f32; 7] = [0.0, 0.22, -0.22, 0.42, -0.42, 0.65, -0.65];
/// The points along a line, for each cell of its length.
const POINTS_PER_CELL: f32 = 10.0;

/// Something that a line should not run through, and how much it matters.
struct Obstacle {
    place: Place,
    cost: u32,
}

impl Obstacle {
    fn covers(&self, point: Point) -> bool {
        (point - self.place.centre).length() < self.place.radius()
    }
}

pub fn add(figure: &mut Figure, showing: &Showing, places: &Places) {
    let annotations = showing.annotations;
    if annotations.links.is_empty() && annotations.earlier_links.is_empty() {
        return;
    }
    let of_step = annotations.marks.iter().map(|&(candidate, _)| (candidate, 8));
    let placed = showing.board.digits().entries().map(|entry| (entry, 1));
    let obstacles: Vec<_> = of_step
        .chain(placed)
        .map(|(candidate, cost)| Obstacle { place: places.of(candidate), cost })
        .collect();
    let side = showing.board.shape().side() as f32;
    let earlier = annotations.earlier_links.iter().map(|link| (link, Ink::Faint));
    let lit =
        annotations.links.iter().map(|link| (link, if link.is_strong { Ink::Good } else { Ink::Accent }));
    for (link, ink) in earlier.chain(lit) {
        let ends = [link.from, link.to].map(|end| places.of(end));
        let points = match showing.board.digits()[link.from.cell] {
            Some(_) => ray(link, ends),
            None => clearest_curve(ends, &obstacles, side),
        };
        // A link between two candidates of one kind reads the same both ways.
        let has_head = showing.role(link.from) != showing.role(link.to);
        add_line(figure, ink, points, link, has_head, &obstacles);
    }
}

/// A placed digit looks straight along its row or its column.
fn ray(Link { from: Candidate { cell, .. }, to, .. }: &Link, [mut start, end]: [Place; 2]) -> Vec<Point> {
    if cell.row() == to.cell.row() {
        start.centre.y = end.centre.y;
    } else {
        start.centre.x = end.centre.x;
    }
    curve([start, end], 0.0)
}

/// The curve that runs through the least, and stays in the grid. Of equal ones, the straightest.
fn clearest_curve(ends: [Place; 2], obstacles: &[Obstacle], side: f32) -> Vec<Point> {
    let cost = |points: &Vec<Point>| -> u32 {
        let is_outside = |point: &Point| point.x.min(point.y) < 0.0 || point.x.max(point.y) > side;
        let is_hit = |obstacle: &&Obstacle| points.iter().any(|&point| obstacle.covers(point));
        let hits: u32 = obstacles.iter().filter(is_hit).map(|obstacle| obstacle.cost).sum();
        if points.iter().any(is_outside) { u32::MAX } else { hits }
    };
    BENDS.into_iter().map(|bend| curve(ends, bend)).min_by_key(cost).unwrap_or_default()
}

/// An arc of a parabola from the edge of one place to the edge of the other.
fn curve([from, to]: [Place; 2], bend: f32) -> Vec<Point> {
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
        figure.add(ink, Form::Polygon(vec![tip, tip + back + wing, tip + back - wing]));
    }
    // It passes behind whatever it could not go round.
    for stretch in points.split(|&point| obstacles.iter().any(|obstacle| obstacle.covers(point))) {
        if stretch.len() > 1 {
            figure
                .add(ink, Form::Stroke { points: stretch.into(), width: WIDTH, is_dotted: !link.is_strong });
        }
    }
}
