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

impl<G> Solutions<G> {
    /// From a search that stopped at two solutions: their count, and the last one.
    pub(super) fn from_search((count, last): (u64, Option<G>)) -> Self {
        match (count, last) {
            (1, Some(solution)) => Self::One(solution),
            (0, _) => Self::None,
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
