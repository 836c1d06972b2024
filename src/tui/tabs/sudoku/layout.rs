//! How large the grid can be, and where its cells and marks go.

use std::sync::Arc;

use ratatui::layout::{Margin, Position, Rect};

use crate::sudoku::{Candidate, Cell, MAX_SIDE, Shape};
use crate::tui::draw::canvas::{Canvas, after, centred};

/// The columns left of the frame, for the rows' numbers.
pub const LABELS: u16 = 2;
const NARROWEST_PANEL: u16 = 23;
const WIDEST_PANEL: u16 = 56;

/// A cell's width and height, and whether there is room for a line between all rows. Largest first.
const CELL_SIZES: [(u16, u16, bool); 5] =
    [(11, 5, true), (9, 4, true), (7, 3, true), (7, 3, false), (5, 2, false)];

pub struct Layout {
    pub shape: Arc<Shape>,
    pub frame: Rect,
    /// The room beside the grid.
    pub panel: Rect,
    pub cell_width: u16,
    pub cell_height: u16,
    /// For each row, and for the bottom edge after the last, how many horizontal lines lie above it.
    lines_above: [u16; MAX_SIDE + 1],
}

/// Where there is no room for a line between all rows, only those that carry a wall get one.
fn count_lines(shape: &Shape, is_ruled: bool) -> [u16; MAX_SIDE + 1] {
    let mut lines = 0;
    std::array::from_fn(|row| {
        let has_wall = || (0..shape.side()).any(|column| shape.has_wall_above(row, column));
        lines += u16::from(row <= shape.side() && (is_ruled || has_wall()));
        lines
    })
}

impl Layout {
    pub fn fit(area: Rect, shape: &Arc<Shape>) -> Self {
        let side = shape.side() as u16;
        let frame_size = |(width, height, is_ruled): (u16, u16, bool)| {
            (side * (width + 1) + 1, side * height + count_lines(shape, is_ruled)[shape.side()])
        };
        let fits = |&cell_size: &_| {
            let (width, height) = frame_size(cell_size);
            width + LABELS + NARROWEST_PANEL <= area.width && height <= area.height
        };
        let cell_size = CELL_SIZES.into_iter().find(fits).unwrap_or(CELL_SIZES[CELL_SIZES.len() - 1]);
        let ((width, height), (cell_width, cell_height, is_ruled)) = (frame_size(cell_size), cell_size);
        let whole = after(centred(area, LABELS + width + WIDEST_PANEL, height), LABELS);
        let gap = u16::from(whole.width > width + NARROWEST_PANEL + 6) * 2;
        Self {
            shape: Arc::clone(shape),
            frame: Rect { width, ..whole },
            panel: after(whole, width + gap),
            cell_width,
            cell_height,
            lines_above: count_lines(shape, is_ruled),
        }
    }

    /// The room for the panel's text. Notices go at its foot.
    pub fn text(&self, canvas: &mut Canvas) -> Rect {
        canvas.aside = self.panel;
        self.panel.inner(Margin::new(1, 0))
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (row, column) = (cell.row() as u16, cell.column() as u16);
        let lines_above = self.lines_above[cell.row()];
        let x = self.frame.x + 1 + column * (self.cell_width + 1);
        Rect::new(x, self.frame.y + row * self.cell_height + lines_above, self.cell_width, self.cell_height)
    }

    pub fn middle(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        Position::new(area.x + area.width / 2, area.y + (area.height - 1) / 2)
    }

    /// Each pencil mark has its own place: in two rows of five, or three of three.
    pub fn mark(&self, Candidate { cell, digit }: Candidate) -> Position {
        let (area, index) = (self.cell(cell), digit.index() as u16);
        let (x, y) = match area.height {
            2 => (index % 5, index / 5),
            height => {
                let pitch = if area.width > 9 { 3 } else { 2 };
                (area.width / 2 - pitch + index % 3 * pitch, (height - 3) / 2 + index / 3)
            }
        };
        Position::new(area.x + x, area.y + y)
    }

    /// A place in a cell that no mark takes.
    pub fn corner(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        if area.height == 2 { Position::new(area.right() - 1, area.y + 1) } else { area.as_position() }
    }

    pub fn has_line_below(&self, row: usize) -> bool {
        self.lines_above[row + 1] > self.lines_above[row]
    }

    /// With no room for a line below it, a cell is underlined.
    pub fn is_underlined(&self, cell: Cell) -> bool {
        !self.has_line_below(cell.row())
    }
}
