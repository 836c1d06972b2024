//! Where the keys that jump take the cursor.

use crate::sudoku::{Board, Cell, Cells};

/// The first of these cells after `from` in reading order, going round from the end to the start.
pub fn next(cells: Cells, from: Cell) -> Option<Cell> {
    cells.into_iter().find(|&cell| cell > from).or(cells.first())
}

pub fn previous(cells: Cells, from: Cell) -> Option<Cell> {
    cells.into_iter().take_while(|&cell| cell < from).last().or_else(|| cells.into_iter().last())
}

/// The first of these cells in the next box that has any.
pub fn next_box(cells: Cells, from: Cell, board: &Board) -> Option<Cell> {
    let shape = board.shape();
    let boxes = shape.boxes().cycle().skip(shape.region(from) + 1).take(shape.side());
    boxes.filter_map(|unit| (shape.cells_of(unit) & cells).first()).next()
}
