//! What a search for solutions can find.

use serde::{Deserialize, Serialize};

use crate::sudoku::Grid;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Solutions<G = Grid> {
    None,
    One(G),
    Several,
}

/// The result of a search that stops at some number of solutions.
pub struct SolutionCount<G> {
    pub count: u64,
    /// The solution that was found last.
    pub last: Option<G>,
}

impl<G> SolutionCount<G> {
    pub const NOTHING: Self = Self { count: 0, last: None };

    pub fn map<H>(self, convert: impl FnOnce(G) -> H) -> SolutionCount<H> {
        SolutionCount { count: self.count, last: self.last.map(convert) }
    }
}

impl<G> Solutions<G> {
    /// From a search that stopped at two solutions.
    pub(super) fn from_search(found: SolutionCount<G>) -> Self {
        match found {
            SolutionCount { count: 0, .. } => Self::None,
            SolutionCount { count: 1, last: Some(solution) } => Self::One(solution),
            _ => Self::Several,
        }
    }

    pub(in crate::sudoku) fn map<H>(self, convert: impl FnOnce(G) -> H) -> Solutions<H> {
        match self {
            Self::None => Solutions::None,
            Self::One(solution) => Solutions::One(convert(solution)),
            Self::Several => Solutions::Several,
        }
    }
}
