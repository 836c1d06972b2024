//! Where digits, marks and signs stand in their cell, and how large they are.

use itertools::Itertools;

use super::{GridStyle, square};
use crate::figure::{Area, Point};
use crate::sudoku::display::Showing;
use crate::sudoku::{Candidate, Cell, Digits, Filter, Shape};

/// The part of a cell that its marks share, and the same beneath an outline's number.
const MARK_ROOM: Area = Area { x: 0.07, y: 0.06, width: 0.86, height: 0.88 };
const MARK_ROOM_IN_OUTLINE: Area = Area { x: 0.15, y: 0.275, width: 0.76, height: 0.64 };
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

fn mark_room(shape: &Shape) -> Area {
    if shape.drawing().has_outlines() { MARK_ROOM_IN_OUTLINE } else { MARK_ROOM }
}

/// Few marks are no larger than nine would be, so that nobody takes one for a placed digit.
fn mark_height(shape: &Shape, rows: usize) -> f32 {
    MARK_HEIGHT * mark_room(shape).height / rows.max(3) as f32
}

/// Whether each mark can have its own place and still be read, in a cell of so many pixels.
pub fn has_room_for_marks(shape: &Shape, pixels: u16) -> bool {
    mark_height(shape, mark_table(shape).1) * f32::from(pixels) >= LEAST_MARK_PIXELS
}

pub struct Places<'a> {
    showing: &'a Showing<'a>,
    has_mark_places: bool,
    has_outlines: bool,
}

impl<'a> Places<'a> {
    pub fn new(showing: &'a Showing<'a>, style: GridStyle) -> Self {
        let has_outlines = showing.board.shape().drawing().has_outlines();
        Self { showing, has_mark_places: style.has_mark_places, has_outlines }
    }

    pub fn of_digit(&self, cell: Cell) -> SymbolPlace {
        let (drop, height) = if self.has_outlines { (0.04, 0.48) } else { (0.0, 0.53) };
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
            true => (digit.index(), mark_table(shape), mark_height(shape, mark_table(shape).1)),
            false => {
                let index = marks.into_iter().position(|mark| mark == digit).unwrap_or_default();
                (index, (2, 2), 0.7 * mark_room(shape).height / 2.0)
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
        square(cell).top_left() + mark_room(self.showing.board.shape()).part(index, table, 0.0).centre()
    }

    /// A cell's signs stand along its top from the right, where an outline's number has left the row free.
    /// Elsewhere they take the places that its marks do not use, the corners first.
    pub fn of_sign(&self, cell: Cell, index: usize) -> SymbolPlace {
        let (board, height) = (self.showing.board, if self.has_mark_places { 0.19 } else { 0.26 });
        let in_corner =
            |x: f32, y: f32| SymbolPlace { centre: square(cell).top_left() + Point::new(x, y), height };
        if self.has_outlines {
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
            _ => in_corner(0.13, 0.17 + 0.24 * index as f32),
        }
    }

    /// Whether the cell shows marks, and no large digit.
    fn is_open(&self, cell: Cell) -> bool {
        self.showing.board.digits()[cell].is_none() && self.showing.placed(cell).is_none()
    }
}
