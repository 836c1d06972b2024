//! What the reader's tests share.

use itertools::Itertools;

use crate::job::{Progress, to_the_end};
use crate::sudoku::formats::fault::Shortfall;
use crate::sudoku::formats::{Cause, Doubt, Fault, Record, read};
use crate::sudoku::{
    Cell, ClassicGrid, Grid, Kind, Level, Solutions, Variant, classic, full_grid, generate_kind,
};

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

pub fn only(text: &str) -> Record {
    records(text).into_iter().exactly_one().expect(text).expect(text)
}

pub fn cause(text: &str) -> Cause {
    records(text).into_iter().exactly_one().expect(text).expect_err(text).cause
}

pub fn doubt(text: &str) -> (Doubt, Shortfall) {
    let Cause::Unproven(unproven) = cause(text) else { panic!("no doubt in {text}") };
    (unproven.doubt, unproven.shortfall)
}

pub fn rows_of(grid: &ClassicGrid) -> Vec<String> {
    (0..9).map(|row| grid.to_string()[9 * row..][..9].to_owned()).collect()
}

pub fn solution_of(puzzle: &ClassicGrid) -> ClassicGrid {
    classic::complete(puzzle, []).unwrap()
}

/// The givens of a new 9×9 puzzle.
pub fn variant(variant: Variant, seed: u64) -> Grid {
    let kind = Kind { variant, side: 9 };
    to_the_end(|progress| generate_kind(kind, Level::Medium, &mut crate::seeded(seed), progress)).givens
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
