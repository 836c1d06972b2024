//! Hands a grid to the vector solver if its shape is the classic one, and to the general solver otherwise.
//!
//! The vector solver always answers at once. The general one can take long on a sparse 16×16 or a loose
//! killer, so the screen calls the `try_` forms, which give `None` when their effort is spent.

use super::classic;
use super::general::{Constraints, Deductions, Effort, Guesser};
use super::solutions::{SolutionCount, Solutions};
use crate::job::to_the_end;
use crate::sudoku::{Candidate, ClassicGrid, Grid};

pub fn solve(grid: &Grid) -> Solutions {
    to_the_end(|progress| try_solve(grid, Effort::UntilCancelled(progress)))
}

pub fn try_solve(grid: &Grid, effort: Effort) -> Option<Solutions> {
    match ClassicGrid::of(grid) {
        Some(grid) => Some(classic::solve(&grid).map(ClassicGrid::to_grid)),
        None => search(grid, &[], 2, effort).map(Solutions::from_search),
    }
}

/// Any one solution that uses none of the `forbidden` candidates.
pub fn complete(grid: &Grid, forbidden: impl IntoIterator<Item = Candidate>) -> Option<Grid> {
    to_the_end(|progress| try_complete(grid, forbidden, Effort::UntilCancelled(progress)))
}

pub fn try_complete(
    grid: &Grid,
    forbidden: impl IntoIterator<Item = Candidate>,
    effort: Effort,
) -> Option<Option<Grid>> {
    match ClassicGrid::of(grid) {
        Some(grid) => Some(classic::complete(&grid, forbidden).map(ClassicGrid::to_grid)),
        None => search(grid, &Vec::from_iter(forbidden), 1, effort).map(|found| found.last),
    }
}

/// The number of solutions, up to the limit.
pub fn count_solutions(grid: &Grid, limit: u64) -> u64 {
    match ClassicGrid::of(grid) {
        Some(grid) => classic::count_solutions(&grid, limit),
        None => to_the_end(|progress| search(grid, &[], limit, Effort::UntilCancelled(progress))).count,
    }
}

/// The general solver, with dice that are always the same.
pub(super) fn search(
    grid: &Grid,
    forbidden: &[Candidate],
    limit: u64,
    effort: Effort,
) -> Option<SolutionCount<Grid>> {
    let constraints = Constraints::new(grid.shape(), Deductions::Full);
    Guesser::new(&constraints, effort, &mut crate::seeded(0)).run(grid, forbidden, limit)
}
