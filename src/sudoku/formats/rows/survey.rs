//! What the first rows of a block show of its grids: their size, and how they write a blank.

use itertools::Itertools;

use super::stored::{Kind, Stored};
use crate::sudoku::formats::cells::{Row, Style, Token, counts_up};

/// Enough rows for the largest grid and its header.
const SAMPLE: usize = 18;

pub struct Survey {
    /// The commonest number of tokens in a row.
    pub width: usize,
    pub side: usize,
    /// A CSV in which no row ends in a comma, so that rows stop at their last digit.
    pub is_trimmed: bool,
    rows: Vec<Row>,
}

impl Survey {
    pub fn of(stored: &[Stored], text: &str) -> Self {
        let sample = |is_wanted: fn(&&Stored) -> bool| -> Vec<Row> {
            stored.iter().filter(is_wanted).take(SAMPLE).map(|row| row.row(text)).collect()
        };
        let mut rows = sample(|row| row.kind == Kind::Solid);
        if rows.is_empty() {
            rows = sample(|row| row.kind != Kind::Short);
        }
        let widths = || rows.iter().map(|row| row.tokens.len());
        let is_cut = |row: &Row| {
            let is_cell = |token: &Token| !matches!(token, Token::Blank(_) | Token::Figure(0));
            row.style == Style::Delimited
                && row.tokens.last() != Some(&Token::Empty)
                && row.tokens.iter().all(is_cell)
        };
        let is_trimmed = rows.iter().all(is_cut)
            && rows.iter().any(|row| row.tokens.contains(&Token::Empty))
            && !widths().all_equal()
            && !stored.iter().take(SAMPLE).any(|row| row.kind == Kind::Filler);
        let commonest = || {
            let counts = widths().counts();
            counts.keys().copied().max_by_key(|&width| (counts[&width], width == 9, width))
        };
        let width = if is_trimmed { widths().max() } else { commonest() };
        let mut survey = Self { width: width.unwrap_or(0), side: 9, is_trimmed, rows };
        survey.side = survey.find_side(stored.iter().filter(|row| !row.is_filler()).count());
        survey
    }

    /// A grid is 9×9 unless its cells show otherwise, so that a damaged one is reported as such.
    fn find_side(&self, height: usize) -> usize {
        let tokens = || self.rows.iter().flat_map(|row| &row.tokens);
        let is_large = |row: &&Row| {
            row.tokens.iter().skip(1).any(|token| token.is_large_digit() && *token != Token::Letter('e'))
        };
        let is_filled = || !tokens().contains(&Token::Empty);
        let has_large_digits = || self.rows.iter().filter(is_large).count() > 1;
        let has_digit_past_width = || tokens().any(|token| token.number() > Some(self.width as u8));
        let is_whole_nines = height.is_multiple_of(9);
        match self.width {
            12..16 if height > 9 && has_large_digits() => 12,
            16.. if height > 9 && has_large_digits() => 16,
            12 | 16 if height > 10 && !is_whole_nines && is_filled() => self.width,
            9.. => 9,
            // Narrower rows may be those of a 9×9 grid that have lost cells.
            _ if height > self.width && has_digit_past_width() => 9,
            _ if is_whole_nines && !height.is_multiple_of(self.width.max(1)) => 9,
            _ if self.is_trimmed && height > 6 => 9,
            5 | 7 if self.starts_with_labels() => self.width - 1,
            width => width.max(4),
        }
    }

    /// Whether the first column numbers the rows of a grid that is one narrower.
    fn starts_with_labels(&self) -> bool {
        let mut tokens = self.rows.iter().flat_map(|row| &row.tokens);
        let first_column = self.rows.iter().take(self.width - 1).filter_map(|row| row.tokens.first());
        tokens.all(|token| token.number() != Some(self.width as u8)) && counts_up(first_column)
    }

    /// Whether each row is a whole 4×4 puzzle.
    pub fn has_a_puzzle_a_row(&self) -> bool {
        let fits = |token: &Token| matches!(token, Token::Blank(_) | Token::Figure(0..=4));
        let has_digit = |row: &Row| row.tokens.iter().any(|token| matches!(token, Token::Figure(1..)));
        self.width == 16
            && 2 * self.rows.iter().filter(|row| row.tokens.iter().all(fits)).count() > self.rows.len()
            && (self.rows.len() < 16 || self.rows.iter().all(has_digit))
    }

    /// A filler can be a row only if it is spelt as the other rows' blanks are.
    pub fn could_be_row(&self, filler: &Row) -> bool {
        let tokens = || self.rows.iter().flat_map(|row| &row.tokens);
        let has_no_blanks = !tokens().any(|token| token.is_blank() || *token == Token::Figure(0));
        match filler.tokens.iter().find(|token| **token != Token::Empty) {
            Some(blank) => {
                (self.side..=self.width.max(self.side)).contains(&filler.tokens.len())
                    && (has_no_blanks || tokens().contains(blank))
            }
            None => {
                !tokens().any(|token| matches!(token, Token::Blank(_)))
                    && tokens().filter(|token| **token == Token::Figure(0)).count() <= self.side
            }
        }
    }
}
