//! Decides which columns of a grid's rows are its cells, and which are labels or margins.

use itertools::Itertools;

use super::choice::Proposal;
use crate::sudoku::Rules;
use crate::sudoku::formats::cells::{Row, Style, Token, counts_up};
use crate::sudoku::formats::draft::Draft;
use crate::sudoku::formats::fault::{Cause, Doubt, Fault};
use crate::sudoku::formats::soundness::Soundness;

/// Exactly as many rows as the grid has, each with its line number.
pub struct Table(pub Vec<(usize, Row)>);

impl Table {
    /// Each way to pick the grid's columns that accounts for all the others. `end` goes into the proposals.
    pub fn proposals(mut self, end: usize) -> Result<Vec<Proposal>, Fault> {
        self.drop_stray_delimiters();
        let (side, width) = (self.0.len(), self.even_width()?);
        let mut choices = self.choices(width);
        if choices.is_empty() {
            return Err(Fault { line: self.0[0].0, cause: Cause::Cells { found: width, expected: side } });
        }
        // Where blanks are written, an empty column is no part of the grid.
        if self.writes_blanks() && choices.iter().any(|columns| !columns.iter().any(|&at| self.is_empty(at)))
        {
            choices.retain(|columns| !columns.iter().any(|&at| self.is_empty(at)));
        }
        let (proposals, faults): (Vec<_>, Vec<_>) =
            choices.iter().map(|columns| self.proposal(columns, width, end)).partition_result();
        match faults.into_iter().next() {
            Some(fault) if proposals.is_empty() => Err(fault),
            _ => Ok(proposals),
        }
    }

    fn column(&self, at: usize) -> impl Iterator<Item = &Token> {
        self.0.iter().map(move |(_, row)| &row.tokens[at])
    }

    fn is_empty(&self, column: usize) -> bool {
        self.column(column).all(|token| *token == Token::Empty)
    }

    /// `1` to `9`, `A` to `I`, or words such as `R1`.
    fn is_labels(&self, column: usize) -> bool {
        let is_word = |token: &&Token| match token {
            Token::Word(word) => {
                !token.is_blank() && token.number().is_none() && (token.marks().is_none() || word.len() == 3)
            }
            _ => false,
        };
        counts_up(self.column(column)) || self.column(column).filter(is_word).count() + 1 >= self.0.len()
    }

    fn writes_blanks(&self) -> bool {
        let tokens = self.0.iter().flat_map(|(_, row)| &row.tokens);
        tokens.filter(|token| matches!(token, Token::Blank(_) | Token::Figure(0))).count() > self.0.len()
    }

    /// The rows of an array end in a comma, but for the last.
    fn drop_stray_delimiters(&mut self) {
        let side = self.0.len();
        if self.0.iter().all(|(_, row)| !row.tokens.iter().take(side).contains(&Token::Empty)) {
            for (_, row) in &mut self.0 {
                while row.tokens.last() == Some(&Token::Empty) {
                    row.tokens.pop();
                }
            }
        }
    }

    fn even_width(&self) -> Result<usize, Fault> {
        let side = self.0.len();
        let width = |(_, row): &(usize, Row)| row.tokens.len();
        let rows_of = |found: usize| self.0.iter().filter(|row| width(row) == found).count();
        let usual =
            self.0.iter().map(width).max_by_key(|&found| (rows_of(found), found == side)).unwrap_or(side);
        match self.0.iter().find(|row| width(row) != usual) {
            None => Ok(usual),
            Some(odd) if usual >= side && width(odd) != side => {
                Err(Fault { line: odd.0, cause: Cause::Cells { found: width(odd), expected: usual } })
            }
            Some(odd) => {
                let odd = self.0.iter().find(|row| width(row) != side).unwrap_or(odd);
                Err(Fault { line: odd.0, cause: Cause::Cells { found: width(odd), expected: side } })
            }
        }
    }

    /// The grid's columns stand together, or with one empty column between boxes.
    fn choices(&self, width: usize) -> Vec<Vec<usize>> {
        let side = self.0.len();
        if width == side {
            return vec![(0..side).collect()];
        }
        let across = Rules::of_side(side).box_size().map_or(side, |(_, columns)| columns);
        let accounts_for_the_rest = |columns: &Vec<usize>| {
            let (first, last) = (columns[0], columns[side - 1]);
            // A margin is empty, but for one column of labels at most.
            let is_margin = |margin: std::ops::Range<usize>| {
                let written = margin.filter(|&at| !self.is_empty(at)).at_most_one();
                written.is_ok_and(|labels| labels.is_none_or(|at| self.is_labels(at)))
            };
            last < width
                && is_margin(0..first)
                && is_margin(last + 1..width)
                && (first..last).all(|at| columns.contains(&at) || self.is_empty(at))
        };
        (0..width)
            .cartesian_product([0, 1])
            .map(|(first, spacers)| (0..side).map(|at| first + at + spacers * (at / across)).collect())
            .filter(accounts_for_the_rest)
            .collect()
    }

    fn proposal(&self, columns: &[usize], width: usize, end: usize) -> Result<Proposal, Fault> {
        let (side, (line, first_row)) = (columns.len(), &self.0[0]);
        let tokens: Vec<Token> =
            self.0.iter().flat_map(|(_, row)| columns.iter().map(|&at| row.tokens[at].clone())).collect();
        let draft = Draft::of(&tokens, side)
            .map_err(|(place, cause)| Fault { line: self.0[place / side].0, cause })?;
        let mut proposal =
            Proposal { draft, line: *line, end, needs: Soundness::Clash, doubt: Doubt::Columns };
        let (first, last) = (columns[0], columns[side - 1]);
        // An empty column at the edge may be a margin that stands in for a lost column.
        let has_margins = (0..width).any(|at| !columns.contains(&at) && self.is_empty(at));
        if has_margins && (self.is_empty(first) || self.is_empty(last)) {
            proposal.suppose(Doubt::Columns, Soundness::Unique);
        }
        if first_row.style != Style::Joined && counts_up(self.column(first)) && is_sparse(&proposal.draft) {
            proposal.suppose(Doubt::Columns, Soundness::Several);
        }
        Ok(proposal)
    }
}

/// Whether it is a puzzle, and not someone's nearly full grid, which may well hold a mistake. In a puzzle that has no
/// solution, a row or a column of 1 to 9 is likelier to be labels than digits.
pub fn is_sparse(draft: &Draft) -> bool {
    draft.side == 9
        && 3 * draft.cells.iter().filter(|cell| cell.given().is_some()).count() < 2 * draft.cells.len()
}
