//! Two cells that are a chess move apart hold different digits.

use serde::{Deserialize, Serialize};

use super::Rule;
use crate::sudoku::shape::{Cell, Cells, Shape};

/// Rows down and columns to the right.
type Moves = [(isize, isize); 8];

const KNIGHT: Moves = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
const KING: Moves = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn reached(cell: Cell, moves: Moves, shape: &Shape) -> Cells {
    moves.into_iter().filter_map(|step| cell.shifted(step, shape.side())).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AntiKnight;

impl Rule for AntiKnight {
    fn is_general(&self) -> bool {
        true
    }

    fn peers(&self, cell: Cell, shape: &Shape) -> Cells {
        reached(cell, KNIGHT, shape)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct AntiKing;

impl Rule for AntiKing {
    fn is_general(&self) -> bool {
        true
    }

    fn peers(&self, cell: Cell, shape: &Shape) -> Cells {
        reached(cell, KING, shape)
    }
}
