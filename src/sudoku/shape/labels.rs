//! Regions written as a label for each cell, in reading order.

use itertools::Itertools;

/// The labels, from 0, of a grid whose boxes have so many rows and columns. A 4×4 grid has:
///
/// ```text
/// 0 0 1 1
/// 0 0 1 1
/// 2 2 3 3
/// 2 2 3 3
/// ```
pub fn box_labels((rows, columns): (usize, usize)) -> Vec<usize> {
    let side = rows * columns;
    let boxes_across = side / columns;
    let cells = (0..side).cartesian_product(0..side);
    cells.map(|(row, column)| row / rows * boxes_across + column / columns).collect()
}

/// The same regions, numbered from 1 in the order in which they first appear: `7 7 0 4` becomes `1 1 2 3`.
///
/// A hint names a region by its number, which a player finds by counting from the top left.
pub fn numbered_in_reading_order(labels: &[usize]) -> Vec<u8> {
    let in_order = labels.iter().unique().collect_vec();
    let number = |label| 1 + in_order.iter().take_while(|&&earlier| earlier != label).count();
    labels.iter().map(|label| u8::try_from(number(label)).unwrap_or(u8::MAX)).collect()
}
