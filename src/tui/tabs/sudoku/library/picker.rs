//! The frame that the lists of puzzles share: lines on the left, and a small grid on the right.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::sudoku::{Board, Cell};
use crate::tui::draw::canvas::{Canvas, below, columns, row};
use crate::tui::draw::widgets::Page;

pub struct Picker {
    pub list: Rect,
    pub preview: Rect,
    /// The columns and rows from one cell to the next.
    pitch: (u16, u16),
}

impl Picker {
    pub fn draw(canvas: &mut Canvas, area: Rect, title: &str) -> Self {
        let pitch = if area.width >= 120 && area.height >= 34 { (4, 2) } else { (2, 1) };
        let inner = canvas.popup(area, 130, 44, title);
        let (list, preview) = columns(inner, inner.width - (12 * pitch.0 + 1) - 3, 3);
        Self { list, preview, pitch }
    }

    /// The grid, if there is one, and then the page.
    pub fn draw_preview(&self, canvas: &mut Canvas, board: Option<&Board>, page: &Page) {
        let Some(board) = board else { return page.draw(canvas, self.preview) };
        let (theme, (across, down)) = (canvas.theme, self.pitch);
        let band = 2 * down + 2;
        for y in 0..=3 * band {
            let [left, fill, middle, right] = match (y / band, y % band) {
                (0, 0) => ["┌", "─", "┬", "┐"],
                (3, 0) => ["└", "─", "┴", "┘"],
                (_, 0) => ["├", "─", "┼", "┤"],
                _ => ["│", " ", "│", "│"],
            };
            let boxes = (0..3).map(|_| fill.repeat(usize::from(4 * across - 1))).join(middle);
            canvas.text(row(self.preview, y), &format!("{left}{boxes}{right}"), theme.frame);
        }
        for cell in Cell::all() {
            let (row, column) = (cell.row() as u16, cell.column() as u16);
            let (x, y) = ((column + column / 3 + 1) * across, row / 3 * band + row % 3 * down + 1);
            let (symbol, style) = match board.digits()[cell] {
                Some(digit) => (
                    char::from(b'0' + digit.get()),
                    if board.is_given(cell) { theme.given } else { theme.entry },
                ),
                None => ('·', theme.border),
            };
            canvas.put(self.preview.x + x, self.preview.y + y, symbol, Style::reset().patch(style));
        }
        page.draw(canvas, below(self.preview, 3 * band + 1));
    }
}
