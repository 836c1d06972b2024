//! One half of the blackboard: a name, a calculation with a step on each line, its verdict, then a few words.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::compte::is_expression_character;
use crate::i18n::wrap;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{Page, big_lines, big_width, has_big_form};

/// A line of large type takes this many rows for each unit of scale, with its gap.
const ROWS_A_LINE: u16 = 3;

#[derive(Default)]
pub struct Slate {
    /// The panel's title has it too, so it is written only where it can be large.
    pub name: String,
    pub steps: Vec<(String, Style)>,
    /// Digits and signs alone, since it is always written large.
    pub verdict: Option<(String, Style)>,
    pub notes: Vec<(String, Style)>,
    /// The name and the notes are for the pupils, and the wall has room to write them large.
    pub has_large_words: bool,
}

/// Large signs need no spaces round them.
fn tight(step: &str) -> String {
    step.replace(' ', "")
}

/// Large words need wider spaces than large signs do.
fn loose(words: &str) -> String {
    words.replace(' ', "  ")
}

/// A note, wrapped for large type. Letters differ in width, so it tries ever fewer of them on a line.
fn large_lines(note: &str, width: u16) -> Option<Vec<String>> {
    const NARROW_LETTER: u16 = 3;
    let wrapped =
        |letters: u16| wrap(note, letters.into()).iter().map(|line| loose(line)).collect::<Vec<_>>();
    let fits = |lines: &Vec<String>| lines.iter().all(|line| big_width(line, 1) <= width);

    let lines = (1..=width / NARROW_LETTER).rev().map(wrapped).find(fits)?;
    lines.iter().all(|line| has_big_form(line)).then_some(lines)
}

impl Slate {
    /// Whether all of it fits with its steps and its verdict at this scale.
    pub fn fits(&self, room: Size, scale: u16) -> bool {
        let are_sums = self.steps.iter().all(|(step, _)| tight(step).chars().all(is_expression_character));
        let lines = self.steps.iter().chain(&self.verdict);
        let are_narrow = lines.clone().all(|(line, _)| big_width(&tight(line), scale) <= room.width);
        let name_height = ROWS_A_LINE * self.name_scale(room.width, scale);
        let height = lines.count().saturating_mul((ROWS_A_LINE * scale).into()) + usize::from(name_height);

        are_sums
            && are_narrow
            && height + usize::from(self.notes_page(room.width).height()) <= room.height.into()
    }

    /// That of the steps, or less for a long name. At 0 it is left out.
    fn name_scale(&self, width: u16, scale: u16) -> u16 {
        if self.name.is_empty() || !self.has_large_words || !has_big_form(&self.name) {
            return 0;
        }
        scale.min(width / big_width(&loose(&self.name), 1).max(1))
    }

    fn notes_page(&self, width: u16) -> Page {
        let mut page = Page::new(width);
        self.write_notes(&mut page);
        page
    }

    fn write_notes(&self, page: &mut Page) {
        for (note, style) in &self.notes {
            match large_lines(note, page.width).filter(|_| self.has_large_words) {
                Some(lines) => lines.iter().for_each(|line| write_large(page, line, 1, *style)),
                None => _ = page.text(note, *style),
            }
        }
    }

    /// At scale 0 the steps are plain text, and the verdict is large only if they leave it the room.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scale: u16) {
        let mut page = Page::new(area.width);
        write_large(&mut page, &loose(&self.name), self.name_scale(area.width, scale), canvas.theme.accent);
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
