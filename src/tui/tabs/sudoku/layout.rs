//! How large the grid can be, and the lines that frame its cells.

use ratatui::layout::{Margin, Position, Rect};

use crate::sudoku::{Candidate, Cell};
use crate::tui::draw::canvas::{Canvas, after, centred};

/// The columns left of the frame, for the rows' numbers.
const LABELS: u16 = 2;
const NARROWEST_PANEL: u16 = 23;
const WIDEST_PANEL: u16 = 56;

/// A cell's width and height, and whether there is room for a line between rows. Largest first.
const SHAPES: [(u16, u16, bool); 5] =
    [(11, 5, true), (9, 4, true), (7, 3, true), (7, 3, false), (5, 2, false)];

#[derive(Clone, Copy)]
pub struct Layout {
    pub frame: Rect,
    /// The room beside the grid.
    pub panel: Rect,
    pub cell_width: u16,
    pub cell_height: u16,
    is_ruled: bool,
}

impl Layout {
    pub fn fit(area: Rect) -> Self {
        let size = |(width, height, ruled): (u16, u16, bool)| {
            (9 * width + 10, 9 * height + if ruled { 10 } else { 4 })
        };
        let fits = |&shape: &_| {
            size(shape).0 + LABELS + NARROWEST_PANEL <= area.width && size(shape).1 <= area.height
        };
        let shape = SHAPES.into_iter().find(fits).unwrap_or(SHAPES[SHAPES.len() - 1]);
        let ((width, height), (cell_width, cell_height, is_ruled)) = (size(shape), shape);
        let whole = after(centred(area, LABELS + width + WIDEST_PANEL, height), LABELS);
        let gap = u16::from(whole.width > width + NARROWEST_PANEL + 6) * 2;
        Self {
            frame: Rect { width, ..whole },
            panel: after(whole, width + gap),
            cell_width,
            cell_height,
            is_ruled,
        }
    }

    /// The room for the panel's text. Notices go at its foot.
    pub fn text(&self, canvas: &mut Canvas) -> Rect {
        canvas.aside = self.panel;
        self.panel.inner(Margin::new(1, 0))
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (row, column) = (cell.row() as u16, cell.column() as u16);
        let lines_above = 1 + if self.is_ruled { row } else { row / 3 };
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

    /// With no room for a line below it, a cell is underlined.
    pub fn is_underlined(&self, cell: Cell) -> bool {
        !self.is_ruled && cell.row() % 3 != 2
    }

    pub fn draw_frame(&self, canvas: &mut Canvas) {
        let (theme, frame) = (canvas.theme, self.frame);
        // ASCII has one weight of line, so dashes stand for the thin one.
        let between = if canvas.is_ascii() { '╎' } else { '│' };
        let mut draw_row = |y: u16, [left, fill, thin, thick, right]: [char; 5], style| {
            for x in 0..frame.width {
                let (symbol, style) = match (x / (self.cell_width + 1), x % (self.cell_width + 1)) {
                    (0, 0) => (left, theme.frame),
                    (9, 0) => (right, theme.frame),
                    (3 | 6, 0) => (thick, theme.frame),
                    (_, 0) => (thin, style),
                    _ if fill == ' ' => continue,
                    _ => (fill, style),
                };
                canvas.put(frame.x + x, y, symbol, style);
            }
        };
        draw_row(frame.y, ['┏', '━', '┯', '┳', '┓'], theme.frame);
        for row in 0..9 {
            let cell = self.cell(Cell::at(row, 0));
            (cell.y..cell.bottom()).for_each(|y| draw_row(y, ['┃', ' ', between, '┃', '┃'], theme.border));
            match row {
                8 => draw_row(cell.bottom(), ['┗', '━', '┷', '┻', '┛'], theme.frame),
                2 | 5 => draw_row(cell.bottom(), ['┣', '━', '┿', '╋', '┫'], theme.frame),
                _ if self.is_ruled => draw_row(cell.bottom(), ['┠', '─', '┼', '╂', '┨'], theme.border),
                _ => {}
            }
        }
        for (index, label) in ('1'..='9').enumerate() {
            let cell = self.cell(Cell::at(index, index));
            canvas.put(frame.x - LABELS, cell.y + (cell.height - 1) / 2, label, theme.dim);
            canvas.put(cell.x + cell.width / 2, frame.y, label, theme.dim);
        }
    }
}
