//! The signs that stand between two neighbours.

use serde::{Deserialize, Serialize};

use super::fault::{check_neighbours, check_value};
use super::{ClueDrawing, ClueFault, Rule, Sign};
use crate::sudoku::shape::conditions::{Condition, Relation};
use crate::sudoku::shape::{Cell, Shape};

/// The first cell holds the greater digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Greater {
    pub cells: Vec<Cell>,
}

impl Rule for Greater {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, _: usize) -> Result<(), ClueFault> {
        check_neighbours(&self.cells)
    }

    fn conditions(&self, _: &Shape) -> Vec<Condition> {
        vec![Condition::rising(vec![self.cells[1], self.cells[0]])]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_sign(Sign::Greater, &self.cells);
    }
}

/// A white dot: the two digits differ by the value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difference {
    pub cells: Vec<Cell>,
    pub value: usize,
}

impl Rule for Difference {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_neighbours(&self.cells)?;
        check_value(self.value, 1..=side - 1)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        vec![Condition::pair([self.cells[0], self.cells[1]], Relation::Difference(self.value), shape)]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_sign(Sign::WhiteDot((self.value != 1).then_some(self.value)), &self.cells);
    }
}

/// A black dot: one digit is the other times the value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ratio {
    pub cells: Vec<Cell>,
    pub value: usize,
}

impl Rule for Ratio {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_neighbours(&self.cells)?;
        check_value(self.value, 2..=side)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        vec![Condition::pair([self.cells[0], self.cells[1]], Relation::Ratio(self.value), shape)]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_sign(Sign::BlackDot((self.value != 2).then_some(self.value)), &self.cells);
    }
}

/// The two digits add up to the value, which is 10 for an X and 5 for a V.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Xv {
    pub cells: Vec<Cell>,
    pub value: usize,
}

impl Rule for Xv {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, _: usize) -> Result<(), ClueFault> {
        check_neighbours(&self.cells)?;
        if matches!(self.value, 5 | 10) { Ok(()) } else { Err(ClueFault::Value(self.value)) }
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        vec![Condition::pair([self.cells[0], self.cells[1]], Relation::Sum(self.value), shape)]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_sign(Sign::Letter(if self.value == 10 { 'X' } else { 'V' }), &self.cells);
    }
}
