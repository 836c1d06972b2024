//! Anti-knight: two cells that are a chess knight's move apart hold different digits.

use super::Rule;
use crate::sudoku::shape::{Cell, Cells};

/// Rows down and columns to the right.
const MOVES: [(isize, isize); 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AntiKnight;

impl Rule for AntiKnight {
    fn cells(&self, side: usize) -> Cells {
        Cells::square(side)
    }

    fn peers(&self, cell: Cell, side: usize) -> Cells {
        MOVES.into_iter().filter_map(|step| cell.shifted(step, side)).collect()
    }

    fn is_general(&self) -> bool {
        true
    }
}
