//! Makes puzzles with exactly one solution, symmetric under a half turn.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::Dice;
use crate::sudoku::solver::general::{Constraints, Deductions, Effort, Guesser};
use crate::sudoku::{Candidate, Cell, Cells, Digit, Grid, Shape, Unit, complete};

/// A search for a full grid gets so many guesses for each cell. Some regions and some clues allow none, and it is
/// quicker to draw others than to prove it.
const GUESSES_PER_CELL: u64 = 3;

/// A random solved grid of any shape, if a short search finds one.
pub fn random_filling(shape: &Arc<Shape>, dice: &mut Dice) -> Option<Grid> {
    let effort = Effort::Guesses(GUESSES_PER_CELL * shape.cells().len() as u64);
    let constraints = Constraints::new(shape, Deductions::Medium);
    Guesser::new(&constraints, effort, dice).run(&Grid::empty(shape), &[], 1)?.last
}

/// A random solved classic grid.
pub fn full_grid(dice: &mut Dice) -> Grid {
    // The three diagonal boxes share no unit, so any filling of them is a valid start.
    let shape = Shape::classic();
    let mut grid = Grid::empty(shape);
    for block in [0, 4, 8] {
        let mut digits: Vec<Digit> = shape.digits().into_iter().collect();
        digits.shuffle(dice);
        for (cell, digit) in shape.cells_of(Unit::Box(block)).into_iter().zip(digits) {
            grid[cell] = Some(digit);
        }
    }
    let solved = complete(&grid, []).expect("three independent boxes always extend to a grid");
    // The solver prefers low digits; renaming them removes that bias.
    rename_digits(&solved, dice)
}

/// A classic puzzle that looks different and solves the same way: its digits are renamed, and its rows and
/// columns shuffled in a way that keeps its boxes and its symmetry.
pub fn disguise(grid: &Grid, dice: &mut Dice) -> Grid {
    let (rows, columns) = (shuffled_lines(dice), shuffled_lines(dice));
    let is_flipped = dice.random();
    let moved = Grid::filled_by(grid.shape(), |cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        grid[if is_flipped { Cell::at(column, row) } else { Cell::at(row, column) }]
    });
    rename_digits(&moved, dice)
}

/// An order of the nine rows, or columns, in which bands stay together and opposite lines stay opposite. The
/// first half is drawn, and the second mirrors it.
fn shuffled_lines(dice: &mut Dice) -> [usize; 9] {
    let mut outer_band = if dice.random() { [0, 1, 2] } else { [6, 7, 8] };
    outer_band.shuffle(dice);
    let [first, second, third] = outer_band;
    let fourth = if dice.random() { 3 } else { 5 };
    [first, second, third, fourth, 4, 8 - fourth, 8 - third, 8 - second, 8 - first]
}

fn rename_digits(grid: &Grid, dice: &mut Dice) -> Grid {
    let mut names: Vec<Digit> = grid.shape().digits().into_iter().collect();
    names.shuffle(dice);
    Grid::filled_by(grid.shape(), |cell| grid[cell].map(|digit| names[digit.index()]))
}

/// Blanks opposite pairs among `cells` while the solution stays unique, down to `givens` at the least.
pub fn dig(start: &Grid, cells: Cells, givens: usize, dice: &mut Dice) -> Grid {
    let shape = start.shape();
    let is_first_of_pair = |&cell: &Cell| cell <= shape.opposite(cell) && start[cell].is_some();
    let mut order: Vec<Cell> = cells.into_iter().filter(is_first_of_pair).collect();
    order.shuffle(dice);
    let mut puzzle = start.clone();
    let mut filled: Cells = start.entries().map(|entry| entry.cell).collect();
    let places: Vec<Cells> = shape.digits().into_iter().map(|digit| start.places_of(digit)).collect();
    for cell in order {
        let opposite = shape.opposite(cell);
        let left = filled - cell - opposite;
        if left.len() < givens {
            break;
        }
        (puzzle[cell], puzzle[opposite]) = (None, None);
        // A second solution would have to differ in one of the two cells just blanked. Most often the
        // cell is a single, which spares the solver.
        let can_differ = |cell: Cell| {
            let Some(digit) = start[cell] else { return false };
            let is_hidden_single = is_only_place(shape, cell, places[digit.index()] & left, left);
            !is_hidden_single && complete(&puzzle, [Candidate::new(cell, digit)]).is_some()
        };
        if can_differ(cell) || can_differ(opposite) {
            (puzzle[cell], puzzle[opposite]) = (start[cell], start[opposite]);
        } else {
            filled = left;
        }
    }
    puzzle
}

/// Whether some unit has no place but `cell` for the digit that the `holders`, among the `filled` cells, have.
fn is_only_place(shape: &Shape, cell: Cell, holders: Cells, filled: Cells) -> bool {
    let seen: Cells = holders.into_iter().map(|holder| shape.peers(holder)).collect();
    let closed = seen | filled;
    shape.units_of(cell).iter().any(|&unit| (shape.cells_of(unit) - cell).within(closed))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Solutions, solve};

    #[test]
    fn a_dug_puzzle_is_symmetric_and_keeps_its_one_solution() {
        let (shape, dice) = (Shape::classic(), &mut crate::seeded(1));
        for _ in 0..50 {
            let solution = full_grid(dice);
            let puzzle = dig(&solution, shape.cells(), 0, dice);
            assert_eq!(solve(&puzzle), Solutions::One(solution));
            assert!(
                shape
                    .cells()
                    .into_iter()
                    .all(|cell| puzzle[cell].is_some() == puzzle[shape.opposite(cell)].is_some())
            );
        }
    }
}
