//! Grids that are laid over a puzzle: its regions, its cages and their sums, or a flag for each cell.

use itertools::Itertools;

use crate::sorting::sorted_set;
use crate::sudoku::formats::cells::Token;
use crate::sudoku::{Cage, Cell};

/// A region may have this many cells too many, and still be known for a damaged region.
const SLACK: usize = 2;

/// Whether the cells look like a layer and not like a puzzle: most are the same as a neighbour, or one or two digits
/// fill them all.
pub fn is_patchwork(tokens: &[Token]) -> bool {
    let (side, labels) = (tokens.len().isqrt(), labels(tokens));
    let patches = patches(&labels);
    let written: Vec<usize> = (0..tokens.len()).filter(|&at| !tokens[at].is_usual_blank()).collect();
    let sizes = patches.iter().counts();
    let in_company = written.iter().filter(|&&at| sizes[&patches[at]] > 1).count();
    let kinds = sorted_set(written.iter().map(|&at| labels[at]).collect()).len();
    written.len() > side && (4 * in_company >= 3 * written.len() || kinds <= 2)
}

/// A number for each cell, the same for all that are written alike.
pub fn labels(tokens: &[Token]) -> Vec<usize> {
    let first_alike = |token| tokens.iter().position(|other| other == token).unwrap_or_default();
    tokens.iter().map(first_alike).collect()
}

/// A label for each cell's region, if this is a map of regions, even a slightly damaged one.
pub fn regions(tokens: &[Token]) -> Option<Vec<usize>> {
    let (side, labels) = (tokens.len().isqrt(), labels(tokens));
    let sizes = labels.iter().counts();
    let is_map =
        sizes.len() == side && sizes.values().all(|&size| size <= side + SLACK) && is_patchwork(tokens);
    is_map.then_some(labels)
}

/// True where there is a 1, if there is nothing else but blanks.
pub fn flags(tokens: &[Token]) -> Option<Vec<bool>> {
    let flag =
        |token: &Token| Some(*token == Token::Figure(1)).filter(|&is_set| is_set || token.is_usual_blank());
    tokens.iter().map(flag).collect()
}

/// The cages of a killer that is given as a grid of labels and a grid of sums. They are believed only if the sums
/// add up to what the digits of the whole grid do.
pub fn killer(labels: &[Token], sums: &[Token]) -> Option<Vec<Cage>> {
    let sum = |token: &Token| if token.is_blank() { Some(0) } else { token.number().map(usize::from) };
    let sums: Vec<usize> =
        sums.iter().map(sum).collect::<Option<_>>().filter(|_| labels.len() == sums.len())?;
    let cages = cages(&patches(&self::labels(labels)), &sums)?;
    let side = labels.len().isqrt();
    (cages.iter().map(|cage| cage.sum).sum::<usize>() == side * side * (side + 1) / 2).then_some(cages)
}

/// A label for each patch of cells that touch and have the same colour.
pub fn patches(colours: &[usize]) -> Vec<usize> {
    connected(colours.len().isqrt(), &|cell, neighbour| colours[cell] == colours[neighbour])
}

/// A label for each cell, the same for all that can reach each other. `is_open` is asked of each cell's place in
/// reading order, with that of its neighbour to the right or below.
pub fn connected(side: usize, is_open: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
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

/// A cage for each label. `sums` has a number for each cell: the cage's sum in one of its cells or in several, and 0
/// in the others. `None` if it does not.
pub fn cages(labels: &[usize], sums: &[usize]) -> Option<Vec<Cage>> {
    let side = labels.len().isqrt();
    let cage = |label: &usize| {
        let places = || labels.iter().positions(|other| other == label);
        let sum = places().map(|at| sums[at]).filter(|&sum| sum > 0).all_equal_value().ok()?;
        Some(Cage { sum, cells: places().map(|at| Cell::at(at / side, at % side)).collect() })
    };
    labels.iter().unique().map(cage).collect()
}

/// Cages from a sum and a list of rows and columns for each. These count from 0 if there is a 0 among them.
pub fn listed_cages(cages: &[(usize, Vec<[usize; 2]>)]) -> Option<Vec<Cage>> {
    let shift = usize::from(cages.iter().flat_map(|(_, cells)| cells).flatten().contains(&0));
    let cell = |place: &[usize; 2]| Cell::try_from(place.map(|number| number.saturating_add(shift))).ok();
    let cage = |(sum, cells): &(usize, Vec<_>)| {
        Some(Cage { sum: *sum, cells: cells.iter().map(cell).collect::<Option<_>>()? })
    };
    cages.iter().map(cage).collect()
}
