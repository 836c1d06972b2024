//! A titled box of text, which spaces its lines out when it has room.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::compte::Step;
use crate::i18n::{Message, t};
use crate::tui::draw::canvas::{Canvas, below};
use crate::tui::draw::widgets::{Page, Scroll};

/// The columns for an entry's label, which fit the longest one in each language.
const LABEL_WIDTH: u16 = 15;
/// A panel this large has a margin above its text, and space between its steps.
const ROOMY: Size = Size::new(36, 20);

pub struct Panel {
    pub page: Page,
    pub inner: Rect,
    pub is_roomy: bool,
}

impl Panel {
    pub fn new(canvas: &mut Canvas, area: Rect, title: &str) -> Self {
        let is_roomy = area.width >= ROOMY.width && area.height >= ROOMY.height;
        let inner = below(canvas.panel(area, title), is_roomy.into());
        Self { page: Page::new(inner.width), inner, is_roomy }
    }

    /// Adds an empty line, if there is room to spare.
    pub fn optional_gap(&mut self) {
        if self.is_roomy {
            self.page.gap();
        }
    }

    pub fn steps(&mut self, steps: &[Step]) {
        for step in steps {
            self.page.plain(&step.to_string());
            self.optional_gap();
        }
    }

    pub fn entry(&mut self, canvas: &Canvas, label: Message, text: String, style: Style) {
        self.page.entry(
            Span::styled(t!(canvas, label), canvas.theme.dim),
            LABEL_WIDTH,
            Span::styled(text, style),
        );
        self.optional_gap();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.page.draw(canvas, self.inner);
    }

    /// Draws its last lines, if not all of them fit.
    pub fn draw_end(&self, canvas: &mut Canvas) {
        self.page.draw_end(canvas, self.inner);
    }

    pub fn draw_scrolled(&self, canvas: &mut Canvas, scroll: &mut Scroll) {
        self.page.draw_scrolled(canvas, self.inner, scroll);
    }
}
