//! A clue's outline on paper: dots just inside its cells, and its number in a gap at the corner.

use super::sheet::{Area, Ink, Sheet};
use crate::sudoku::{Cell, Cells, MAX_SIDE, Outline};

/// As shares of a cell's side.
const INSET: f32 = 0.08;
const NUMBER_SIZE: f32 = 0.25;
const WHITE: f32 = 1.0;

/// A step to a neighbour: rows down, and columns to the right.
type Direction = (isize, isize);

const SIDES: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// `place` gives a cell's square.
pub fn draw(sheet: &mut Sheet, outline: &Outline, place: impl Fn(Cell) -> Area) {
    for cell in outline.cells {
        let square = place(cell);
        let on_paper = |(down, right): (f32, f32)| {
            (square.x + (0.5 + right) * square.width, square.y + (0.5 + down) * square.height)
        };
        for side @ (down, right) in SIDES.into_iter().filter(|&side| !goes_on(outline.cells, cell, side)) {
            let both_ways_along = [(right, down), (-right, -down)];
            let ends = both_ways_along.map(|along| line_end(outline.cells, cell, side, along));
            sheet.dotted(ends.map(on_paper), square.width / 20.0);
        }
    }
    if let Some(square) = outline.cells.first().map(place) {
        let (number, size, margin) =
            (outline.number.to_string(), square.height * NUMBER_SIZE, square.width * INSET / 2.0);
        let width = size * (0.56 * number.len() as f32 + 0.2);
        let label = Area { x: square.x + margin, y: square.y + margin, width, height: size };
        sheet.fill(label, WHITE);
        sheet.digits(label, size, Ink::Plain, &number);
    }
}

fn goes_on(cells: Cells, cell: Cell, direction: Direction) -> bool {
    cell.shifted(direction, MAX_SIDE).is_some_and(|next| cells.contains(next))
}

/// Where the outline along one side of a cell ends, from the cell's centre. It stops short at an outer corner,
/// and runs into the next cell at an inner one.
fn line_end(cells: Cells, cell: Cell, side: Direction, along: Direction) -> (f32, f32) {
    let diagonal = (side.0 + along.0, side.1 + along.1);
    let reach = match (goes_on(cells, cell, along), goes_on(cells, cell, diagonal)) {
        (false, _) => 0.5 - INSET,
        (true, false) => 0.5,
        (true, true) => 0.5 + INSET,
    };
    let offset = |side: isize, along: isize| side as f32 * (0.5 - INSET) + along as f32 * reach;
    (offset(side.0, along.0), offset(side.1, along.1))
}
