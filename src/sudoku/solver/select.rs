//! Hands a grid to the vector solver if its shape is the classic one, and to the general solver otherwise.

use super::solutions::Solutions;
use super::{classic, general};
use crate::sudoku::{Candidate, ClassicGrid, Grid};

pub fn solve(grid: &Grid) -> Solutions {
    match ClassicGrid::of(grid) {
        Some(grid) => classic::solve(&grid).map(ClassicGrid::to_grid),
        None => Solutions::from_search(general::search(grid, [], 2)),
    }
}

/// Any one solution that uses none of the `forbidden` candidates.
pub fn complete(grid: &Grid, forbidden: impl IntoIterator<Item = Candidate>) -> Option<Grid> {
    match ClassicGrid::of(grid) {
        Some(grid) => classic::complete(&grid, forbidden).map(ClassicGrid::to_grid),
        None => general::search(grid, forbidden, 1).1,
    }
}
