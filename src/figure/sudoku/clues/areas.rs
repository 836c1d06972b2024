//! The clues that are groups of cells: shaded areas, and the outlines of cages.

use itertools::Itertools;

use super::emphasis;
use crate::figure::sudoku::lines::{LEFT, UP, border};
use crate::figure::sudoku::{add_text, square, text_width};
use crate::figure::{Figure, Graphic, Ink, Point, Weight};
use crate::sudoku::display::Showing;
use crate::sudoku::{Cells, Outline, Shape};

/// How far inside its cells an outline runs, and how much further if it shares some with an earlier one.
const OUTLINE_INSET: f32 = 0.075;
const FURTHER_INSET: f32 = 0.05;
const OUTLINE_WIDTH: f32 = 0.016;
const AREA_INSET: f32 = 0.06;
const NUMBER_HEIGHT: f32 = 0.19;
/// From the corner of the cell to that of an outline's number.
const NUMBER_MARGIN: f32 = 0.055;
/// How far a number moves along, to clear a circle of digits on that corner.
const PAST_CIRCLE: f32 = 0.22;

/// It is a wash, so it shows on a tint or a colour too.
pub fn add_shading(figure: &mut Figure, shape: &Shape) {
    for cell in shape.drawing().areas.iter().copied().collect::<Cells>() {
        figure.add(Ink::AreaShade, Graphic::Block(square(cell)));
    }
}

/// An area has a border only to stand out, or to part it from one that it touches. With a border, one cell of it
/// would look much like an even digit's square.
pub fn add_borders(figure: &mut Figure, showing: &Showing) {
    let shape = showing.board.shape();
    for area in &shape.drawing().areas {
        let emphasis = emphasis(showing, area, |drawing| &drawing.areas);
        let touches = |other: &Cells| other != area && other.meets(*area | area.neighbours());
        if emphasis.is_none() && !shape.drawing().areas.iter().any(touches) {
            continue;
        }

        let (ink, width) = emphasis.map_or((Ink::ThinLine, OUTLINE_WIDTH), |ink| (ink, 2.0 * OUTLINE_WIDTH));
        for (_, _, ends) in border(*area, AREA_INSET, shape) {
            figure.add(ink, Graphic::Rule { ends, width, is_dotted: false });
        }
    }
}

/// Where borders cannot tell which cells go together, each area has a letter at the foot of all its cells. That is so
/// if two areas are in several pieces, or if two overlap.
pub fn add_letters(figure: &mut Figure, shape: &Shape) {
    let areas = &shape.drawing().areas;
    let in_pieces = areas.iter().filter(|area| !area.is_connected()).count();
    let overlaps = |area: Cells| areas.iter().filter(|other| other.meets(area)).count() > 1;
    let is_unclear = |&&area: &&Cells| overlaps(area) || (in_pieces > 1 && !area.is_connected());
    let lettered = areas.iter().filter(is_unclear).zip(('a'..='z').cycle()).collect_vec();

    for cell in shape.cells() {
        let text: String =
            lettered.iter().filter(|(area, _)| area.contains(cell)).map(|&(_, letter)| letter).collect();
        // One letter fits between the last two marks.
        let height = 0.15;
        let centre = square(cell).bottom_right() - Point::new(0.36, 0.16);
        add_text(figure, Ink::ClueNumber, &text, centre, height, Weight::Bold);
    }
}

pub fn add_outlines(figure: &mut Figure, shape: &Shape) {
    let drawing = shape.drawing();
    for (index, outline) in drawing.outlines.iter().enumerate() {
        let Some(first) = outline.cells.first() else { continue };
        let earlier = &drawing.outlines[..index];
        let is_inner = earlier.iter().any(|other| other.cells.meets(outline.cells));

        // Its number comes after whatever else stands at that corner.
        let corner = square(first).top_left();
        let has_circle =
            drawing.corners.iter().any(|circle| square(circle.top_left).bottom_right() == corner);
        let numbers = earlier
            .iter()
            .filter(|other| other.cells.first() == Some(first))
            .filter_map(|other| other.number);
        let taken: f32 = numbers.map(|number| text_width(&format!("{number} "), NUMBER_HEIGHT)).sum();
        let indent = taken + if has_circle { PAST_CIRCLE } else { 0.0 };

        let inset = if is_inner { OUTLINE_INSET + FURTHER_INSET } else { OUTLINE_INSET };
        add_outline(
            figure,
            outline,
            inset,
            corner + Point::new(NUMBER_MARGIN + indent, NUMBER_MARGIN),
            shape,
        );
    }
}

/// Dots just inside the cells, which leave a gap at the first corner for the number. That begins at `start`.
fn add_outline(figure: &mut Figure, outline: &Outline, inset: f32, start: Point, shape: &Shape) {
    let text = outline.number.map(|number| number.to_string()).unwrap_or_default();
    let size = Point::new(text_width(&text, NUMBER_HEIGHT), NUMBER_HEIGHT);
    let past_number = start + size + Point::new(0.04, 0.05);

    for (cell, side, [mut from, to]) in border(outline.cells, inset, shape) {
        match side {
            _ if text.is_empty() || outline.cells.first() != Some(cell) => {}
            UP => from.x = past_number.x.min(to.x),
            LEFT => from.y = past_number.y,
            _ => {}
        }
        figure
            .add(Ink::ClueOutline, Graphic::Rule { ends: [from, to], width: OUTLINE_WIDTH, is_dotted: true });
    }
    add_text(figure, Ink::ClueNumber, &text, start + size * 0.5, NUMBER_HEIGHT, Weight::Plain);
}
