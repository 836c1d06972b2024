//! The rows between two titles, and how blank lines part them into blocks.

use std::iter::repeat_n;

use itertools::Itertools;

use super::block::{Block, Harvest};
use super::stored_row::StoredRow;
use super::strips::Strip;
use super::survey::SAMPLE;
use crate::job::Progress;
use crate::sudoku::formats::cells::{Row, Style, Token};
use crate::sudoku::formats::fault::{Cause, Doubt};

/// A puzzle with one solution never has more empty rows together than this.
const MOST_EMPTY_ROWS: u8 = 2;
/// Once a section has this many rows, it is read as soon as its current grid ends, so that a long file is not all
/// held as rows.
const LONG: usize = 1000;

#[derive(Default)]
pub struct Section<'a> {
    rows: Vec<StoredRow<'a>>,
    /// The blank lines since the last row.
    blank_lines: u8,
    /// The rows since the last blank line.
    paragraph: usize,
}

impl<'a> Section<'a> {
    pub fn push(&mut self, line: usize, text: &'a str, row: &Row) {
        let rows = StoredRow::of(line, text, row, std::mem::take(&mut self.blank_lines));
        self.paragraph += rows.len();
        self.rows.extend(rows);
    }

    pub fn blank_line(&mut self) {
        (self.blank_lines, self.paragraph) = (self.blank_lines.saturating_add(1), 0);
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn is_long(&self) -> bool {
        self.rows.len() > LONG && self.paragraph >= 9
    }

    /// Whether its first grid still lacks rows. A comment then falls inside that grid, and does not end it.
    pub fn is_within_a_grid(&self) -> bool {
        let side = self.rows.last().map_or(0, |last| last.width.min(9));
        let rows = || self.rows.iter().rev().take(4 * side).filter(|row| !row.is_short);
        let solid = rows().filter(|row| !row.is_filler()).count();
        solid > 0 && solid < side && rows().count() != side
    }

    /// Whether a line that does not look like a row is one all the same, by its place and its width.
    pub fn expects(&self, row: &Row) -> bool {
        let Some(last) = self.rows.last().filter(|last| last.strip == Strip::Cells) else { return false };
        let is_letters =
            |row: &Row| row.tokens.iter().all(|token| token.is_symbol() || *token == Token::Blank('x'));
        let is_damaged_row = last.width > 8
            && last.width.abs_diff(row.tokens.len()) <= 1
            && 2 * row.cell_count() >= row.tokens.len();
        let is_more_labels = || last.width == row.tokens.len() && is_letters(row) && is_letters(&last.row());
        self.paragraph > 0 && self.is_within_a_grid() && (is_damaged_row || is_more_labels())
    }

    pub fn finish(self, progress: &Progress) -> Harvest {
        let mut harvest = Harvest::default();
        if self.is_trimmed() {
            Block::read(&self.with_blank_lines(), true, &mut harvest, progress);
            return harvest;
        }
        let blocks = blocks(&self.rows);
        blocks.iter().for_each(|rows| Block::read(rows, false, &mut harvest, progress));
        // Blank lines may split each grid into bands. If one grid has lost a band, the later ones may have been put
        // together from the wrong bands.
        let is_pieced = blocks.iter().any(|rows| rows.iter().skip(1).any(|row| row.blank_lines_above > 0));
        if is_pieced && harvest.grids.iter().any(|grid| matches!(grid.readings, Err(Cause::Rows { .. }))) {
            harvest.doubt.get_or_insert(Doubt::EmptyRows);
        }
        harvest
    }

    /// Whether it is a CSV in which no row ends in a comma, so that rows stop at their last digit.
    fn is_trimmed(&self) -> bool {
        let sample = &self.rows[..self.rows.len().min(SAMPLE)];
        let long = || sample.iter().filter(|row| row.strip == Strip::Cells && !row.is_short);
        if long().map(|row| row.width).all_equal() || sample.iter().any(StoredRow::is_filler) {
            return false;
        }
        let rows: Vec<Row> = long().map(StoredRow::row).collect();
        let is_cut = |row: &Row| {
            row.style == Style::Delimited
                && row.tokens.last() != Some(&Token::Empty)
                && !row.tokens.iter().any(|token| matches!(token, Token::Blank(_) | Token::Figure(0)))
        };
        rows.iter().all(is_cut) && rows.iter().any(|row| row.tokens.contains(&Token::Empty))
    }

    /// In a trimmed CSV, an empty row has become a blank line.
    fn with_blank_lines(&self) -> Vec<StoredRow<'a>> {
        let blanks =
            |row: &StoredRow<'a>, count: u8| repeat_n(row.blank_line(), count.min(MOST_EMPTY_ROWS).into());
        let mut rows = Vec::new();
        for row in &self.rows {
            rows.extend(blanks(row, row.blank_lines_above));
            rows.push(*row);
        }
        rows.extend(self.rows.last().into_iter().flat_map(|last| blanks(last, self.blank_lines)));
        rows
    }
}

/// Splits the rows at blank lines. A paragraph stays with the one above if together they are still no more than one
/// grid, as when a blank line follows every third row.
fn blocks<'r, 'a>(rows: &'r [StoredRow<'a>]) -> Vec<&'r [StoredRow<'a>]> {
    let width =
        |rows: &[StoredRow]| rows.iter().filter(|row| row.strip == Strip::Cells).map(|row| row.width).max();
    let fits = |open: &[StoredRow], paragraph: &[StoredRow]| {
        let (Some(above), Some(below)) = (width(open), width(paragraph)) else { return open.len() < SAMPLE };
        let side = if (9..12).contains(&above) { 9 } else { above };
        let is_row = |row: &&StoredRow| {
            row.strip == Strip::Cells && !row.is_short || row.is_filler() && row.width == above
        };
        2 * above.min(below) > above.max(below) && open.iter().chain(paragraph).filter(is_row).count() <= side
    };
    let mut blocks = Vec::new();
    let (mut start, mut end) = (0, 0);
    for paragraph in rows.chunk_by(|_, below| below.blank_lines_above == 0) {
        if end > start && !fits(&rows[start..end], paragraph) {
            blocks.push(&rows[start..end]);
            start = end;
        }
        end += paragraph.len();
    }
    blocks.push(&rows[start..end]);
    blocks
}
