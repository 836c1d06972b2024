//! What the reader's tests share.

use crate::job::Progress;
use crate::sudoku::formats::{Cause, Fault, Record, read};
use crate::sudoku::{Cell, ClassicGrid, Solutions, classic, full_grid};

pub fn records(text: &str) -> Vec<Result<Record, Fault>> {
    match read(text, &Progress::default()) {
        Ok(found) => found.entries.iter().map(|entry| entry.read().cloned()).collect(),
        Err(fault) => vec![Err(fault)],
    }
}

/// The givens of each entry, which must be classic.
pub fn grids(text: &str) -> Vec<Result<ClassicGrid, Fault>> {
    records(text).into_iter().map(|record| Ok(record?.classic().expect(text))).collect()
}

pub fn fault(line: usize, cause: Cause) -> Result<ClassicGrid, Fault> {
    Err(Fault { line, cause })
}

/// A puzzle with one solution and no given to spare, in which this row and this column are empty if they are under 9.
pub fn proper_puzzle(seed: u64, row: usize, column: usize) -> ClassicGrid {
    let dice = &mut crate::seeded(seed);
    let mut puzzle = ClassicGrid::of(&full_grid(dice)).unwrap();
    let mut cells: Vec<Cell> = (0..81).map(|index| Cell::at(index / 9, index % 9)).collect();
    rand::seq::SliceRandom::shuffle(&mut cells[..], dice);
    cells.sort_by_key(|cell| cell.row() != row && cell.column() != column);
    for cell in cells {
        let digit = puzzle[cell].take();
        if !matches!(classic::solve(&puzzle), Solutions::One(_)) {
            puzzle[cell] = digit;
        }
    }
    puzzle
}
