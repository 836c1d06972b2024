//! A jigsaw's regions, from a label for each cell.

use itertools::Itertools;

use super::record::Content;
use crate::sudoku::Rules;
use crate::sudoku::shape::{box_labels, numbered_in_reading_order};

/// A region may have this many cells too many, and still be known for a damaged region.
const SLACK: usize = 2;

/// A grid's digits as labels. Regions may count from 0, which has been read as a blank.
pub fn labels_of(cells: &[Content]) -> Vec<usize> {
    cells.iter().map(|cell| cell.given().map_or(0, |digit| digit.get().into())).collect()
}

/// Whether a grid is a map of regions. Unlike a solution, it has many equal neighbours; unlike a puzzle's blanks,
/// no label is far commoner than the others.
pub fn are_regions(cells: &[Content]) -> bool {
    let side = cells.len().isqrt();
    if cells.iter().filter(|cell| cell.given().is_none()).count() > side + SLACK {
        return false;
    }
    let labels = labels_of(cells);
    let beside = labels.chunks(side).flat_map(|row| row.windows(2)).filter(|pair| pair[0] == pair[1]).count();
    let below = labels.iter().zip(&labels[side..]).filter(|(upper, lower)| upper == lower).count();
    // It takes `side` - 1 such pairs to hold each region together. A damaged map has a few less.
    4 * (beside + below) >= 3 * side * (side - 1)
        && labels.iter().counts().values().all(|&count| count <= side + SLACK)
}

/// The `regions` of the rules: numbered from 1, or `None` if the labels draw the usual boxes.
pub fn from_labels(labels: &[usize]) -> Option<Vec<u8>> {
    let side = labels.len().isqrt();
    let regions = numbered_in_reading_order(labels);
    let usual = Rules::of_side(side).box_size().map(|size| numbered_in_reading_order(&box_labels(size)));
    (usual.as_ref() != Some(&regions)).then_some(regions)
}
