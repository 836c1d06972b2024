//! Whether the cells of a unit can all take different digits.

use crate::sudoku::{Digits, MAX_SIDE};

/// The cell that has taken each digit.
type Owners = [Option<usize>; MAX_SIDE];

/// This is bipartite matching: each cell in turn takes a digit that is free, or whose owner can move to another.
pub fn can_fill(cells: impl Iterator<Item = Digits>) -> bool {
    let (cells, mut owners): (Vec<Digits>, Owners) = (cells.collect(), [None; MAX_SIDE]);
    (0..cells.len()).all(|cell| assign(cell, &cells, &mut owners, &mut Digits::default()))
}

fn assign(cell: usize, cells: &[Digits], owners: &mut Owners, tried: &mut Digits) -> bool {
    for digit in cells[cell] {
        if tried.contains(digit) {
            continue;
        }
        *tried = *tried | digit;
        if owners[digit.index()].is_none_or(|owner| assign(owner, cells, owners, tried)) {
            owners[digit.index()] = Some(cell);
            return true;
        }
    }
    false
}
