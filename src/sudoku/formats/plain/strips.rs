//! Tells a grid's own rows from the headers, borders and spacers around them, and does the same for its columns.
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
//! Leaving out the first row makes a grid, and so does leaving out the empty one. Both ways are offered, and the one
//! that gives a proper puzzle is read. A *strip* is a row or a column.

use crate::sudoku::formats::cells::{Row, Token, counts_up};

/// The fillers that a layout may put between two rows, and between two bands of boxes.
const SPACINGS: [(usize, usize); 6] = [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2), (2, 2)];
/// Real blocks allow a handful of ways. This bounds the work for one that is all headers.
const MOST_WAYS: usize = 12;
/// The same for one that is nearly all fillers.
const MOST_FILLERS_INSIDE: usize = 64;

/// What a row or a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strip {
    /// It can only be part of a grid.
    Cells,
    /// Numbers or letters in order. They label the others, or are cells that happen to be so.
    Labels,
    /// Only dashes or empty fields: a border, a spacer, or blanks.
    Filler,
}

impl Strip {
    pub fn of_row(row: &Row) -> Self {
        match row {
            _ if row.is_filler() => Self::Filler,
            _ if row.is_labels() => Self::Labels,
            _ => Self::Cells,
        }
    }

    pub fn of_column(column: &[&Token]) -> Self {
        // `R1`, or what stood beside a grid that was copied from a screen.
        let is_word = |token: &&&Token| match token {
            Token::Word(word) => {
                !token.is_blank() && !token.is_symbol() && (!token.is_cell() || word.len() == 3)
            }
            _ => false,
        };
        if column.iter().all(|token| **token == Token::Empty) {
            Self::Filler
        } else if counts_up(column.iter().copied())
            || column.iter().filter(is_word).count() + 1 >= column.len()
        {
            Self::Labels
        } else {
            Self::Cells
        }
    }
}

/// The places of one grid's rows, or of its columns.
pub type Way = Vec<usize>;

pub struct Strips {
    strips: Vec<Strip>,
    /// How many of them are fillers.
    fillers: usize,
    side: usize,
    /// The strips that a box spans.
    band: usize,
    /// For each place, whether the strips from there on are all accounted for by more grids, if more may follow.
    can_finish: Vec<bool>,
}

impl Strips {
    /// For grids that may stand one under the other.
    pub fn of_several_grids(strips: Vec<Strip>, side: usize, band: usize) -> Self {
        let mut axis = Self::of_one_grid(strips, side, band);
        for at in (0..axis.strips.len()).rev() {
            let starts_grid = axis.ways_from(at).iter().any(|way| axis.can_finish[end_of(way)]);
            axis.can_finish[at] = starts_grid || axis.strips[at] != Strip::Cells && axis.can_finish[at + 1];
        }
        axis
    }

    pub fn of_one_grid(strips: Vec<Strip>, side: usize, band: usize) -> Self {
        let past_cells = strips.iter().rposition(|&strip| strip == Strip::Cells).map_or(0, |last| last + 1);
        let can_finish = (0..=strips.len()).map(|at| at >= past_cells).collect();
        let fillers = strips.iter().filter(|&&strip| strip == Strip::Filler).count();
        Self { strips, fillers, side, band, can_finish }
    }

    /// The ways in which the first grid from this place on can lie, so that every strip is accounted for.
    pub fn ways(&self, from: usize) -> Vec<Way> {
        let optional = self.strips[from..].iter().take_while(|&&strip| strip != Strip::Cells).count();
        let ways = (from..=from + optional).flat_map(|start| self.ways_from(start));
        ways.filter(|way| self.can_finish[end_of(way)]).take(MOST_WAYS).collect()
    }

    pub fn has_cells_from(&self, from: usize) -> bool {
        self.strips[from..].contains(&Strip::Cells)
    }

    /// Whether some strips belong to no grid.
    pub fn has_spare_strips(&self) -> bool {
        !self.strips.len().is_multiple_of(self.side)
    }

    /// Whether some fillers are taken for blanks, and others left out as spacing.
    pub fn tells_fillers_apart(&self, way: &Way) -> bool {
        let kept = way.iter().filter(|&&at| self.strips[at] == Strip::Filler).count();
        kept > 0 && self.has_spare_strips() && kept < self.fillers
    }

    /// A filler at the edge may stand in for a row that was lost, and labels there may be only labels.
    pub fn ends_in(&self, way: &Way, strip: Strip) -> bool {
        self.strips[way[0]] == strip || self.strips[way[self.side - 1]] == strip
    }

    /// The ways in which a grid can start at this strip. Either fillers stand between its strips at regular places,
    /// or every filler is left out.
    fn ways_from(&self, start: usize) -> Vec<Way> {
        let (side, count) = (self.side, self.strips.len());
        let is_filler = |at: usize| self.strips[at] == Strip::Filler;
        let solid = (start..count.min(start + side + MOST_FILLERS_INSIDE)).filter(|&at| !is_filler(at));
        let mut ways: Vec<Way> = Vec::new();
        for (between_strips, between_bands) in SPACINGS {
            let place = |n: usize| {
                start + n * (1 + between_strips) + n / self.band * (between_bands - between_strips)
            };
            if place(side - 1) < count && (1..side).all(|n| (place(n - 1) + 1..place(n)).all(is_filler)) {
                ways.push((0..side).map(place).collect());
            }
        }
        ways.dedup();
        let solid: Way = solid.take(side).collect();
        if solid.len() == side && solid[0] == start && !ways.contains(&solid) {
            ways.push(solid);
        }
        // A grid that is half fillers or more is believed only if the block has no other strip.
        ways.retain(|way| count == side || 2 * way.iter().filter(|&&at| is_filler(at)).count() < side);
        ways
    }
}

pub fn end_of(way: &Way) -> usize {
    way.last().map_or(0, |last| last + 1)
}
