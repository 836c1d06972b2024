//! Draws annotations over the grid. Colour only repeats what the symbols say: a pattern's candidates are full
//! size, what goes is a cross, and links are lines or dots.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::annotations::{Annotations, Link, Role};
use crate::sudoku::{Board, Candidate, Cell};
use crate::tui::draw::canvas::{Canvas, row};
use crate::tui::screen::context::Context;
use crate::tui::tabs::sudoku::grid::GridView;
use crate::tui::tabs::sudoku::layout::Layout;

/// Undoes what the grid left on a character: the colour of its underline, or the weight of a digit.
const PLAIN: Style = Style::new().fg(Color::Reset).not_dim().not_bold().not_underlined();

impl Annotations {
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, view: GridView, cx: &Context) {
        let (board, theme) = (view.board, canvas.theme);
        GridView { shows_candidates: self.shows_candidates, lit: Some(self.area), ..view }
            .draw(canvas, layout, cx);
        for &(candidate, role) in &self.marks {
            self.draw_mark(canvas, layout, board, candidate, role);
        }
        let lettered = self.lettered.iter().rev().filter_map(|&cells| Some((cells, self.letter(cells)?)));
        for (cells, tag) in [(self.pattern, '◆')].into_iter().chain(lettered) {
            for cell in cells {
                let Position { x, y } = layout.corner(cell);
                let is_painted =
                    board.digits()[cell].is_some() && self.marks.iter().any(|mark| mark.0.cell == cell);
                canvas.put(x, y, tag, PLAIN.patch(if is_painted { theme.holds } else { theme.warning }));
            }
        }
        // Strong links first, as no line is drawn over another.
        for is_strong in [true, false] {
            for link in self.links.iter().filter(|link| link.is_strong == is_strong) {
                self.draw_link(canvas, layout, board, link);
            }
        }
    }

    /// A candidate has its own place among marks, and the middle of a cell that shows none.
    fn anchor(&self, layout: &Layout, board: &Board, candidate: Candidate) -> Position {
        if self.has_marks(board, candidate.cell) {
            layout.mark(candidate)
        } else {
            layout.middle(candidate.cell)
        }
    }

    fn has_marks(&self, board: &Board, cell: Cell) -> bool {
        board.digits()[cell].is_none() && (self.shows_candidates || !board.marks(cell).is_empty())
    }

    fn draw_mark(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        board: &Board,
        candidate: Candidate,
        role: Role,
    ) {
        let (theme, area) = (canvas.theme, layout.cell(candidate.cell));
        let Position { x, y } = self.anchor(layout, board, candidate);
        let digit = candidate.digit.symbol();
        match role {
            _ if board.digits()[candidate.cell].is_some() => canvas.paint(area, theme.holds),
            Role::Holds => canvas.put(x, y, digit, PLAIN.patch(theme.holds)),
            Role::Fails => canvas.put(x, y, digit, PLAIN.patch(theme.fails)),
            Role::Removed => {
                // A small cell has no room for both: the cross stands in the digit's own place.
                let beside = u16::from(layout.cell_height > 2);
                canvas.put(x, y, digit, PLAIN.patch(theme.removed));
                canvas.put(x + beside, y, '×', PLAIN.patch(theme.removed));
            }
            Role::Placed => {
                canvas.clear(area);
                canvas.paint(area, theme.placed);
                canvas.centre(row(area, (area.height - 1) / 2), &format!("▸{digit}◂"), theme.placed);
            }
        }
    }

    /// The line passes behind whatever is written.
    fn draw_link(&self, canvas: &mut Canvas, layout: &Layout, board: &Board, link: &Link) {
        let [mut from, to] = [link.from, link.to].map(|end| self.anchor(layout, board, end));
        // A placed digit fills its cell, so its line can run straight to a mark.
        if board.digits()[link.from.cell].is_some() {
            if link.from.cell.row() == link.to.cell.row() { from.y = to.y } else { from.x = to.x }
        }
        let (symbol, style) = match link.is_strong {
            true if from.y == to.y => ('═', canvas.theme.good),
            true if from.x == to.x => ('║', canvas.theme.good),
            true => ('•', canvas.theme.good),
            false => ('·', canvas.theme.accent),
        };
        // A character is twice as tall as wide, and a slanting line looks even at that pace.
        let across = from.x.abs_diff(to.x);
        let length = from.y.abs_diff(to.y).max(if from.y == to.y { across } else { across / 2 });
        for step in 1..length {
            let along = |from: u16, to: u16| {
                (f32::from(from) + (f32::from(to) - f32::from(from)) * f32::from(step) / f32::from(length))
                    .round() as u16
            };
            let (x, y) = (along(from.x, to.x), along(from.y, to.y));
            if canvas.is_blank(x, y) {
                canvas.put(x, y, symbol, PLAIN.patch(style));
            }
        }
    }
}

/// Clears what lies beneath a popup that has a grid of its own, and returns its layout and its room for text.
pub fn own_grid(canvas: &mut Canvas, area: Rect, board: &Board) -> (Layout, Rect) {
    let layout = Layout::fit(area, board.shape());
    canvas.clear(area);
    let text = layout.text(canvas);
    (layout, text)
}
