//! Cells that take only some of the digits.

use serde::{Deserialize, Serialize};

use super::fault::{check_cells, check_digits};
use super::{Badge, Clue, ClueDrawing, ClueFault, Rule};
use crate::sudoku::shape::conditions::Condition;
use crate::sudoku::shape::{Cell, Digit, Digits, Shape};

fn each_among(cells: &[Cell], digits: Digits) -> Vec<Condition> {
    cells.iter().map(|&cell| Condition::among(cell, digits)).collect()
}

fn odd_digits(shape: &Shape) -> Digits {
    shape.digits().into_iter().step_by(2).collect()
}

/// Each cell holds an odd digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Odd {
    pub cells: Vec<Cell>,
}

impl Rule for Odd {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 1..=side * side)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        each_among(&self.cells, odd_digits(shape))
    }

    fn split(&self) -> Option<Vec<Clue>> {
        Some(self.cells.iter().map(|&cell| Clue::Odd(Self { cells: vec![cell] })).collect())
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_badges(Badge::Odd, &self.cells);
    }
}

/// Each cell holds an even digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Even {
    pub cells: Vec<Cell>,
}

impl Rule for Even {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 1..=side * side)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        each_among(&self.cells, shape.digits() - odd_digits(shape))
    }

    fn split(&self) -> Option<Vec<Clue>> {
        Some(self.cells.iter().map(|&cell| Clue::Even(Self { cells: vec![cell] })).collect())
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_badges(Badge::Even, &self.cells);
    }
}

/// Each cell holds one of the digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OneOf {
    pub cells: Vec<Cell>,
    pub digits: Vec<Digit>,
}

impl Rule for OneOf {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 1..=side * side)?;
        check_digits(&self.digits, side, side)
    }

    fn conditions(&self, _: &Shape) -> Vec<Condition> {
        each_among(&self.cells, self.digits.iter().copied().collect())
    }

    fn split(&self) -> Option<Vec<Clue>> {
        let alone = |&cell| Clue::OneOf(Self { cells: vec![cell], digits: self.digits.clone() });
        Some(self.cells.iter().map(alone).collect())
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_badges(Badge::OneOf(self.digits.iter().copied().collect()), &self.cells);
    }
}
