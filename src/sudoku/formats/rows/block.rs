//! Decides which rows of a block are the grids' own, and which are headers, borders or spacers.
//!
//! Take these ten rows of a CSV, in which a blank is an empty field:
//!
//! ```text
//! 1,2,3,4,5,6,7,8,9     Either this is a header,
//! 4,,,,2,,9,,           (and three more rows)
//! ,,,,,,,,              or this is a spacer.
//! ,5,,1,,6,3,,          (and three more rows)
//! ```
//!
//! Both ways account for every row, so both are proposed, and sudoku's rules choose.

use itertools::Itertools;

use super::choice::{Proposal, choose};
use super::stored::{Kind, Stored};
use super::survey::Survey;
use super::table::{Table, is_sparse};
use crate::job::Progress;
use crate::sudoku::Rules;
use crate::sudoku::formats::cells::{Style, Token};
use crate::sudoku::formats::draft::Draft;
use crate::sudoku::formats::fault::{Cause, Doubt, Fault};
use crate::sudoku::formats::gather::Found;
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::formats::record::Content;
use crate::sudoku::formats::regions::are_regions;
use crate::sudoku::formats::soundness::{FEWEST_GIVENS, Soundness};

/// The fillers that a layout may put between two rows, and between two bands of boxes.
const SPACINGS: [(usize, usize); 6] = [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2), (2, 2)];
/// Real blocks allow a handful of ways. This bounds the work for one that is all headers.
const MOST_WAYS: usize = 32;
/// The same for one that is nearly all fillers.
const MOST_FILLERS_INSIDE: usize = 64;

pub struct Block<'a> {
    pub rows: &'a [Stored],
    pub text: &'a str,
    pub survey: &'a Survey,
    /// A rule stands under the first row, as under the header of a Markdown table.
    pub has_ruled_header: bool,
}

/// The places of one grid's rows.
type Way = Vec<usize>;

impl Block<'_> {
    pub fn read(&self, progress: &Progress, mut emit: impl FnMut(Found)) {
        let can_finish = self.can_finish();
        if !can_finish[0] {
            return emit(Found::new(self.rows[0].line(), Err(self.miscount())));
        }
        // After a doubt, the next grid may have been taken to start at the wrong row.
        let (mut next, mut is_out_of_step) = (0, false);
        while progress.proceed().is_some() {
            let skipped = self.rows[next..].iter().take_while(|row| self.is_optional(row)).count();
            if next + skipped == self.rows.len() && next > 0 {
                return;
            }
            let starts = next..=next + skipped;
            let ways = starts.flat_map(|start| self.ways_from(start)).filter(|way| can_finish[end_of(way)]);
            let ways: Vec<Way> = ways.take(MOST_WAYS).collect();
            let Some(first) = ways.first() else { return };
            match self.choose_among(&ways, is_out_of_step) {
                Ok(Proposal { draft, line, end, .. }) => {
                    emit(Found::new(line, Reading::of(draft, false)));
                    next = end;
                }
                Err(Fault { line, cause }) => {
                    emit(Found::new(line, Err(cause)));
                    (next, is_out_of_step) = (end_of(first), is_out_of_step || ways.len() > 1);
                }
            }
        }
    }

    /// Whether a row may be something other than a grid's row. One of half the width is a date or a count.
    fn is_optional(&self, row: &Stored) -> bool {
        let is_stray = !self.survey.is_trimmed && 2 * usize::from(row.width) <= self.survey.side + 1;
        is_stray || row.is_filler() || row.kind == Kind::Labels
    }

    /// For each place, whether the rows from there on are whole grids and optional rows.
    fn can_finish(&self) -> Vec<bool> {
        let (count, side) = (self.rows.len(), self.survey.side);
        let has_fillers = self.rows.iter().any(|row| row.is_filler());
        let mut can_finish = vec![true; count + 1];
        for at in (0..count).rev() {
            let starts_grid = match has_fillers {
                true => self.ways_from(at).iter().any(|way| can_finish[end_of(way)]),
                false => can_finish.get(at + side) == Some(&true),
            };
            can_finish[at] = starts_grid || self.is_optional(&self.rows[at]) && can_finish[at + 1];
        }
        can_finish
    }

    /// The grids that can start at this row: with evenly spaced fillers between their rows, or with none of the
    /// fillers for a row.
    fn ways_from(&self, start: usize) -> Vec<Way> {
        let side = self.survey.side;
        let band = Rules::of_side(side).box_size().map_or(side, |(rows, _)| rows);
        let is_filler = |at: usize| self.rows.get(at).is_some_and(|row| row.is_filler());
        let spaced = |(between_rows, between_bands): (usize, usize)| -> Option<Way> {
            let place =
                |row: usize| start + row * (1 + between_rows) + row / band * (between_bands - between_rows);
            let fits = place(side - 1) < self.rows.len()
                && (1..side).all(|row| (place(row - 1) + 1..place(row)).all(is_filler));
            fits.then(|| (0..side).map(place).collect())
        };
        let reach = self.rows.len().min(start + side + MOST_FILLERS_INSIDE);
        let solid: Way = (start..reach).filter(|&at| !is_filler(at)).take(side).collect();
        let mut ways: Vec<Way> = SPACINGS.into_iter().filter_map(spaced).dedup().collect();
        if solid.len() == side && solid[0] == start && !ways.contains(&solid) {
            ways.push(solid);
        }
        // Fillers alone are an empty grid only where there is nothing else.
        ways.retain(|way| self.rows.len() == side || !way.iter().all(|&at| is_filler(at)));
        ways
    }

    fn choose_among(&self, ways: &[Way], is_out_of_step: bool) -> Result<Proposal, Fault> {
        let (proposals, faults): (Vec<_>, Vec<_>) =
            ways.iter().map(|way| self.proposals(way)).partition_result();
        let mut proposals: Vec<Proposal> = proposals.into_iter().flatten().collect();
        for proposal in &mut proposals {
            if is_out_of_step {
                proposal.suppose(Doubt::EmptyRows, Soundness::Unique);
            } else if ways.len() > 1 {
                proposal.suppose(Doubt::EmptyRows, Soundness::NoSolution);
            }
        }
        choose(proposals, faults)
    }

    fn proposals(&self, way: &Way) -> Result<Vec<Proposal>, Fault> {
        let (side, rows) = (self.survey.side, way.iter().map(|&at| self.rows[at]).collect_vec());
        let mut table = Table(rows.iter().map(|stored| (stored.line(), stored.row(self.text))).collect());
        if self.survey.is_trimmed {
            for (_, row) in &mut table.0 {
                row.tokens.resize(row.tokens.len().max(self.survey.width).max(side), Token::Empty);
            }
        }
        let (first, last) = (rows[0], rows[side - 1]);
        let has_others = self.rows.len() > side;
        let is_joined = table.0[0].1.style == Style::Joined;
        let mut proposals = table.proposals(end_of(way))?;
        // A doubled row can push an optional one out of the grid.
        let has_optional_end =
            || [self.rows[0], self.rows[self.rows.len() - 1]].iter().any(|row| self.is_optional(row));
        if has_others
            && has_optional_end()
            && proposals.iter().any(|proposal| has_doubled_row(&proposal.draft))
        {
            return Err(Fault { line: first.line(), cause: Cause::Rows { found: side + 1, expected: side } });
        }
        let keeps_filler = rows.iter().any(|row| row.is_filler());
        let ends_in_filler = self.rows[0].is_filler() || self.rows[self.rows.len() - 1].is_filler();
        let has_spare_fillers = (has_others && ends_in_filler) || end_of(way) - way[0] > side;
        let has_filler_at_edge = first.is_filler() || last.is_filler();
        let could_take_other_fillers = (keeps_filler && has_spare_fillers)
            || (has_filler_at_edge && has_others)
            || (first.is_filler() && self.has_ruled_header);
        for proposal in &mut proposals {
            // Joined rows seldom have a header, so there it takes a whole puzzle under the row to suspect one.
            let givens = proposal.draft.cells.iter().filter(|cell| cell.given().is_some()).count();
            let may_be_header = first.kind == Kind::Labels
                && (has_others || !is_joined || givens >= FEWEST_GIVENS + side / 2);
            // Each of these would also be what a grid looks like that has lost a row or a cell.
            if (may_be_header || last.kind == Kind::Labels) && is_sparse(&proposal.draft) {
                proposal.suppose(Doubt::Header, Soundness::Several);
            }
            if could_take_other_fillers {
                proposal.suppose(Doubt::EmptyRows, Soundness::Unique);
            } else if !self.rows.len().is_multiple_of(side) && keeps_filler {
                proposal.suppose(Doubt::EmptyRows, Soundness::Several);
            }
            if self.survey.is_trimmed {
                proposal.suppose(Doubt::ShortRows, Soundness::Unique);
            }
        }
        Ok(proposals)
    }

    /// Why the rows make no whole number of grids.
    fn miscount(&self) -> Cause {
        let Survey { side, width, .. } = *self.survey;
        let is_outside = |row: &&Stored| self.is_optional(row);
        let outside = self.rows.iter().take_while(is_outside).count()
            + self.rows.iter().rev().take_while(is_outside).count();
        let inside = self.rows.len().saturating_sub(outside);
        // The optional rows at either end count as far as they are needed.
        let found = inside.max(self.rows.len().min(side));
        let is_square =
            self.rows.len() == width && self.rows.iter().all(|row| usize::from(row.width) == width);
        if is_square && width != side { Cause::Size(width) } else { Cause::Rows { found, expected: side } }
    }
}

/// In a map of regions, two rows may well be alike.
fn has_doubled_row(draft: &Draft) -> bool {
    let is_doubled = |(above, below): (&[Content], &[Content])| {
        above == below && above.iter().any(|cell| cell.given().is_some())
    };
    draft.cells.chunks(draft.side).tuple_windows().any(is_doubled) && !are_regions(&draft.cells)
}

fn end_of(way: &Way) -> usize {
    way.last().map_or(0, |last| last + 1)
}
