//! The program beside its trace: one line is lit, and the variables are as that line leaves them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::lines::WorkingRow;
use super::variables::Variables;
use crate::i18n::Lang;
use crate::i18n::words::kaprekar_listing::{ListingLine, Notation, listing};
use crate::kaprekar::Working;
use crate::tui::draw::canvas::{Canvas, centred, columns, row, rows, width};
use crate::tui::draw::widgets::Selection;
use crate::tui::screen::{Input, Spot};

/// The columns that a list keeps for its pointer and its margins.
const LIST_MARGINS: u16 = 3;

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
        let longest = self.listing.iter().map(|line| width(&line.text)).max().unwrap_or(0);
        let (left, right) = columns(area, longest + LIST_MARGINS, 1 + area.width / 40);
        self.draw_listing(canvas, centred(left, left.width, self.listing.len() as u16), now.line);

        let trace_height = trace.len() as u16;
        let (most, _) = rows(right, right.height - trace_height.min(right.height / 2) - 2);
        let scale = self.variables.scale(canvas, most);
        let height = self.variables.height(most, scale);
        let (top, bottom) = rows(centred(right, right.width, height + trace_height), height);
        self.variables.draw(canvas, top, scale, now);
        self.draw_trace(canvas, bottom, trace);
    }

    fn draw_listing(&mut self, canvas: &mut Canvas, area: Rect, line: usize) {
        // The stand-in for an arrow would make a comparison of `N ← D`.
        let arrow = if canvas.is_ascii() { "<-" } else { "←" };
        let dim = canvas.theme.dim;

        self.lit.index = self.listing.iter().position(|listed| listed.source == Some(line)).unwrap_or(0);
        self.lit.draw(canvas, area, self.listing.len(), |index| {
            let ListingLine { text, source } = &self.listing[index];
            Line::styled(text.replace('←', arrow), if source.is_some() { Style::new() } else { dim })
        });
    }

    /// The last rows of the working that the run has reached.
    fn draw_trace(&self, canvas: &mut Canvas, area: Rect, trace: &[WorkingRow]) {
        let reached = &trace[..trace.partition_point(|entry| entry.moment <= self.moment())];
        let in_sight = &reached[reached.len().saturating_sub(area.height.into())..];

        for (y, entry) in (0..).zip(in_sight) {
            let place = row(area, y);
            canvas.line(place, &entry.text);
            if entry.moment == self.moment() && entry.picture.is_some() {
                canvas.text(place, "▸", canvas.theme.accent);
            }
        }
    }
}
