//! What the first rows of a block show of its grids: their size, and how they write a blank.

use itertools::Itertools;

use super::stored_row::StoredRow;
use super::strips::Strip;
use crate::sudoku::formats::cells::{Token, commonest, counts_up};

/// Enough rows for the largest grid and its header.
pub const SAMPLE: usize = 18;

pub struct BlockSurvey {
    /// The usual number of tokens in a row.
    pub width: usize,
    pub side: usize,
    /// The rows stop at their last digit, as in a CSV that has lost its last commas.
    pub is_trimmed: bool,
    /// The rows that are neither fillers nor too short to count.
    height: usize,
    sample: Vec<Vec<Token>>,
}

impl BlockSurvey {
    pub fn of(rows: &[StoredRow], is_trimmed: bool) -> Self {
        let has_cells = rows.iter().any(|row| row.strip == Strip::Cells && !row.is_short);
        let telling = rows.iter().filter(|row| !row.is_short && (row.strip == Strip::Cells || !has_cells));
        let sample: Vec<Vec<Token>> = telling.take(SAMPLE).map(|row| row.row().tokens).collect();
        let widths: Vec<usize> = sample.iter().map(Vec::len).collect();
        let width =
            if is_trimmed { widths.into_iter().max() } else { commonest(&widths).map(|(width, _)| width) };
        let height = rows.iter().filter(|row| !row.is_filler() && (is_trimmed || !row.is_short)).count();
        let survey = Self { width: width.unwrap_or(0), side: 9, is_trimmed, height, sample };
        Self { side: survey.find_side(), ..survey }
    }

    fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.sample.iter().flatten()
    }

    /// A grid is 9×9 unless its cells show otherwise, so that a damaged one is reported as such.
    fn find_side(&self) -> usize {
        let (width, height) = (self.width, self.height);
        let past_labels = self.sample.iter().flat_map(|row| row.iter().skip(1));
        let is_large = height > 9 && past_labels.filter(|token| token.is_large_digit()).count() > 1;
        let highest = self.tokens().filter_map(Token::number).max().map_or(0, usize::from);
        let is_whole_nines = height.is_multiple_of(9);
        let first_column = self.sample.iter().take(width.saturating_sub(1)).filter_map(|row| row.first());
        match width {
            12..16 if is_large => 12,
            16.. if is_large => 16,
            12 | 16 if height > 10 && !is_whole_nines && !self.tokens().contains(&Token::Empty) => width,
            9.. => 9,
            // Narrower rows may be those of a 9×9 grid that have lost cells.
            _ if height > width && highest > width => 9,
            _ if is_whole_nines && !height.is_multiple_of(width.max(1)) => 9,
            _ if self.is_trimmed && height > 6 => 9,
            // The first column numbers the rows of a grid that is one narrower.
            5 | 7 if highest < width && counts_up(first_column.clone()) => width - 1,
            _ => width.max(4),
        }
    }

    /// Whether blanks are zeros or signs, and not empty fields.
    pub fn writes_blanks(&self) -> bool {
        self.tokens().filter(|token| matches!(token, Token::Blank(_) | Token::Figure(0))).count() > self.side
    }

    /// Whether a row of only dashes or empty fields may be a row of blanks. It may if the other rows write their
    /// blanks that way, or if a full grid would otherwise lack a row.
    pub fn could_be_row(&self, filler: &[Token]) -> bool {
        let is_lacking = self.height < self.side && !self.tokens().any(Token::is_usual_blank);
        match filler.iter().find(|token| **token != Token::Empty) {
            Some(dash) => {
                let is_as_wide = (self.side..=self.width.max(self.side)).contains(&filler.len());
                is_as_wide && (is_lacking || self.tokens().contains(dash))
            }
            None => is_lacking || self.tokens().contains(&Token::Empty) && !self.writes_blanks(),
        }
    }

    /// Whether a third of its cells repeat their neighbour, as in a map of regions.
    pub fn is_of_patches(&self) -> bool {
        let pairs = self.sample.iter().flat_map(|row| row.windows(2));
        3 * pairs.filter(|pair| pair[0] == pair[1] && !pair[0].is_usual_blank()).count()
            >= self.tokens().count()
    }

    /// Whether each row is a whole 4×4 puzzle.
    pub fn has_a_puzzle_a_row(&self) -> bool {
        let fits = |row: &&Vec<Token>| {
            row.iter().all(|token| matches!(token, Token::Blank(_) | Token::Figure(0..=4)))
        };
        let has_digit = |row: &Vec<Token>| row.iter().any(|token| matches!(token, Token::Figure(1..)));
        self.width == 16
            && 2 * self.sample.iter().filter(fits).count() > self.sample.len()
            && (self.sample.len() < 16 || self.sample.iter().all(has_digit))
    }
}
