//! How well a reading fits sudoku's own rules, which settles what the layout leaves in doubt.

use super::draft::Draft;
use super::record::Record;
use crate::sudoku::{Solutions, solve};

/// No 9×9 puzzle with one solution has fewer.
pub const FEWEST_GIVENS: usize = 17;

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    Clash,
    NoSolution,
    Several,
    Unique,
}

impl Soundness {
    pub fn of(record: &Record) -> Self {
        let givens = record.givens();
        if !givens.clashes().is_empty() {
            return Self::Clash;
        }
        // A wrong reading of a large grid all but always clashes, and solving a sparse one can take long.
        if givens.shape().side() > 9 {
            return Self::Unique;
        }
        match solve(&givens) {
            Solutions::None => Self::NoSolution,
            Solutions::Several => Self::Several,
            Solutions::One(_) => Self::Unique,
        }
    }

    pub fn of_draft(draft: &Draft) -> Self {
        draft.clone().record().map_or(Self::Clash, |record| Self::of(&record))
    }
}

/// Whether a grid under 9×9 can be believed where only a count of cells tells its size. The first 16 cells of a
/// sparse 9×9 puzzle may well hold no digit above 4, but they seldom make a sound or a well filled 4×4 puzzle.
pub fn is_believable_small(record: &Record) -> bool {
    let cells = record.cells();
    let filled = cells.iter().filter(|cell| cell.given().is_some()).count();
    filled == 0
        || 2 * filled >= cells.len()
        || match Soundness::of(record) {
            Soundness::Unique => true,
            Soundness::Several => 3 * filled >= cells.len(),
            Soundness::Clash | Soundness::NoSolution => false,
        }
}
