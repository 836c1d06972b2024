//! Shares a screen between the grid and the panel beside it, and draws the grid.

use std::sync::Arc;

use ratatui::layout::{Margin, Rect};

use super::text::TextLayout;
use crate::sudoku::display::{Annotations, Showing};
use crate::sudoku::{Alphabet, Board, Shape};
use crate::tui::draw::canvas::Canvas;
use crate::tui::screen::context::Context;

pub struct Layout {
    pub alphabet: Alphabet,
    pub frame: Rect,
    /// The room beside the grid.
    pub panel: Rect,
    text: TextLayout,
}

impl Layout {
    pub fn fit(_canvas: &Canvas, area: Rect, shape: &Arc<Shape>) -> Self {
        let text = TextLayout::fit(area, shape);
        Self { alphabet: Alphabet::default(), frame: text.frame, panel: text.panel, text }
    }

    /// For a popup that has a grid of its own: clears what lies beneath.
    pub fn over(canvas: &mut Canvas, area: Rect, shape: &Arc<Shape>) -> Self {
        canvas.clear(area);
        Self::fit(canvas, area, shape)
    }

    pub fn with(mut self, alphabet: Alphabet) -> Self {
        (self.alphabet, self.text.alphabet) = (alphabet, alphabet);
        self
    }

    /// A click on a cell gives `Spot::Item`, with the cell's place in reading order.
    pub fn draw(&self, canvas: &mut Canvas, board: &Board, annotations: &Annotations, cx: &Context) {
        let showing = Showing::new(annotations, board, cx.config().sudoku.highlight);
        self.text.draw(canvas, &showing, cx.celebration());
    }

    /// The grid's lines alone.
    pub fn draw_frame(&self, canvas: &mut Canvas) {
        self.text.draw_frame(canvas);
    }

    /// Whether a cell can be too small for all its marks.
    pub fn may_cut_marks(&self) -> bool {
        self.text.may_cut_marks()
    }

    /// The room for the panel's text. Notices go at its foot.
    pub fn text(&self, canvas: &mut Canvas) -> Rect {
        canvas.aside = self.panel;
        self.panel.inner(Margin::new(1, 0))
    }
}
