//! Grids that belong together: those of one line, one link or one JSON object.

use super::fault::Cause;
use super::reading::Reading;

/// The puzzles among them. A solution is dropped, and regions or a later position join their puzzle.
pub fn fold(mut grids: Vec<Result<Reading, Cause>>) -> Vec<Result<Reading, Cause>> {
    if grids.len() < 2 {
        return grids;
    }
    let regions = grids.iter().position(|grid| grid.as_ref().is_ok_and(Reading::is_regions));
    let regions = regions.and_then(|at| grids.remove(at).ok());
    // Beside a puzzle, even a damaged one, a full grid is its solution.
    let is_full = |grid: &Result<Reading, Cause>| grid.as_ref().is_ok_and(Reading::is_full);
    if !grids.iter().all(is_full) {
        grids.retain(|grid| !is_full(grid));
    }
    grids.dedup();
    if let Some(regions) = regions {
        grids = grids.into_iter().map(|grid| grid?.with_regions(&regions)).collect();
    }
    match &grids[..] {
        [Ok(first), Ok(second)] if second.extends(first) => vec![first.with_position(second)],
        [Ok(first), Ok(second)] if first.extends(second) => vec![second.with_position(first)],
        _ => grids,
    }
}
