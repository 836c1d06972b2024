//! Whether the cells of a unit can all take different digits.

use crate::sudoku::{Digit, Digits, MAX_SIDE};

/// The cell that has taken each digit.
type Owners = [Option<usize>; MAX_SIDE];

/// This is bipartite matching: each cell in turn takes a digit that is free, or whose owner can move to another.
pub fn can_fill(cells: impl Iterator<Item = Digits>) -> bool {
    let (cells, mut owners): (Vec<Digits>, Owners) = (cells.collect(), [None; MAX_SIDE]);
    (0..cells.len()).all(|cell| assign(cell, &cells, &mut owners, &mut Digits::default()))
}

fn assign(cell: usize, cells: &[Digits], owners: &mut Owners, tried: &mut Digits) -> bool {
    cells[cell].into_iter().any(|digit: Digit| {
        let is_fresh = !std::mem::replace(tried, *tried | digit).contains(digit);
        let is_free =
            is_fresh && owners[digit.index()].is_none_or(|owner| assign(owner, cells, owners, tried));
        if is_free {
            owners[digit.index()] = Some(cell);
        }
        is_free
    })
}
