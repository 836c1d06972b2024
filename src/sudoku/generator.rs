//! Makes puzzles with exactly one solution, symmetric under a half turn.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Candidate, Cell, Cells, Digit, Grid, Unit, complete};
use crate::Dice;

/// A random solved grid.
pub fn full_grid(dice: &mut Dice) -> Grid {
    // The three diagonal boxes share no unit, so any filling of them is a valid start.
    let mut grid = Grid::EMPTY;
    for block in [0, 4, 8] {
        let mut digits: Vec<Digit> = Digit::all().collect();
        digits.shuffle(dice);
        for (cell, digit) in Unit::Box(block).cells().into_iter().zip(digits) {
            grid[cell] = Some(digit);
        }
    }
    let solved = complete(&grid, []).expect("three independent boxes always extend to a grid");
    // The solver prefers low digits; renaming them hides its taste.
    rename_digits(&solved, dice)
}

/// The same puzzle to a solver and another to the eye: its digits renamed, and its rows and columns shuffled
/// in a way that keeps its symmetry.
pub fn disguise(grid: &Grid, dice: &mut Dice) -> Grid {
    let mut shuffled_lines = || {
        let mut outer = if dice.random() { [0, 1, 2] } else { [6, 7, 8] };
        outer.shuffle(dice);
        let ([a, b, c], d) = (outer, if dice.random() { 3 } else { 5 });
        [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
    };
    let (rows, columns, is_flipped) = (shuffled_lines(), shuffled_lines(), dice.random());
    let moved = Grid::from_fn(|cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        grid[if is_flipped { Cell::at(column, row) } else { Cell::at(row, column) }]
    });
    rename_digits(&moved, dice)
}

fn rename_digits(grid: &Grid, dice: &mut Dice) -> Grid {
    let mut names: Vec<Digit> = Digit::all().collect();
    names.shuffle(dice);
    Grid::from_fn(|cell| grid[cell].map(|digit| names[digit.index()]))
}

/// Blanks opposite pairs among `cells` while the solution stays unique, down to `givens` at the least.
pub fn dig(start: &Grid, cells: Cells, givens: usize, dice: &mut Dice) -> Grid {
    let is_first_of_pair = |&cell: &Cell| cell <= cell.opposite() && start[cell].is_some();
    let mut order: Vec<Cell> = cells.into_iter().filter(is_first_of_pair).collect();
    order.shuffle(dice);
    let mut puzzle = *start;
    let mut filled: Cells = start.entries().map(|entry| entry.cell).collect();
    let places: [Cells; 9] = std::array::from_fn(|index| start.places_of(Digit::nth(index)));
    for cell in order {
        let (mut trial, left) = (puzzle, filled - cell - cell.opposite());
        (trial[cell], trial[cell.opposite()]) = (None, None);
        if left.len() < givens {
            break;
        }
        // A second solution would have to differ in one of the two cells just blanked. Most often the
        // cell is a single, which spares the solver.
        let can_differ = |cell: Cell| {
            start[cell].is_some_and(|digit| {
                let closed =
                    (places[digit.index()] & left).into_iter().map(Cell::peers).collect::<Cells>() | left;
                let is_hidden_single = cell.units().iter().any(|unit| (unit.cells() - cell).within(closed));
                !is_hidden_single && complete(&trial, [Candidate::new(cell, digit)]).is_some()
            })
        };
        if !can_differ(cell) && !can_differ(cell.opposite()) {
            (puzzle, filled) = (trial, left);
        }
    }
    puzzle
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Solutions, solve};

    #[test]
    fn a_dug_puzzle_is_symmetric_and_keeps_its_one_solution() {
        let dice = &mut crate::seeded(1);
        for _ in 0..50 {
            let solution = full_grid(dice);
            let puzzle = dig(&solution, Cells::ALL, 0, dice);
            assert_eq!(solve(&puzzle), Solutions::One(solution));
            assert!(Cell::all().all(|cell| puzzle[cell].is_some() == puzzle[cell.opposite()].is_some()));
        }
    }
}
