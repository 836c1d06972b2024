//! Takes the lines of a text one by one, and gives each grid its title.

use super::line::{Line, classify};
use super::one_line::Puzzles;
use super::saved_play::SavedPlay;
use crate::job::Progress;
use crate::sudoku::ClassicGrid;
use crate::sudoku::formats::collection::Collection;
use crate::sudoku::formats::gather::{Found, Gather};
use crate::sudoku::formats::notes;
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::formats::rows::Section;

/// A line, with its number from 1 and the place where it starts in the text.
#[derive(Clone, Copy)]
pub struct Numbered<'a> {
    pub number: usize,
    pub start: usize,
    pub line: &'a str,
}

pub fn numbered_lines(text: &str) -> impl Iterator<Item = Numbered<'_>> {
    let start = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    (1..).zip(crate::text::lines(text)).map(move |(number, line)| Numbered {
        number,
        start: start(line),
        line,
    })
}

/// The grids of a text that has only lines of puzzles and rows.
pub fn read_text(text: &str, progress: &Progress) -> Collection {
    let mut lines = Lines::new(text, progress);
    numbered_lines(text).for_each(|line| lines.take(line));
    lines.finish()
}

pub struct Lines<'a> {
    text: &'a str,
    progress: &'a Progress,
    gather: Gather,
    section: Section,
    /// The text above a grid, until that grid takes it as its title.
    heading: Option<&'a str>,
    saved_play: Option<SavedPlay>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, progress: &'a Progress) -> Self {
        Self {
            text,
            progress,
            gather: Gather::default(),
            section: Section::default(),
            heading: None,
            saved_play: None,
        }
    }

    pub fn take(&mut self, Numbered { number, start, line }: Numbered<'a>) {
        // Most lines of a long file are just this.
        if let Some(givens) = ClassicGrid::from_ascii(line.as_bytes()).filter(|_| self.saved_play.is_none()) {
            self.end_section();
            return match self.heading.take().and_then(notes::label) {
                None => self.gather.push_bare_line(number, givens),
                label => self.gather.push_line(Found {
                    line: number,
                    reading: Ok(Reading::Puzzle(givens.into())),
                    label,
                }),
            };
        }
        if let Some(saved_play) = &mut self.saved_play {
            if saved_play.take(line, number, &mut self.gather) {
                return;
            }
            self.saved_play = None;
        }
        match classify(line) {
            Line::Blank => self.section.blank_line(),
            Line::Rule => self.section.rule(),
            Line::Row(row) => self.section.push(&row, start, number),
            Line::Text(_, row) if self.section.expects(&row) => self.section.push(&row, start, number),
            Line::Comment(_) if self.section.is_within_a_grid() => self.section.blank_line(),
            Line::Text(note, _) | Line::Comment(note) => self.note(note),
            Line::Move(code) => {
                self.end_section();
                self.gather.amend(number, |record| super::saved_play::play(record, code));
            }
            Line::Puzzles(Puzzles { grids, label }) => {
                self.end_section();
                let label = label.or(self.heading.take().and_then(notes::label));
                for reading in grids {
                    self.gather.push_line(Found { line: number, reading, label: label.clone() });
                }
            }
        }
    }

    /// Where grids go that are found by other means than lines. They have nothing to do with those before them.
    pub fn gather(&mut self) -> &mut Gather {
        self.end_section();
        self.heading = None;
        self.gather.separate();
        &mut self.gather
    }

    pub fn finish(mut self) -> Collection {
        self.end_section();
        self.gather.finish()
    }

    fn note(&mut self, note: &'a str) {
        self.end_section();
        self.section = Section::default();
        self.saved_play = SavedPlay::opened_by(note);
        let is_about_file = self.gather.is_empty() && self.gather.about.absorb(note);
        if !is_about_file && self.heading.is_none() && notes::is_title(note) {
            self.heading = Some(note);
        }
    }

    #[inline]
    fn end_section(&mut self) {
        if !self.section.is_empty() {
            let title = self.heading.take().and_then(notes::label);
            self.section.finish(self.text, title, &mut self.gather, self.progress);
        }
    }
}
