//! Where the keys that jump take the cursor.

use crate::sudoku::{Board, Cell, Cells, Unit};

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
    let boxes = (1..=shape.side()).map(|by| Unit::Box(((shape.region(from) + by) % shape.side()) as u8));
    boxes.filter_map(|unit| (shape.cells_of(unit) & cells).first()).next()
}
