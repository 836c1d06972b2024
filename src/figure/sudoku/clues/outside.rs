//! The numbers round the grid. Each belongs to the square outside it from which one step leads to its first cell.

use super::emphasis;
use crate::figure::sudoku::{add_text, square, text_width};
use crate::figure::{Area, Figure, Graphic, Ink, Point, Weight};
use crate::sudoku::display::Showing;
use crate::sudoku::{OutsideNumber, Shape};

const HEIGHT: f32 = 0.3;
/// The height of the numbers that share a square.
const SHARED_HEIGHT: f32 = 0.21;
/// Between a number and the grid, or the edge of the figure.
const GAP: f32 = 0.15;
/// How far back from the corner that it points at an arrow has its tip and its tail, both across and down.
const ARROW: [f32; 2] = [0.07, 0.28];

/// The grid's square, with the room that these numbers take round it.
pub fn room_with_numbers(shape: &Shape) -> Area {
    let side = shape.side() as f32;
    let mut corners = vec![Point::new(0.0, 0.0), Point::new(side, side)];
    for number in &shape.drawing().outside {
        let room = place(number, shape).grown(0.03);
        corners.extend([room.top_left(), room.bottom_right()]);
    }
    Area::round(&corners)
}

pub fn add(figure: &mut Figure, showing: &Showing) {
    let shape = showing.board.shape();
    for number in &shape.drawing().outside {
        let emphasis = emphasis(showing, number, |drawing| &drawing.outside);
        let (ink, weight) = emphasis.map_or((Ink::ClueNumber, Weight::Plain), |ink| (ink, Weight::Bold));
        let place = place(number, shape);
        add_text(figure, ink, &number.number.to_string(), place.centre(), place.height, weight);

        if is_slanting(number) {
            let (step, [tip, tail]) =
                (step(number), ARROW.map(|back| entrance(number) - step(number) * back));
            let (neck, wing) = (tip - step * 0.1, step.turned() * 0.05);
            figure.add(ink, Graphic::Stroke { points: vec![tail, neck], width: 0.03, is_dotted: false });
            figure.add(ink, Graphic::Polygon(vec![tip, neck + wing, neck - wing]));
        }
    }
}

fn step(number: &OutsideNumber) -> Point {
    Point::new(number.step.1 as f32, number.step.0 as f32)
}

fn is_slanting(number: &OutsideNumber) -> bool {
    number.step.0 != 0 && number.step.1 != 0
}

/// Where its line enters the grid: the middle of a wall, or a corner.
fn entrance(number: &OutsideNumber) -> Point {
    square(number.first).centre() - step(number) * 0.5
}

/// The middle of its square.
fn home(number: &OutsideNumber) -> Point {
    square(number.first).centre() - step(number)
}

/// The area of its figures. Where a square is shared, they are smaller, each slanting one keeps to its arrow's
/// half, and a straight one stands back behind them.
fn place(number: &OutsideNumber, shape: &Shape) -> Area {
    let shares = |other: &OutsideNumber| other.step != number.step && home(other) == home(number);
    let is_shared = shape.drawing().outside.iter().any(shares);
    let height = if is_shared { SHARED_HEIGHT } else { HEIGHT };
    let half = Point::new(text_width(&number.number.to_string(), height), height) * 0.5;

    let (home, step, side) = (home(number), step(number), shape.side() as f32);
    let is_beside = home.x < 0.0 || home.x > side;
    let back = match (is_slanting(number), is_shared) {
        (false, false) => half + Point::new(GAP, GAP),
        (false, true) => half + Point::new(0.82, 0.68),
        (true, false) => half + Point::new(ARROW[1], ARROW[1] + 0.03),
        (true, true) if is_beside => Point::new(ARROW[1] + 0.05 + half.x, ARROW[1]),
        (true, true) => Point::new(0.26, ARROW[1] + 0.06 + half.y),
    };
    let centre = entrance(number) - Point::new(step.x * back.x, step.y * back.y);
    Area::round(&[centre - half, centre + half])
}
