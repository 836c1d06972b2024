//! A puzzle's rules as they are printed beneath its grid, with a key to its lines.

use itertools::Itertools;

use super::figure;
use super::sheet::{Lettering, Sheet};
use crate::figure::sudoku::line_sample;
use crate::figure::{Area, Figure};
use crate::i18n::words::kinds;
use crate::i18n::{Lang, t, wrap};
use crate::sudoku::{Clue, ClueDrawing, Shape};

// Lengths are in units of the font's size.
const LINE_HEIGHT: f32 = 1.35;
const GAP_ABOVE: f32 = 0.9;
const SAMPLE_WIDTH: f32 = 3.4;
/// The key has two lines side by side.
const KEY_COLUMNS: usize = 2;

/// It is laid out in units of the font's size, so it can be drawn at any width.
pub struct PrintedRules {
    width: f32,
    lines: Vec<String>,
    /// The rules call some lines by their colours, which a printer may not have.
    key: Vec<(Figure, String)>,
}

impl PrintedRules {
    /// `None` for a puzzle with no list of clues, whose rules everybody knows.
    pub fn new(shape: &Shape, width: f32, lang: Lang) -> Option<Self> {
        if shape.rules().clues.is_empty() {
            return None;
        }

        let in_key = |clue: &Clue| {
            let sample = line_sample(ClueDrawing::of([clue], shape.side()).lines.first()?.style)?;
            Some((sample, t!(lang, "clue-name-{}", clue.clone())))
        };
        let key = shape.clues().iter().unique_by(|clue| clue.kind()).filter_map(in_key).collect();
        Some(Self { width, lines: wrapped(&kinds::rules(lang, shape), width), key })
    }

    /// Its height, as a share of its width.
    pub fn height(&self) -> f32 {
        let rows = self.lines.len() + self.key.len().div_ceil(KEY_COLUMNS);
        (2.0 * GAP_ABOVE + rows as f32 * LINE_HEIGHT) / self.width
    }

    /// It fills the width of the area, from its top.
    pub fn draw(&self, sheet: &mut Sheet, area: Area) {
        let size = area.width / self.width;
        let row = |index: usize| area.below((GAP_ABOVE + index as f32 * LINE_HEIGHT) * size);
        for (index, line) in self.lines.iter().enumerate() {
            sheet.heading(row(index), size, Lettering::Plain, line);
        }

        for (index, (sample, name)) in self.key.iter().enumerate() {
            let row = row(self.lines.len() + index / KEY_COLUMNS).below(0.5 * size);
            let place = row.part(index % KEY_COLUMNS, (KEY_COLUMNS, 1), 0.0);
            figure::draw(sheet, sample, Area { width: SAMPLE_WIDTH * size, ..place.below(-0.1 * size) });

            let indent = (SAMPLE_WIDTH + 0.5) * size;
            let beside = Area { x: place.x + indent, width: place.width - indent, ..place };
            sheet.heading(beside, size, Lettering::Grey, name);
        }
    }
}

/// Letters differ in width, so this tries fewer and fewer to a line until all the lines fit.
fn wrapped(text: &str, width: f32) -> Vec<String> {
    let most_letters = (2.4 * width) as usize;
    let fit = |lines: &Vec<String>| lines.iter().all(|line| Lettering::Plain.width(line) < width);
    (1..=most_letters).rev().map(|letters| wrap(text, letters)).find(fit).unwrap_or_default()
}
