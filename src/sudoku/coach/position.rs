//! The candidates of a grid, by cell and by digit.

use super::Step;
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Grid};

#[derive(Clone)]
pub struct Position {
    blanks: Cells,
    by_cell: [Digits; 81],
    by_digit: [Cells; 9],
    /// The puzzle has exactly one solution, which some techniques rely on.
    pub is_unique: bool,
}

impl Position {
    pub fn new(grid: &Grid, is_unique: bool) -> Self {
        let mut position =
            Self { blanks: Cells::ALL, by_cell: [Digits::NONE; 81], by_digit: [Cells::ALL; 9], is_unique };
        for Candidate { cell, digit } in grid.entries() {
            position.blanks = position.blanks - cell;
            position.by_digit[digit.index()] = position.places(digit) - cell.peers();
        }
        for digit in Digit::all() {
            position.by_digit[digit.index()] = position.places(digit) & position.blanks;
            for cell in position.places(digit) {
                position.by_cell[cell.index()] = position.digits(cell) | digit;
            }
        }
        position
    }

    /// With the player's own eliminations made.
    pub fn of(board: &Board, is_unique: bool) -> Self {
        let mut position = Self::new(board.digits(), is_unique);
        board.struck().for_each(|candidate| position.remove(candidate));
        position
    }

    pub fn blanks(&self) -> Cells {
        self.blanks
    }

    pub fn digits(&self, cell: Cell) -> Digits {
        self.by_cell[cell.index()]
    }

    pub fn places(&self, digit: Digit) -> Cells {
        self.by_digit[digit.index()]
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> Cells {
        self.blanks.into_iter().filter(|&cell| self.digits(cell).len() == 2).collect()
    }

    /// The candidates for these digits in these cells.
    pub fn among(&self, cells: Cells, digits: impl Into<Digits>) -> Vec<Candidate> {
        let of =
            |digit| (self.places(digit) & cells).into_iter().map(move |cell| Candidate::new(cell, digit));
        digits.into().into_iter().flat_map(of).collect()
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()] = self.digits(cell) - digit;
        self.by_digit[digit.index()] = self.places(digit) - cell;
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.remove(candidate));
        let Some(Candidate { cell, digit }) = step.place else { return };
        self.blanks = self.blanks - cell;
        for other in self.digits(cell) {
            self.remove(Candidate::new(cell, other));
        }
        for peer in self.places(digit) & cell.peers() {
            self.remove(Candidate::new(peer, digit));
        }
    }
}
