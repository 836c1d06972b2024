//! Solves a grid of any shape by trying each digit in the cell that allows the fewest. It is plain and
//! slow, and the two fast solvers are tested against it.

use crate::sudoku::{Candidate, Digits, Grid, PerCell};

/// How many solutions there are, up to the limit, and the last one found.
pub fn search(
    grid: &Grid,
    forbidden: impl IntoIterator<Item = Candidate>,
    limit: u64,
) -> (u64, Option<Grid>) {
    let mut search = NaiveSolver { forbidden: PerCell::filled(Digits::NONE), limit, count: 0, last: None };
    for Candidate { cell, digit } in forbidden {
        search.forbidden[cell] = search.forbidden[cell] | digit;
    }
    if grid.entries().all(|given| !search.forbidden[given.cell].contains(given.digit)) {
        search.extend(&mut grid.clone());
    }
    (search.count, search.last)
}

struct NaiveSolver {
    forbidden: PerCell<Digits>,
    limit: u64,
    count: u64,
    last: Option<Grid>,
}

impl NaiveSolver {
    /// Leaves the grid as it found it.
    fn extend(&mut self, grid: &mut Grid) {
        if self.count >= self.limit || !grid.clashes().is_empty() {
            return;
        }
        let choices = grid.blanks().map(|cell| (cell, grid.allowed(cell) - self.forbidden[cell]));
        let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
            self.count += 1;
            self.last = Some(grid.clone());
            return;
        };
        for digit in digits {
            grid[cell] = Some(digit);
            self.extend(grid);
        }
        grid[cell] = None;
    }
}
