//! The program beside its trace: one line is lit, and the variables are as that line leaves them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::TALL;
use super::lines::WorkingRow;
use super::variables::Variables;
use crate::i18n::Lang;
use crate::i18n::words::kaprekar_listing::{ListingLine, Notation, listing};
use crate::kaprekar::Working;
use crate::tui::draw::canvas::{Canvas, centred, columns, row, rows, width};
use crate::tui::draw::widgets::{Selection, big_digits, big_height, big_scale, has_big_form};
use crate::tui::screen::{Input, Spot};

/// The columns that a list keeps for its pointer and its margins.
const LIST_MARGINS: u16 = 3;
/// On a projector, the largest scales of the lit line and of the working's latest sum.
const LIT_SCALE: u16 = 3;
const SUM_SCALE: u16 = 2;
/// The rows of the working that stay under that sum.
const ROWS_UNDER_SUM: u16 = 5;

pub struct AlgorithmView {
    pub notation: Notation,
    listing: Vec<ListingLine>,
    variables: Variables,
    /// A moment of the run.
    cursor: Selection,
    /// The line of the listing that this moment ran.
    lit: Selection,
}

impl AlgorithmView {
    pub fn new(working: &Working, notation: Notation, moment: usize, lang: Lang) -> Self {
        Self {
            notation,
            listing: listing(lang, &working.program, notation),
            variables: Variables::of(&working.run),
            cursor: Selection::at(moment),
            lit: Selection::default(),
        }
    }

    pub fn moment(&self) -> usize {
        self.cursor.index
    }

    pub fn handle(&mut self, input: &Input, working: &Working) {
        let moments = &working.run.moments;
        let Input::Click(Spot::Item(clicked)) = *input else {
            self.cursor.handle(input, moments.len());
            return;
        };

        // A click goes to the next time that its line runs, or else round to the first.
        let source = self.listing.get(clicked).and_then(|line| line.source);
        let mut onwards = (self.moment() + 1..moments.len()).chain(0..=self.moment());
        if let Some(moment) = onwards.find(|&moment| Some(moments[moment].line) == source) {
            self.cursor.index = moment;
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, working: &Working, trace: &[WorkingRow]) {
        let now = &working.run.moments[self.moment()];
        self.lit.index = self.listing.iter().position(|listed| listed.source == Some(now.line)).unwrap_or(0);

        let is_projected = area.height >= TALL && !canvas.is_ascii();
        let lit_scale = if area.height >= TALL * 3 / 2 { LIT_SCALE } else { 1 };
        let (headline, area) = rows(area, if is_projected { big_height(lit_scale) + 2 } else { 0 });
        let lit_line = self.listing[self.lit.index].text.trim();
        // Words need wider spaces than signs do, unless that would shrink them.
        let spaced = lit_line.replace(' ', "  ");
        let has_room = big_scale(&spaced, headline) >= big_scale(lit_line, headline).min(SUM_SCALE);
        draw_large(
            canvas,
            headline,
            if has_room { &spaced } else { lit_line },
            lit_scale,
            canvas.theme.accent,
        );

        let longest = self.listing.iter().map(|line| width(&line.text)).max().unwrap_or(0);
        let (left, right) = columns(area, longest + LIST_MARGINS, 1 + area.width / 40);
        self.draw_listing(canvas, centred(left, left.width, self.listing.len() as u16));

        let sum_height = if is_projected { big_height(SUM_SCALE.min(lit_scale)) + 1 } else { 0 };
        let trace_height = if is_projected { sum_height + ROWS_UNDER_SUM } else { trace.len() as u16 };
        let (most, _) = rows(right, right.height - trace_height.min(right.height / 2) - 2);
        let scale = self.variables.scale(canvas, most);
        let height = self.variables.height(most, scale);
        let (top, bottom) = rows(centred(right, right.width, height + trace_height), height);
        self.variables.draw(canvas, top, scale, now);
        self.draw_trace(canvas, rows(bottom, sum_height), trace);
    }

    fn draw_listing(&mut self, canvas: &mut Canvas, area: Rect) {
        // The stand-in for an arrow would make a comparison of `N ← D`.
        let arrow = if canvas.is_ascii() { "<-" } else { "←" };
        let dim = canvas.theme.dim;

        self.lit.draw(canvas, area, self.listing.len(), |index| {
            let ListingLine { text, source } = &self.listing[index];
            Line::styled(text.replace('←', arrow), if source.is_some() { Style::new() } else { dim })
        });
    }

    /// The last rows of the working that the run has reached, under the latest sum in large type.
    fn draw_trace(&self, canvas: &mut Canvas, (sum_area, area): (Rect, Rect), trace: &[WorkingRow]) {
        let reached = &trace[..trace.partition_point(|entry| entry.moment <= self.moment())];
        let in_sight = &reached[reached.len().saturating_sub(area.height.into())..];

        if let Some(WorkingRow { picture: Some(picture), moment, .. }) = reached.last() {
            let style = if *moment == self.moment() { canvas.theme.good } else { canvas.theme.dim };
            draw_large(canvas, sum_area, &picture.headline, SUM_SCALE, style);
        }
        let longest = trace.iter().map(|entry| entry.text.width()).max().unwrap_or(0) as u16;
        let area = if sum_area.is_empty() { area } else { centred(area, longest, area.height) };
        for (y, entry) in (0..).zip(in_sight) {
            let place = row(area, y);
            canvas.line(place, &entry.text);
            if entry.moment == self.moment() && entry.picture.is_some() {
                canvas.text(place, "▸", canvas.theme.accent);
            }
        }
    }
}

/// Draws nothing where the text cannot be large, since it is in small type elsewhere.
fn draw_large(canvas: &mut Canvas, area: Rect, text: &str, largest: u16, style: Style) {
    let scale = big_scale(text, area).min(largest);
    if scale > 0 && has_big_form(text) {
        big_digits(canvas, area, text, scale, style);
    }
}
