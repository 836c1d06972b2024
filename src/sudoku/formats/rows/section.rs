//! The rows between two titles, and how blank lines part them into blocks.

use std::borrow::Cow;
use std::iter::repeat_n;

use super::block::Block;
use super::stored::{Kind, Stored};
use super::survey::Survey;
use crate::job::Progress;
use crate::sudoku::formats::cells::{Row, Token};
use crate::sudoku::formats::gather::{Found, Gather};
use crate::sudoku::formats::reading::Reading;

/// A lone line of fewer cells is an id or a year, and not a damaged grid.
const NARROWEST_LONE_ROW: usize = 8;
/// No puzzle with one solution has more empty rows than this one after the other.
const MOST_EMPTY_ROWS: u8 = 2;

#[derive(Default)]
pub struct Section {
    rows: Vec<Stored>,
    /// The blank lines since the last row.
    blank_lines: u8,
    /// The rows since the last blank line.
    paragraph: usize,
    has_ruled_header: bool,
}

impl Section {
    /// `start` is where the row's line starts in the text.
    pub fn push(&mut self, row: &Row, start: usize, line: usize) {
        let rows = Stored::of(row, start, line, std::mem::take(&mut self.blank_lines));
        self.paragraph += rows.len();
        self.rows.extend(rows);
    }

    pub fn blank_line(&mut self) {
        (self.blank_lines, self.paragraph) = (self.blank_lines.saturating_add(1), 0);
    }

    pub fn rule(&mut self) {
        self.has_ruled_header |= self.rows.len() == 1;
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether its first grid still lacks rows. A comment then falls inside that grid, and does not end it.
    pub fn is_within_a_grid(&self) -> bool {
        let side = self.rows.last().map_or(0, |last| usize::from(last.width).min(9));
        let rows = self.rows.iter().rev().take(4 * side).filter(|row| row.kind != Kind::Short);
        let (all, solid) =
            rows.fold((0, 0), |(all, solid), row| (all + 1, solid + usize::from(!row.is_filler())));
        solid > 0 && solid < side && all != side
    }

    /// Whether a line that does not look like a row is one all the same, by its place and its width.
    pub fn expects(&self, row: &Row) -> bool {
        let cells = row.tokens.iter().filter(|token| token.is_cell()).count();
        self.paragraph > 0
            && self.is_within_a_grid()
            && self.rows.last().is_some_and(|last| {
                last.kind == Kind::Solid
                    && last.width > 8
                    && usize::from(last.width).abs_diff(row.tokens.len()) <= 1
            })
            && 2 * cells >= row.tokens.len()
            && !row.tokens.iter().all(|token| matches!(token, Token::Letter(_) | Token::Word(_)))
    }

    /// Hands over its grids, the first with this title, and starts afresh.
    pub fn finish(
        &mut self,
        text: &str,
        mut title: Option<Box<str>>,
        gather: &mut Gather,
        progress: &Progress,
    ) {
        let Self { rows, blank_lines, has_ruled_header, .. } = std::mem::take(self);
        let mut emit = |found: Found, is_block: bool| {
            let found = Found { label: title.take(), ..found };
            if is_block { gather.push_block(found) } else { gather.push_line(found) }
        };
        let mut read = |rows: &[Stored], survey: &Survey, is_alone: bool| {
            if survey.has_a_puzzle_a_row() {
                let puzzle = |row: &Stored| Reading::of_run(&row.row(text).tokens);
                return rows.iter().for_each(|row| emit(Found::new(row.line(), puzzle(row)), false));
            }
            let rows = without_borders(rows, text, survey);
            if holds_a_grid(&rows, is_alone) {
                Block { rows: &rows, text, survey, has_ruled_header }
                    .read(progress, |found| emit(found, true));
            }
        };
        let survey = Survey::of(&rows, text);
        if survey.is_trimmed {
            return read(&with_blank_lines(&rows, blank_lines), &survey, true);
        }
        for run in rows.split(|row| row.kind == Kind::Short) {
            for block in blocks(run).into_iter().take_while(|_| progress.proceed().is_some()) {
                match block.len() == rows.len() {
                    true => read(block, &survey, true),
                    false => read(block, &Survey::of(block, text), false),
                }
            }
        }
    }
}

fn holds_a_grid(rows: &[Stored], is_alone: bool) -> bool {
    match rows {
        [] => false,
        [lone] if lone.kind == Kind::Labels || usize::from(lone.width) < NARROWEST_LONE_ROW => false,
        _ if rows.iter().all(|row| row.is_filler()) => is_alone && rows.len() == 9,
        _ => true,
    }
}

/// Without the fillers that cannot be rows.
fn without_borders<'a>(rows: &'a [Stored], text: &str, survey: &Survey) -> Cow<'a, [Stored]> {
    let is_border = |row: &Stored| row.kind == Kind::Filler && !survey.could_be_row(&row.row(text));
    match rows.iter().any(is_border) {
        true => rows.iter().copied().filter(|row| !is_border(row)).collect(),
        false => rows.into(),
    }
}

/// In a CSV whose trailing commas were trimmed, an empty row has become a blank line.
fn with_blank_lines(rows: &[Stored], blank_lines_below: u8) -> Vec<Stored> {
    let blanks = |row: &Stored, count: u8| repeat_n(row.blank_line(), count.min(MOST_EMPTY_ROWS).into());
    let below = rows.last().into_iter().flat_map(|last| blanks(last, blank_lines_below));
    rows.iter().flat_map(|row| blanks(row, row.blank_lines_above).chain([*row])).chain(below).collect()
}

/// A paragraph that has rows enough for a grid is a block. Shorter ones are pieces, such as the bands of a grid.
fn blocks(rows: &[Stored]) -> Vec<&[Stored]> {
    let mut blocks = Vec::new();
    // The pieces from `start` to `end` wait to be a block; the longest of them has `longest` rows.
    let (mut start, mut end, mut longest) = (0, 0, 0);
    for paragraph in rows.chunk_by(|_, below| below.blank_lines_above == 0) {
        let solid = || paragraph.iter().filter(|row| !row.is_filler());
        let width = solid().map(|row| usize::from(row.width)).max().unwrap_or(9);
        let side = if (9..12).contains(&width) { 9 } else { width.min(12) };
        let height = if solid().count() > 4 { paragraph.len() } else { solid().count() };
        let is_whole = height >= side.min(9) && (side != 9 || solid().count() > 4);
        // Two pieces that each have most of a grid's rows are two damaged grids.
        let is_large = 2 * height > side + 1;
        let is_unlike = rows[start..end].last().is_some_and(|last| {
            !last.is_filler() && 2 * usize::from(last.width).min(width) <= usize::from(last.width).max(width)
        });
        if is_whole || is_unlike || is_large && 2 * longest > side + 1 {
            blocks.extend(at_widest_gaps(&rows[start..end]));
            (start, longest) = (end, 0);
        }
        (end, longest) = (end + paragraph.len(), longest.max(height));
        if is_whole {
            blocks.push(paragraph);
            (start, longest) = (end, 0);
        }
    }
    blocks.extend(at_widest_gaps(&rows[start..end]));
    blocks
}

/// Where one blank line parts bands and two part grids, a damaged grid need not spoil its neighbours.
fn at_widest_gaps(pieces: &[Stored]) -> Vec<&[Stored]> {
    let gaps = || pieces.iter().skip(1).map(|row| row.blank_lines_above).filter(|&gap| gap > 0);
    let narrowest = gaps().min().unwrap_or(0);
    let parts: Vec<_> = pieces.chunk_by(|_, below| below.blank_lines_above <= narrowest).collect();
    let is_most_of_a_grid = |part: &&[Stored]| part.len() + 1 >= usize::from(part[0].width).min(9);
    if parts.iter().all(is_most_of_a_grid) { parts } else { vec![pieces] }
}
