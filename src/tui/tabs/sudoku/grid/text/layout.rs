//! How large the grid can be, and where its cells and marks go.

use std::sync::Arc;

use ratatui::layout::{Position, Rect};

use super::frame;
use super::view::GridView;
use crate::sudoku::display::Showing;
use crate::sudoku::{Alphabet, Candidate, Cell, MAX_SIDE, Shape};
use crate::tui::draw::canvas::{Canvas, after, centred};

const NARROWEST_PANEL: u16 = 23;
const WIDEST_PANEL: u16 = 56;

/// The size of a cell. Without `is_ruled`, only whole walls get a line.
#[derive(Clone, Copy)]
struct CellSize {
    width: u16,
    height: u16,
    is_ruled: bool,
}

/// It fits a 16×16 grid in 80×24.
const SMALLEST: CellSize = CellSize { width: 3, height: 1, is_ruled: false };

/// The sizes to try, largest first. With its lines, a cell twice as wide as high, plus one, looks square.
fn cell_sizes(side: u16, room: Rect) -> impl Iterator<Item = CellSize> {
    let ruled = (1..=room.height / side).rev().flat_map(move |height| {
        let widths = match height {
            1 => [5, 3],
            2 if side > 9 => [9, 7],
            2 => [7, 7],
            // The usual grid leaves its spare columns to the coach's text.
            _ if side == 9 => [2 * height + 1; 2],
            _ => [2 * height + 3, 2 * height + 1],
        };
        widths.map(|width| CellSize { width, height, is_ruled: true })
    });
    ruled.chain([CellSize { width: 4, ..SMALLEST }])
}

/// For each row or column, and for the edge after the last, how many lines come before it.
type LineCounts = [u16; MAX_SIDE + 1];

/// The horizontal lines, then the vertical ones.
fn count_lines(shape: &Shape, is_ruled: bool) -> [LineCounts; 2] {
    let side = shape.side();
    let count = |has_wall: &dyn Fn(usize, usize) -> bool| {
        let mut lines = 0;
        std::array::from_fn(|at| {
            lines += u16::from(at <= side && (is_ruled || (0..side).all(|along| has_wall(at, along))));
            lines
        })
    };
    [
        count(&|row, column| shape.has_wall_above(row, column)),
        count(&|column, row| shape.has_wall_left_of(row, column)),
    ]
}

pub struct TextLayout {
    pub shape: Arc<Shape>,
    pub alphabet: Alphabet,
    pub frame: Rect,
    /// The room beside the grid.
    pub panel: Rect,
    pub cell_width: u16,
    pub cell_height: u16,
    /// There is a line between any two cells.
    pub is_ruled: bool,
    /// The row of the columns' numbers: above the frame, or else on it.
    pub(super) heading: u16,
    lines_above: LineCounts,
    lines_left: LineCounts,
}

impl TextLayout {
    pub fn fit(area: Rect, shape: &Arc<Shape>) -> Self {
        let side = shape.side() as u16;
        // The rows' numbers and a space.
        let margin = if side > 9 { 3 } else { 2 };
        // The top line may bear the numbers of outlines, so the columns' numbers need a row of their own.
        let top_rows = u16::from(shape.drawing().has_outlines());
        let frame_size = |size: CellSize| {
            let [across, down] = count_lines(shape, size.is_ruled).map(|lines| lines[shape.side()]);
            (side * size.width + down, side * size.height + across)
        };
        let fits = |&size: &CellSize| {
            let (width, height) = frame_size(size);
            width + margin + NARROWEST_PANEL <= area.width && height + top_rows <= area.height
        };
        let size = cell_sizes(side, area).find(fits).unwrap_or(SMALLEST);
        let (width, height) = frame_size(size);
        let heading_rows = u16::from(height < area.height);
        let whole = after(centred(area, margin + width + WIDEST_PANEL, height + heading_rows), margin);
        let gap = u16::from(whole.width > width + NARROWEST_PANEL + 6) * 2;
        // The panel's texts are written for the smallest screen, so they need all its rows.
        let panel = centred(area, area.width, whole.height.max(22));
        let [lines_above, lines_left] = count_lines(shape, size.is_ruled);
        Self {
            shape: Arc::clone(shape),
            alphabet: Alphabet::default(),
            frame: Rect { y: whole.y + heading_rows, width, height, ..whole },
            panel: Rect { y: panel.y, height: panel.height, ..after(whole, width + gap) },
            cell_width: size.width,
            cell_height: size.height,
            is_ruled: size.is_ruled,
            heading: whole.y,
            lines_above,
            lines_left,
        }
    }

    /// `celebration` says how far the wave of a win has gone, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, showing: &Showing, celebration: Option<f32>) {
        let view = GridView::new(showing, self, canvas);
        view.draw(canvas);
        if let Some(part) = celebration {
            view.draw_wave(canvas, part);
        }
    }

    /// The grid's lines alone.
    pub fn draw_frame(&self, canvas: &mut Canvas) {
        frame::draw(canvas, self);
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let Position { x, y } = self.start(cell.row(), cell.column());
        Rect::new(x, y, self.cell_width, self.cell_height)
    }

    /// The top left character of a place. Row and column may each be one past the last.
    pub(super) fn start(&self, row: usize, column: usize) -> Position {
        Position::new(
            self.frame.x + column as u16 * self.cell_width + self.lines_left[column],
            self.frame.y + row as u16 * self.cell_height + self.lines_above[row],
        )
    }

    pub fn middle(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        Position::new(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2)
    }

    /// The columns and rows of marks in a cell where each has its own place.
    fn mark_table(&self) -> (u16, u16) {
        let side = self.shape.side() as u16;
        let columns = (side - 1).isqrt() + 1;
        (columns, side.div_ceil(columns))
    }

    /// Whether each mark has its own place, with room for a sign after it. Otherwise marks are a list.
    pub(super) fn has_mark_places(&self) -> bool {
        let (columns, rows) = self.mark_table();
        2 * columns < self.cell_width && rows <= self.cell_height
    }

    /// Whether a cell can be too small for all its marks. A cell of one row borrows the line below it,
    /// unless outlines are drawn there.
    pub fn may_cut_marks(&self) -> bool {
        let borrows_line = self.cell_height == 1 && self.is_ruled && !self.shape.drawing().has_outlines();
        usize::from(self.cell_width * (self.cell_height + u16::from(borrows_line))) < self.shape.side()
    }

    pub(super) fn mark_place(&self, Candidate { cell, digit }: Candidate) -> Position {
        let (area, index, (columns, rows)) = (self.cell(cell), digit.index() as u16, self.mark_table());
        let (across, down) = ((area.width - 1) / columns, area.height / rows);
        let left = area.x + (area.width - (columns - 1) * across) / 2;
        let top = area.y + (area.height - 1 - (rows - 1) * down) / 2;
        Position::new(left + index % columns * across, top + index / columns * down)
    }

    pub(super) fn has_line_above(&self, row: usize) -> bool {
        row == 0 || self.lines_above[row] > self.lines_above[row - 1]
    }

    pub(super) fn has_line_left_of(&self, column: usize) -> bool {
        column == 0 || self.lines_left[column] > self.lines_left[column - 1]
    }
}
