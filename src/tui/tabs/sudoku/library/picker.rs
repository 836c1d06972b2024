//! The frame that the lists of puzzles share: lines on the left, and a small grid on the right.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::sudoku::Board;
use crate::tui::draw::canvas::{Canvas, below, columns, row};
use crate::tui::draw::widgets::Page;
use crate::tui::tabs::sudoku::grid::cells_with_clues;

pub struct Picker {
    pub list: Rect,
    pub preview: Rect,
    /// The columns and rows from one cell to the next.
    pitch: (u16, u16),
}

impl Picker {
    pub fn draw(canvas: &mut Canvas, area: Rect, title: &str) -> Self {
        Self::draw_with_height(canvas, area, title, |_| 44)
    }

    /// For a few lines, it is only as tall as a grid of this side, or as a 9×9 one.
    pub fn draw_for_one_grid(canvas: &mut Canvas, area: Rect, title: &str, side: usize) -> Self {
        Self::draw_with_height(canvas, area, title, |down| side.max(9) as u16 * down + 5)
    }

    /// `height` is given the rows from one cell to the next.
    fn draw_with_height(canvas: &mut Canvas, area: Rect, title: &str, height: impl Fn(u16) -> u16) -> Self {
        let pitch = if area.width >= 120 && area.height >= 34 { (4, 2) } else { (2, 1) };
        let inner = canvas.popup(area, 130, height(pitch.1), title);
        let (list, preview) = columns(inner, inner.width - (12 * pitch.0 + 1) - 3, 3);
        Self { list, preview, pitch }
    }

    /// The grid, if there is one, and then the page.
    pub fn draw_preview(&self, canvas: &mut Canvas, board: Option<&Board>, page: &Page) {
        let Some(board) = board else { return page.draw(canvas, self.preview) };
        let (theme, (across, down)) = (canvas.theme, self.pitch);
        let (shape, side) = (board.shape(), board.shape().side());
        // A preview is too small for the walls of a jigsaw, which is drawn as one box.
        let (box_rows, box_columns) = shape.rules().box_size().unwrap_or((side, side));
        let [side, box_rows, box_columns] = [side, box_rows, box_columns].map(|count| count as u16);
        let band = (box_rows - 1) * down + 2;
        let bottom = side / box_rows * band;
        for y in 0..=bottom {
            let [left, fill, middle, right] = match y {
                0 => ["┌", "─", "┬", "┐"],
                _ if y == bottom => ["└", "─", "┴", "┘"],
                _ if y % band == 0 => ["├", "─", "┼", "┤"],
                _ => ["│", " ", "│", "│"],
            };
            let one_box = fill.repeat(usize::from((box_columns + 1) * across - 1));
            let boxes = (0..side / box_columns).map(|_| &one_box).join(middle);
            canvas.text(row(self.preview, y), &format!("{left}{boxes}{right}"), theme.frame);
        }
        // It is too small for clues too. It shows where they are, so that their puzzle does not pass for a classic.
        let with_clues = cells_with_clues(shape);
        let tinted = shape.drawing().cells_on_lines() | with_clues;
        for cell in shape.cells() {
            let (row, column) = (cell.row() as u16, cell.column() as u16);
            let x = (column + column / box_columns + 1) * across;
            let y = row / box_rows * band + row % box_rows * down + 1;
            let (symbol, style) = match board.digits()[cell] {
                Some(digit) => (digit.symbol(), if board.is_given(cell) { theme.given } else { theme.entry }),
                None if with_clues.contains(cell) => ('+', theme.sum.not_bold()),
                None => ('·', theme.border),
            };
            let tint = if tinted.contains(cell) { theme.diagonal } else { Style::new() };
            canvas.put(
                self.preview.x + x,
                self.preview.y + y,
                symbol,
                Style::reset().patch(style).patch(tint),
            );
        }
        page.draw(canvas, below(self.preview, bottom + 1));
    }
}
