//! What one cell is told of its own digit: that it is odd, even, or among a few.

use itertools::Itertools;

use crate::figure::sudoku::{add_text, square, text_width};
use crate::figure::{Area, Figure, Graphic, Ink, Point, Weight};
use crate::sudoku::display::Showing;
use crate::sudoku::{Alphabet, Badge, Cell, Digits, Shape};

const LIST_HEIGHT: f32 = 0.15;

pub fn add_shapes(figure: &mut Figure, shape: &Shape) {
    for &(cell, badge) in &shape.drawing().badges {
        let form = match badge {
            Badge::Odd => Graphic::Disc { centre: square(cell).centre(), radius: 0.42 },
            Badge::Even => Graphic::Block(square(cell).grown(-0.11)),
            Badge::OneOf(_) => continue,
        };
        figure.add(Ink::Badge, form);
    }
}

/// A list stands on a label along the top of its cell, so that nobody takes it for marks.
pub fn add_lists(figure: &mut Figure, showing: &Showing, alphabet: Alphabet) {
    let shape = showing.board.shape();
    for cell in shape.cells() {
        let Some(digits) = showing.digits_listed(cell) else { continue };
        let (text, room) = (spelled(digits, alphabet), room_for_list(shape, cell));
        let height = LIST_HEIGHT.min(room.width / text_width(&text, 1.0));

        let half = Point::new(text_width(&text, height) / 2.0 + 0.03, room.height / 2.0);
        figure.add(Ink::Badge, Graphic::Block(Area::round(&[room.centre() - half, room.centre() + half])));
        add_text(figure, Ink::ClueNumber, &text, room.centre(), height, Weight::Plain);
    }
}

fn room_for_list(shape: &Shape, cell: Cell) -> Area {
    let outlines = &shape.drawing().outlines;
    let has_sum =
        outlines.iter().any(|outline| outline.number.is_some() && outline.cells.first() == Some(cell));
    let left = if has_sum { 0.42 } else { 0.08 };
    Area { x: square(cell).x + left, y: square(cell).y + 0.05, width: 0.92 - left, height: 0.21 }
}

/// Such as `1358`. Five digits or more that follow one another are shortened, as in `1–6 9`.
fn spelled(digits: Digits, alphabet: Alphabet) -> String {
    let digits = digits.into_iter().collect_vec();
    let runs = digits.chunk_by(|one, next| one.index() + 1 == next.index());
    let spell = |run: &[_]| match *run {
        [first, _, _, _, .., last] => format!(" {}–{} ", alphabet.symbol(first), alphabet.symbol(last)),
        _ => run.iter().map(|&digit| alphabet.symbol(digit)).collect(),
    };
    runs.map(spell).join("").split_whitespace().join(" ")
}
