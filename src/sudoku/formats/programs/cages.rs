//! Makes groups of cells from walls or labels, and cages from those groups.

use itertools::Itertools;

use crate::sudoku::{Cage, Cell};

/// A label for each cell, the same for all that can reach each other. `is_open` is asked of each cell's place in
/// reading order, with that of its neighbour to the right or below.
pub fn connected(side: usize, is_open: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..side * side).collect();
    for cell in 0..side * side {
        let right = (cell % side + 1 < side).then_some(cell + 1);
        let below = (cell / side + 1 < side).then_some(cell + side);
        for neighbour in right.into_iter().chain(below).filter(|&neighbour| is_open(cell, neighbour)) {
            let (kept, merged) = (labels[cell], labels[neighbour]);
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        }
    }
    labels
}

/// A cage for each label. `sums` has a number for each cell: the cage's sum in exactly one of its cells, and 0 in
/// the others. `None` if it does not.
pub fn with_sums(labels: &[usize], sums: &[usize]) -> Option<Vec<Cage>> {
    let side = labels.len().isqrt();
    let cage = |label: &usize| {
        let places = || labels.iter().positions(|other| other == label);
        let sum = places().map(|at| sums[at]).filter(|&sum| sum > 0).exactly_one().ok()?;
        Some(Cage { sum, cells: places().map(|at| Cell::at(at / side, at % side)).collect() })
    };
    labels.iter().unique().map(cage).collect()
}
