//! The shape of a ring: all the points at one distance from the middle of a cell, or from the line through several.
//!
//! It is not filled, so that a cell's tint or colour shows inside it too.

use std::f32::consts::TAU;

use itertools::Itertools;

use crate::figure::Point;

const RADIUS: f32 = 0.43;
/// So many points make a circle that looks round on the largest screen.
const POINTS: usize = 64;

/// The ring's line, in one or more pieces. They are what lies outside of a circle round each centre, and of the two
/// straight sides from each to the next.
pub fn outline(centres: &[Point]) -> Vec<Vec<Point>> {
    let parts = || (0..=POINTS).map(|index| index as f32 / POINTS as f32);
    let circle = |&centre: &Point| {
        let on_circle = |part: f32| centre + Point::new((part * TAU).cos(), (part * TAU).sin()) * RADIUS;
        parts().map(on_circle).collect_vec()
    };
    let sides = |(&from, &to): (&Point, &Point)| {
        let aside = (to - from).direction().turned() * RADIUS;
        [aside, aside * -1.0].map(|aside| parts().map(|part| from + (to - from) * part + aside).collect_vec())
    };

    let lines = centres.iter().map(circle).chain(centres.iter().tuple_windows().flat_map(sides));
    let outer_pieces = |line: Vec<Point>| {
        let pieces = line.split(|&point| is_inside(centres, point));
        pieces.filter(|piece| piece.len() > 1).map(Vec::from).collect_vec()
    };
    lines.flat_map(outer_pieces).collect()
}

/// Where the way from a point in the ring to one outside crosses it.
pub fn way_out(centres: &[Point], [from, to]: [Point; 2]) -> Point {
    let mut along = (0..POINTS).map(|index| from + (to - from) * (index as f32 / POINTS as f32));
    along.find(|&point| !is_inside(centres, point)).unwrap_or(from)
}

fn is_inside(centres: &[Point], point: Point) -> bool {
    let nearest_between = |(&from, &to): (&Point, &Point)| {
        let (way, offset) = (to - from, point - from);
        let part = (way.x * offset.x + way.y * offset.y) / (way.x * way.x + way.y * way.y);
        from + way * part.clamp(0.0, 1.0)
    };
    let mut nearest = centres.iter().copied().chain(centres.iter().tuple_windows().map(nearest_between));

    // The margin keeps the ring's own points outside, whatever the error of their floating point.
    nearest.any(|near| (point - near).length() < RADIUS - 0.001)
}
