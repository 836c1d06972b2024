//! A titled box of text, which spaces its lines out when it has room.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::compte::{RoundStep, is_expression_character};
use crate::i18n::{Message, t};
use crate::tui::draw::canvas::{Canvas, below};
use crate::tui::draw::widgets::{Page, Scroll, big_lines, big_width};

/// The columns for an entry's label, which fit the longest one in each language.
const LABEL_WIDTH: u16 = 15;
/// A panel this large has a margin above its text, and space between its steps.
const ROOMY: Size = Size::new(36, 20);

/// From this width on, steps are written in large type.
const LARGE_WIDTH: u16 = 70;
const LARGEST_SCALE: u16 = 3;

pub struct Panel {
    pub page: Page,
    pub inner: Rect,
    pub is_roomy: bool,
    /// The largest type that it may use, or 0 for plain text alone.
    largest_scale: u16,
}

/// Large signs need no spaces round them.
fn tight(step: &RoundStep) -> String {
    step.to_string().replace(' ', "")
}

impl Panel {
    pub fn new(canvas: &mut Canvas, area: Rect, title: &str) -> Self {
        let is_roomy = area.width >= ROOMY.width && area.height >= ROOMY.height;
        let inner = below(canvas.panel(area, title), is_roomy.into());
        let is_large = is_roomy && area.width >= LARGE_WIDTH && !canvas.is_ascii();
        Self {
            page: Page::new(inner.width),
            inner,
            is_roomy,
            largest_scale: if is_large { LARGEST_SCALE } else { 0 },
        }
    }

    /// Adds an empty line, if there is room to spare.
    pub fn optional_gap(&mut self) {
        if self.is_roomy {
            self.page.gap();
        }
    }

    /// The largest scale at which all these steps fit, with `reserved` rows left for other text.
    pub fn scale_for(&self, steps: &[RoundStep], reserved: u16) -> u16 {
        let widest = steps.iter().map(|step| big_width(&tight(step), 1)).max().unwrap_or(1);
        let rows_each = self.inner.height.saturating_sub(reserved) / steps.len().max(1) as u16;
        (self.inner.width / widest).min(rows_each / 3).min(self.largest_scale)
    }

    /// `scale` or less, and 0 for a text that large type lacks the letters or the room for.
    fn fitting_scale(&self, text: &str, scale: u16) -> u16 {
        let is_arithmetic = text.chars().all(|c| matches!(c, ' ' | ',') || is_expression_character(c));
        let widest = if is_arithmetic { self.inner.width / big_width(text, 1).max(1) } else { 0 };
        scale.min(self.largest_scale).min(widest)
    }

    pub fn can_write_large(&self, text: &str, scale: u16) -> bool {
        self.fitting_scale(text, scale) > 0
    }

    /// Writes digits and signs in large type, at `scale` or less. It writes nothing if they do not fit.
    pub fn large(&mut self, text: &str, scale: u16, style: Style) {
        let scale = self.fitting_scale(text, scale);
        for line in big_lines(text, scale) {
            self.page.line(Line::styled(line, style));
        }
    }

    pub fn step(&mut self, step: &RoundStep, scale: u16, style: Style) {
        if self.can_write_large(&tight(step), scale) {
            self.large(&tight(step), scale, style);
        } else {
            self.page.text(&step.to_string(), style);
            self.optional_gap();
        }
    }

    /// `reserved` rows are left for other text.
    pub fn steps(&mut self, steps: &[RoundStep], reserved: u16) {
        let scale = self.scale_for(steps, reserved);
        steps.iter().for_each(|step| self.step(step, scale, Style::new()));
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
