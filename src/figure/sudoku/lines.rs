//! The lines of a grid: between its cells, round its regions, and round the selection.

use super::square;
use crate::figure::{Figure, Graphic, Ink, Point};
use crate::sudoku::display::{Annotations, Pen, Showing};
use crate::sudoku::{Cell, Cells, Shape};

/// The widths of the grid's own lines are for a side of 9. They grow with the side, as the cells shrink.
const THIN_WIDTH: f32 = 0.014;
const WALL_WIDTH: f32 = 0.055;
const CURSOR_WIDTH: f32 = 0.065;

/// A step to a neighbour: rows down, and columns to the right.
pub type Direction = (isize, isize);

pub const UP: Direction = (-1, 0);
pub const LEFT: Direction = (0, -1);
const SIDES: [Direction; 4] = [UP, (1, 0), LEFT, (0, 1)];

fn solid(ends: [Point; 2], width: f32, shape: &Shape) -> Graphic {
    Graphic::Rule { ends, width: width * (shape.side() as f32 / 9.0).max(0.6), is_dotted: false }
}

pub fn add_grid(figure: &mut Figure, shape: &Shape) {
    let side = shape.side();
    let corner = |row: usize, column: usize| Point::new(column as f32, row as f32);
    let mut add = |ink, ends, width| figure.add(ink, solid(ends, width, shape));
    for line in 1..side {
        add(Ink::ThinLine, [corner(line, 0), corner(line, side)], THIN_WIDTH);
        add(Ink::ThinLine, [corner(0, line), corner(side, line)], THIN_WIDTH);
    }
    // Nothing but its walls shows a jigsaw's region in black and white.
    let width = if shape.is_jigsaw() { 1.3 * WALL_WIDTH } else { WALL_WIDTH };
    for (line, along) in itertools::iproduct!(0..=side, 0..side) {
        if shape.has_wall_above(line, along) {
            add(Ink::Wall, [corner(line, along), corner(line, along + 1)], width);
        }
        if shape.has_wall_left_of(along, line) {
            add(Ink::Wall, [corner(along, line), corner(along + 1, line)], width);
        }
    }
}

/// A frame round each cell of a step's pattern, unless its digit is on a disc already.
pub fn add_pattern(figure: &mut Figure, showing: &Showing) {
    let shape = showing.board.shape();
    for cell in showing.annotations.pattern {
        let is_on_disc = showing.board.digits()[cell].is_some() && !showing.annotated(cell).is_empty();
        if !is_on_disc && showing.placed(cell).is_none() {
            for (_, _, ends) in border(cell.into(), 0.025, shape) {
                figure.add(Ink::Warning, solid(ends, 0.6 * WALL_WIDTH, shape));
            }
        }
    }
}

/// One border goes round the whole selection, and a thicker one round the cursor. The cursor's is broken while
/// digits go in as marks, so that the mode shows without colour too.
pub fn add_selection(figure: &mut Figure, annotations: &Annotations, shape: &Shape) {
    let ink = match annotations.pen {
        Pen::Digit => Ink::Accent,
        Pen::Candidate => Ink::Warning,
        Pen::BoxMark => Ink::BoxMark,
    };
    for (_, _, ends) in border(annotations.selection, 0.0, shape) {
        figure.add(ink, solid(ends, 0.6 * CURSOR_WIDTH, shape));
    }
    for (_, _, [from, to]) in border(annotations.cursor.into_iter().collect(), 0.0, shape) {
        let stretches: &[_] =
            if annotations.pen == Pen::Digit { &[[0.0, 1.0]] } else { &[[0.0, 0.25], [0.75, 1.0]] };
        for stretch in stretches {
            let ends = stretch.map(|part| from + (to - from) * part);
            figure.add(ink, solid(ends, CURSOR_WIDTH, shape));
        }
    }
}

/// The border of some cells, this far inside them: a line for each side of a cell that faces outwards. Each runs
/// to the right or downwards.
pub fn border(cells: Cells, inset: f32, shape: &Shape) -> Vec<(Cell, Direction, [Point; 2])> {
    let point = |(down, right): Direction| Point::new(right as f32, down as f32);
    let mut lines = Vec::new();
    for cell in cells {
        let goes_on =
            |direction| cell.shifted(direction, shape.side()).is_some_and(|next| cells.contains(next));
        for side in SIDES.into_iter().filter(|&side| !goes_on(side)) {
            let forwards = (side.1.abs(), side.0.abs());
            let ends = [(-forwards.0, -forwards.1), forwards].map(|along| {
                // The line stops short at an outer corner, and runs into the next cell at an inner one.
                let reach = match (goes_on(along), goes_on((side.0 + along.0, side.1 + along.1))) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                square(cell).centre() + point(side) * (0.5 - inset) + point(along) * reach
            });
            lines.push((cell, side, ends));
        }
    }
    lines
}
