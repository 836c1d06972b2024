//! Where digits, marks and signs stand in their cell, and how large they are.

use itertools::Itertools;

use super::{GridStyle, square};
use crate::figure::{Area, Point};
use crate::sudoku::display::Showing;
use crate::sudoku::{Candidate, Cell, Cells, Digits, Filter, LineStyle, Shape};

/// The part of a cell that its marks share, and the same beneath an outline's number.
const MARK_ROOM: Area = Area { x: 0.07, y: 0.06, width: 0.86, height: 0.88 };
const MARK_ROOM_IN_OUTLINE: Area = Area { x: 0.15, y: 0.275, width: 0.76, height: 0.64 };
/// The same where signs on the walls, or rings, take the edges of the cells.
const MARK_ROOM_AMONG_SIGNS: Area = Area { x: 0.16, y: 0.135, width: 0.68, height: 0.73 };
const MARK_ROOM_IN_OUTLINE_AMONG_SIGNS: Area = Area { x: 0.16, y: 0.275, width: 0.68, height: 0.59 };
/// A mark's height, as a share of its row.
const MARK_HEIGHT: f32 = 0.76;
/// Fewer pixels than this do not make a digit that can be read.
const LEAST_MARK_PIXELS: f32 = 5.5;
/// Where marks have no places of their own, a cell lists up to so many, in two rows.
const MOST_LISTED: usize = 4;

/// The middle and the height of a symbol.
#[derive(Clone, Copy)]
pub struct SymbolPlace {
    pub centre: Point,
    pub height: f32,
}

impl SymbolPlace {
    /// The radius of a disc that the symbol fits in.
    pub fn radius(self) -> f32 {
        0.68 * self.height
    }
}

/// The columns and rows of marks in a cell: three by three for nine digits.
fn mark_table(shape: &Shape) -> (usize, usize) {
    let columns = (shape.side() - 1).isqrt() + 1;
    (columns, shape.side().div_ceil(columns))
}

fn mark_room(has_top_row: bool, has_signs: bool) -> Area {
    match (has_top_row, has_signs) {
        (false, false) => MARK_ROOM,
        (true, false) => MARK_ROOM_IN_OUTLINE,
        (false, true) => MARK_ROOM_AMONG_SIGNS,
        (true, true) => MARK_ROOM_IN_OUTLINE_AMONG_SIGNS,
    }
}

/// Whether some clue stands where the marks would be. All cells then give it room, so that they look alike.
fn has_signs(shape: &Shape) -> bool {
    let drawing = shape.drawing();
    let has_rings =
        drawing.lines.iter().any(|line| matches!(line.style, LineStyle::Ring | LineStyle::Between));
    has_rings || !drawing.signs.is_empty() || !drawing.corners.is_empty()
}

/// A killer's cells all look alike, even if some are in no cage. Among other clues, marks need all the room that they
/// can have.
fn outlined_cells(shape: &Shape) -> Cells {
    match shape.drawing().has_outlines() && shape.rules().clues.is_empty() {
        true => shape.cells(),
        false => shape.drawing().outlines.iter().map(|outline| outline.cells).collect(),
    }
}

fn has_lists(shape: &Shape) -> bool {
    shape.cells().into_iter().any(|cell| shape.drawing().digits_listed(cell).is_some())
}

/// Few marks are no larger than nine would be, so that nobody takes one for a placed digit.
fn mark_height(shape: &Shape, room: Area) -> f32 {
    MARK_HEIGHT * room.height / mark_table(shape).1.max(3) as f32
}

/// Whether each mark can have its own place and still be read, in a cell of so many pixels.
pub fn has_room_for_marks(shape: &Shape, pixels: u16) -> bool {
    let has_top_rows = shape.drawing().has_outlines() || has_lists(shape);
    mark_height(shape, mark_room(has_top_rows, has_signs(shape))) * f32::from(pixels) >= LEAST_MARK_PIXELS
}

pub struct Places<'a> {
    showing: &'a Showing<'a>,
    has_mark_places: bool,
    /// The cells whose marks keep inside an outline, and beneath its number.
    outlined: Cells,
    /// The cells that list the digits they take, along their top.
    with_lists: Cells,
    has_signs: bool,
}

impl<'a> Places<'a> {
    pub fn new(showing: &'a Showing<'a>, style: GridStyle) -> Self {
        let shape = showing.board.shape();
        Self {
            showing,
            has_mark_places: style.has_mark_places,
            outlined: outlined_cells(shape),
            with_lists: shape
                .cells()
                .into_iter()
                .filter(|&cell| showing.digits_listed(cell).is_some())
                .collect(),
            has_signs: has_signs(shape),
        }
    }

    fn mark_room(&self, cell: Cell) -> Area {
        mark_room((self.outlined | self.with_lists).contains(cell), self.has_signs)
    }

    pub fn of_digit(&self, cell: Cell) -> SymbolPlace {
        let (drop, height) = match self.outlined.is_empty() {
            _ if self.with_lists.contains(cell) => (0.08, 0.48),
            false if self.outlined == self.showing.board.shape().cells() => (0.04, 0.48),
            false => (0.0, 0.48),
            true if self.has_signs => (0.0, 0.5),
            true => (0.0, 0.53),
        };
        SymbolPlace { centre: square(cell).centre() + Point::new(0.0, drop), height }
    }

    /// The marks that a blank cell draws. Where it cannot draw them all, it keeps those that stand out, and
    /// leaves its last place to say that there are more.
    pub fn marks(&self, cell: Cell) -> Digits {
        let marks = self.showing.marks(cell);
        if self.has_mark_places || marks.len() <= MOST_LISTED {
            return marks;
        }
        let lit = marks & self.showing.annotations.filter.map_or(Digits::NONE, Filter::digits);
        self.showing
            .annotated(cell)
            .into_iter()
            .chain(lit - self.showing.annotated(cell))
            .take(MOST_LISTED - 1)
            .collect()
    }

    /// Where a candidate shows, be it as a mark or as the cell's digit.
    pub fn of(&self, candidate @ Candidate { cell, digit }: Candidate) -> SymbolPlace {
        let Self { showing, .. } = self;
        if !self.is_open(cell) {
            return self.of_digit(cell);
        }
        let (shape, marks) = (showing.board.shape(), self.marks(cell));
        // A beginner's hint strikes one digit out of cells that have no marks. It then has the cell to itself.
        if !showing.annotations.shows_candidates
            && showing.marks(cell) == digit.into()
            && showing.role(candidate).is_some()
        {
            return SymbolPlace { height: 0.32, ..self.of_digit(cell) };
        }
        let (index, table, height) = match self.has_mark_places {
            true => (digit.index(), mark_table(shape), mark_height(shape, self.mark_room(cell))),
            false => {
                let index = marks.into_iter().position(|mark| mark == digit).unwrap_or_default();
                (index, (2, 2), 0.7 * self.mark_room(cell).height / 2.0)
            }
        };
        SymbolPlace { centre: self.middle_of_slot(cell, index, table), height }
    }

    /// Where a cell says that it has more marks than it draws.
    pub fn of_more(&self, cell: Cell) -> SymbolPlace {
        let centre = match self.marks(cell).is_empty() {
            true => square(cell).centre(),
            false => self.middle_of_slot(cell, MOST_LISTED - 1, (2, 2)),
        };
        SymbolPlace { centre, height: 0.3 }
    }

    fn middle_of_slot(&self, cell: Cell, index: usize, table: (usize, usize)) -> Point {
        square(cell).top_left() + self.mark_room(cell).part(index, table, 0.0).centre()
    }

    /// A cell's signs stand along its top from the right, where an outline's number has left the row free.
    /// Elsewhere they take the places that its marks do not use, the corners first.
    pub fn of_sign(&self, cell: Cell, index: usize) -> SymbolPlace {
        let (board, height) = (self.showing.board, if self.has_mark_places { 0.19 } else { 0.26 });
        let in_corner =
            |x: f32, y: f32| SymbolPlace { centre: square(cell).top_left() + Point::new(x, y), height };
        let has_list = self.with_lists.contains(cell);
        if self.outlined.contains(cell) && !has_list {
            return in_corner(0.8 - 0.22 * index as f32, 0.17);
        }
        let marks = self.marks(cell);
        let table @ (columns, rows) = if self.has_mark_places { mark_table(board.shape()) } else { (2, 2) };
        let corners = [0, columns - 1, columns * (rows - 1), columns * rows - 1];
        let is_free = |&slot: &usize| match self.has_mark_places {
            true => marks.into_iter().all(|mark| mark.index() != slot),
            false => slot >= marks.len() && (slot < MOST_LISTED - 1 || marks == self.showing.marks(cell)),
        };
        match corners.into_iter().chain(0..columns * rows).unique().filter(is_free).nth(index) {
            Some(slot) if self.is_open(cell) => {
                SymbolPlace { centre: self.middle_of_slot(cell, slot, table), height }
            }
            _ if self.is_open(cell) => in_corner(0.0, 0.22 * index as f32),
            _ if has_list => in_corner(0.13, 0.42 + 0.24 * index as f32),
            _ => in_corner(0.13, 0.17 + 0.24 * index as f32),
        }
    }

    /// Whether the cell shows marks, and no large digit.
    fn is_open(&self, cell: Cell) -> bool {
        self.showing.board.digits()[cell].is_none() && self.showing.placed(cell).is_none()
    }
}
