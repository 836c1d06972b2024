//! What the clues add to a grid, as solvers know them. The picture and the text grid each draw it in their own way.

use super::Clue;
use crate::sudoku::shape::{Cell, Cells, Digit, Digits};

#[derive(Default)]
pub struct ClueDrawing {
    pub outlines: Vec<Outline>,
    /// Groups of cells that are shaded, as a windoku's windows are.
    pub areas: Vec<Cells>,
    pub lines: Vec<ClueLine>,
    pub badges: Vec<(Cell, Badge)>,
    pub signs: Vec<WallSign>,
    pub corners: Vec<CornerDigits>,
    pub outside: Vec<OutsideNumber>,
}

/// A thin border round some cells. Its number stands at the top left corner of the first.
#[derive(PartialEq)]
pub struct Outline {
    pub cells: Cells,
    pub number: Option<usize>,
}

/// It runs through the centres of its cells, in order.
#[derive(PartialEq)]
pub struct ClueLine {
    pub cells: Vec<Cell>,
    pub style: LineStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineStyle {
    Diagonal,
    /// The first cell is its bulb.
    Thermometer,
    /// The ring from which an arrow starts, round one cell or stretched over several.
    Ring,
    /// The first cell is in a ring, and the last has its head.
    Arrow,
    Whisper,
    Renban,
    Palindrome,
    /// Both ends have a ring.
    Between,
    RegionSum,
}

/// What stands behind a cell's digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// A grey disc.
    Odd,
    /// A grey square.
    Even,
    /// The only digits that it takes.
    OneOf(Digits),
}

/// It stands on the edge that two cells share.
#[derive(PartialEq)]
pub struct WallSign {
    pub cells: [Cell; 2],
    pub sign: Sign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It opens towards the first cell.
    Greater,
    /// With its number, unless that is the usual 1.
    WhiteDot(Option<usize>),
    /// With its number, unless that is the usual 2.
    BlackDot(Option<usize>),
    Letter(char),
}

/// Digits in a circle, on the corner where four cells meet.
#[derive(PartialEq)]
pub struct CornerDigits {
    /// The circle is at the bottom right of this cell.
    pub top_left: Cell,
    pub digits: Vec<Digit>,
}

/// A number outside the grid, one step back from the first cell that it is about.
#[derive(PartialEq)]
pub struct OutsideNumber {
    pub first: Cell,
    /// Rows down and columns to the right, from the number to that cell. A slanting one has a small arrow.
    pub step: (isize, isize),
    pub number: usize,
}

impl ClueDrawing {
    pub fn of<'a>(clues: impl IntoIterator<Item = &'a Clue>, side: usize) -> Self {
        let mut drawing = Self::default();
        clues.into_iter().for_each(|clue| clue.draw(side, &mut drawing));
        drawing
    }

    pub(super) fn add_line(&mut self, style: LineStyle, cells: &[Cell]) {
        self.lines.push(ClueLine { cells: cells.to_vec(), style });
    }

    pub(super) fn add_badges(&mut self, badge: Badge, cells: &[Cell]) {
        self.badges.extend(cells.iter().map(|&cell| (cell, badge)));
    }

    pub(super) fn add_sign(&mut self, sign: Sign, cells: &[Cell]) {
        self.signs.push(WallSign { cells: [cells[0], cells[1]], sign });
    }

    pub fn outline_round(&self, cell: Cell) -> Option<&Outline> {
        self.outlines.iter().find(|outline| outline.cells.contains(cell))
    }

    /// The digits that a cell lists as the only ones it takes. Of several lists, what they have in common.
    pub fn digits_listed(&self, cell: Cell) -> Option<Digits> {
        let lists = self.badges.iter().filter_map(|&(at, badge)| match badge {
            Badge::OneOf(digits) if at == cell => Some(digits),
            _ => None,
        });
        lists.reduce(|one, other| one & other)
    }

    pub fn has_outlines(&self) -> bool {
        !self.outlines.is_empty()
    }

    pub fn cells_on_lines(&self) -> Cells {
        self.lines.iter().flat_map(|line| &line.cells).copied().collect()
    }
}
