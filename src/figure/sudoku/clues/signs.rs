//! What stands on a wall between two cells, or on a corner between four.

use itertools::Itertools;

use super::emphasis;
use crate::figure::sudoku::{add_text, square};
use crate::figure::{Figure, Graphic, Ink, Point, Weight};
use crate::sudoku::display::Showing;
use crate::sudoku::{Alphabet, CornerDigits, Sign, WallSign};

const DOT_RADIUS: f32 = 0.12;
/// That of a dot with a number, and of the gap that a letter or a `>` makes in its wall.
const SIGN_RADIUS: f32 = 0.15;
const CORNER_RADIUS: f32 = 0.26;
const RIM_WIDTH: f32 = 0.026;

pub fn add(figure: &mut Figure, showing: &Showing, alphabet: Alphabet) {
    let drawing = showing.board.shape().drawing();
    let wall = |sign: &&WallSign| (sign.cells[0].min(sign.cells[1]), sign.cells[0].max(sign.cells[1]));

    // Signs that share a wall stand side by side along it.
    for (ends, signs) in &drawing.signs.iter().sorted_by_key(wall).chunk_by(wall) {
        let (signs, [one, other]) = (signs.collect_vec(), [ends.0, ends.1].map(|cell| square(cell).centre()));
        let pitch = (other - one).turned() * (2.0 * SIGN_RADIUS).min(0.8 / signs.len() as f32);
        let first = (one + other) * 0.5 - pitch * ((signs.len() - 1) as f32 / 2.0);
        for (index, sign) in signs.into_iter().enumerate() {
            let emphasis = emphasis(showing, sign, |drawing| &drawing.signs);
            add_sign(figure, sign, first + pitch * index as f32, emphasis);
        }
    }

    for (top_left, corners) in
        &drawing.corners.iter().sorted_by_key(|each| each.top_left).chunk_by(|each| each.top_left)
    {
        let corners = corners.collect_vec();
        let emphasis =
            corners.iter().find_map(|&corner| emphasis(showing, corner, |drawing| &drawing.corners));
        add_corner(figure, &listed(&corners, alphabet), square(top_left).bottom_right(), emphasis);
    }
}

fn add_sign(figure: &mut Figure, &WallSign { cells, sign }: &WallSign, centre: Point, emphasis: Option<Ink>) {
    let ink = emphasis.unwrap_or(Ink::Given);
    match sign {
        Sign::WhiteDot(number) => add_dot(figure, centre, [Ink::White, Ink::Black], number, emphasis),
        Sign::BlackDot(number) => add_dot(figure, centre, [Ink::Black, Ink::White], number, emphasis),
        Sign::Letter(symbol) => {
            figure.add(Ink::Paper, Graphic::Disc { centre, radius: SIGN_RADIUS });
            figure.add(ink, Graphic::Symbol { centre, height: 0.24, weight: Weight::Bold, symbol });
        }
        Sign::Greater => {
            let to_lesser = square(cells[1]).centre() - square(cells[0]).centre();
            let (tip, mouth, wing) =
                (centre + to_lesser * 0.075, centre - to_lesser * 0.075, to_lesser.turned() * 0.11);
            let width = if emphasis.is_some() { 0.055 } else { 0.04 };
            figure.add(Ink::Paper, Graphic::Disc { centre, radius: SIGN_RADIUS });
            figure.add(
                ink,
                Graphic::Stroke { points: vec![mouth + wing, tip, mouth - wing], width, is_dotted: false },
            );
        }
    }
}

fn add_dot(
    figure: &mut Figure,
    centre: Point,
    [fill, ink]: [Ink; 2],
    number: Option<usize>,
    emphasis: Option<Ink>,
) {
    let radius = if number.is_some() { SIGN_RADIUS } else { DOT_RADIUS };
    add_disc(figure, centre, radius, fill, emphasis);

    if let Some(number) = number {
        let (text, height) = (number.to_string(), if number < 10 { 0.18 } else { 0.13 });
        add_text(figure, ink, &text, centre, height, Weight::Bold);
    }
}

/// Its rim is what shows a black dot on a dark screen, and a white one on paper.
fn add_disc(figure: &mut Figure, centre: Point, radius: f32, fill: Ink, emphasis: Option<Ink>) {
    let outer = if emphasis.is_some() { radius + RIM_WIDTH } else { radius };
    figure.add(emphasis.unwrap_or(Ink::Rim), Graphic::Disc { centre, radius: outer });
    figure.add(fill, Graphic::Disc { centre, radius: radius - RIM_WIDTH });
}

/// All that the clues on one corner ask for. A digit comes as often as it does in the one that has it most.
fn listed(corners: &[&CornerDigits], alphabet: Alphabet) -> Vec<char> {
    let digits = corners.iter().flat_map(|corner| &corner.digits).sorted().dedup();
    let repeated = |&digit| {
        let count = |corner: &&CornerDigits| corner.digits.iter().filter(|&&each| each == digit).count();
        std::iter::repeat_n(alphabet.symbol(digit), corners.iter().map(count).max().unwrap_or_default())
    };
    digits.flat_map(repeated).collect()
}

/// One or two digits stand in a row, and more in two rows.
fn add_corner(figure: &mut Figure, symbols: &[char], centre: Point, emphasis: Option<Ink>) {
    add_disc(figure, centre, CORNER_RADIUS, Ink::Paper, emphasis);

    let (upper, lower) = symbols.split_at(symbols.len().div_ceil(2));
    let (rows, height) = match symbols.len() {
        ..=2 => (vec![(symbols, 0.0)], 0.21),
        _ => (vec![(upper, -0.095), (lower, 0.095)], 0.155),
    };
    for (row, drop) in rows {
        // They stand a little apart, so that a 3 and a 7 are not read as 37.
        let pitch = f32::min(0.95 * height, 1.6 * CORNER_RADIUS / row.len() as f32);
        for (index, &symbol) in row.iter().enumerate() {
            let across = (index as f32 - (row.len() - 1) as f32 / 2.0) * pitch;
            let centre = centre + Point::new(across, drop);
            figure.add(Ink::Given, Graphic::Symbol { centre, height, weight: Weight::Plain, symbol });
        }
    }
}
