//! One half of the blackboard: a calculation with a step on each line, then its verdict, then a few words.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::compte::is_expression_character;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{Page, big_lines, big_width};

/// A line of large type takes this many rows for each unit of scale, with its gap.
const ROWS_A_LINE: u16 = 3;

#[derive(Default)]
pub struct Slate {
    pub steps: Vec<(String, Style)>,
    /// Digits and signs alone, since it is always written large.
    pub verdict: Option<(String, Style)>,
    pub notes: Vec<(String, Style)>,
}

/// Large signs need no spaces round them.
fn tight(step: &str) -> String {
    step.replace(' ', "")
}

impl Slate {
    /// Whether all of it fits with its steps and its verdict at this scale.
    pub fn fits(&self, room: Size, scale: u16) -> bool {
        let are_sums = self.steps.iter().all(|(step, _)| tight(step).chars().all(is_expression_character));
        let lines = self.steps.iter().chain(&self.verdict);
        let are_narrow = lines.clone().all(|(line, _)| big_width(&tight(line), scale) <= room.width);
        let height = lines.count().saturating_mul((ROWS_A_LINE * scale).into());

        are_sums
            && are_narrow
            && height + usize::from(self.notes_page(room.width).height()) <= room.height.into()
    }

    fn notes_page(&self, width: u16) -> Page {
        let mut page = Page::new(width);
        self.write_notes(&mut page);
        page
    }

    fn write_notes(&self, page: &mut Page) {
        for (note, style) in &self.notes {
            page.text(note, *style);
        }
    }

    /// At scale 0 the steps are plain text, and the verdict is large only if they leave it the room.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scale: u16) {
        let mut page = Page::new(area.width);
        for (step, style) in &self.steps {
            if scale == 0 {
                page.text(step, *style);
            } else {
                write_large(&mut page, &tight(step), scale, *style);
            }
        }

        let needed = page.height() + ROWS_A_LINE + self.notes_page(area.width).height();
        let spare_rows = area.height.checked_sub(needed);
        if let Some((verdict, style)) =
            self.verdict.as_ref().filter(|_| spare_rows.is_some() && !canvas.is_ascii())
        {
            if scale == 0 && spare_rows > Some(0) {
                page.gap();
            }
            write_large(&mut page, verdict, scale.max(1), *style);
        }
        self.write_notes(&mut page);
        page.draw_end(canvas, area);
    }
}

fn write_large(page: &mut Page, text: &str, scale: u16, style: Style) {
    for line in big_lines(text, scale) {
        page.line(Line::styled(line, style));
    }
}
