//! A killer's cages on paper: a dotted outline just inside their cells, and the sum in a gap at its corner.

use super::sheet::{Area, Ink, Sheet};
use crate::sudoku::{Cage, Cell, Cells, MAX_SIDE};

/// As shares of a cell's side.
const INSET: f32 = 0.08;
const SUM_SIZE: f32 = 0.25;
const WHITE: f32 = 1.0;

/// A step to a neighbour: rows down, and columns to the right.
type Direction = (isize, isize);

const SIDES: [Direction; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// `place` gives a cell's square.
pub fn draw(sheet: &mut Sheet, cage: &Cage, place: impl Fn(Cell) -> Area) {
    for cell in cage.cells {
        let square = place(cell);
        let on_paper = |(down, right): (f32, f32)| {
            (square.x + (0.5 + right) * square.width, square.y + (0.5 + down) * square.height)
        };
        for side @ (down, right) in SIDES.into_iter().filter(|&side| !goes_on(cage.cells, cell, side)) {
            let both_ways_along = [(right, down), (-right, -down)];
            let ends = both_ways_along.map(|along| line_end(cage.cells, cell, side, along));
            sheet.dotted(ends.map(on_paper), square.width / 20.0);
        }
    }
    if let Some(square) = cage.cells.first().map(place) {
        let (sum, size, margin) =
            (cage.sum.to_string(), square.height * SUM_SIZE, square.width * INSET / 2.0);
        let width = size * (0.56 * sum.len() as f32 + 0.2);
        let label = Area { x: square.x + margin, y: square.y + margin, width, height: size };
        sheet.fill(label, WHITE);
        sheet.digits(label, size, Ink::Plain, &sum);
    }
}

fn goes_on(cage: Cells, cell: Cell, (down, right): Direction) -> bool {
    let moved = |at: usize, by| at.checked_add_signed(by).filter(|&to| to < MAX_SIDE);
    moved(cell.row(), down)
        .zip(moved(cell.column(), right))
        .is_some_and(|(row, column)| cage.contains(Cell::at(row, column)))
}

/// Where the outline along one side of a cell ends, from the cell's centre. It stops short at an outer corner,
/// and runs into the next cell at an inner one.
fn line_end(cage: Cells, cell: Cell, side: Direction, along: Direction) -> (f32, f32) {
    let diagonal = (side.0 + along.0, side.1 + along.1);
    let reach = match (goes_on(cage, cell, along), goes_on(cage, cell, diagonal)) {
        (false, _) => 0.5 - INSET,
        (true, false) => 0.5,
        (true, true) => 0.5 + INSET,
    };
    let offset = |side: isize, along: isize| side as f32 * (0.5 - INSET) + along as f32 * reach;
    (offset(side.0, along.0), offset(side.1, along.1))
}
