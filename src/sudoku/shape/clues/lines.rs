//! The clues that are drawn as a line through their cells.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::fault::{check_cells, check_count, check_value};
use super::{ClueDrawing, ClueFault, LineStyle, Rule};
use crate::sudoku::shape::conditions::{Condition, Relation};
use crate::sudoku::shape::{Cell, Cells, Shape};

/// Each stretch of a region-sum line is compared with so many of the next. One would be enough, but more tell more.
const STRETCHES_COMPARED: usize = 3;

/// The digits rise from the first cell, its bulb.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thermometer {
    pub cells: Vec<Cell>,
}

impl Rule for Thermometer {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 2..=side)
    }

    fn peers(&self, cell: Cell, shape: &Shape) -> Cells {
        self.cells(shape.side()) - cell
    }

    fn conditions(&self, _: &Shape) -> Vec<Condition> {
        vec![Condition::rising(self.cells.clone())]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_line(LineStyle::Thermometer, &self.cells);
    }
}

/// Each digit differs from the next by the value or more. The line may cross itself, or close in a loop.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Whisper {
    pub cells: Vec<Cell>,
    pub value: usize,
}

impl Rule for Whisper {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_count(&self.cells, 2..=2 * side * side)?;
        self.cells.windows(2).try_for_each(|pair| check_cells(pair, 2..=2))?;
        check_value(self.value, 1..=side - 1)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        let apart =
            |pair: &[Cell]| Condition::pair([pair[0], pair[1]], Relation::AtLeastApart(self.value), shape);
        self.cells.windows(2).map(apart).collect()
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_line(LineStyle::Whisper, &self.cells);
    }
}

/// The digits follow one another, in any order. The line may go through a cell twice, to branch or to close.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Renban {
    pub cells: Vec<Cell>,
}

impl Rule for Renban {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_count(&self.cells, 1..=side * side)?;
        check_count(&Vec::from(self.cells(side)), 2..=side)
    }

    fn peers(&self, cell: Cell, shape: &Shape) -> Cells {
        self.cells(shape.side()) - cell
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        vec![Condition::run(self.cells(shape.side()))]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_line(LineStyle::Renban, &self.cells);
    }
}

/// The digits read the same both ways.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palindrome {
    pub cells: Vec<Cell>,
}

impl Rule for Palindrome {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 2..=side * side)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        let opposites = self.cells.iter().zip(self.cells.iter().rev()).take(self.cells.len() / 2);
        opposites.map(|(&one, &other)| Condition::pair([one, other], Relation::Same, shape)).collect()
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_line(LineStyle::Palindrome, &self.cells);
    }
}

/// The inner digits lie strictly between those of the two ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Between {
    pub cells: Vec<Cell>,
}

impl Rule for Between {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 3..=side * side)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        let last = self.cells.len() - 1;
        vec![Condition::interval([self.cells[0], self.cells[last]], &self.cells[1..last], shape)]
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_line(LineStyle::Between, &self.cells);
    }
}

/// Each stretch of the line that stays in one box or region has the same sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionSum {
    pub cells: Vec<Cell>,
}

impl Rule for RegionSum {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 2..=side * side)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        let stretches = self.cells.chunk_by(|&a, &b| shape.region(a) == shape.region(b)).collect_vec();
        let mut conditions = Vec::new();
        for (index, stretch) in stretches.iter().enumerate() {
            let next = stretches[index + 1..].iter().take(STRETCHES_COMPARED);
            conditions.extend(next.map(|other| Condition::equal_sums(stretch, other, shape)));
        }
        conditions
    }

    fn draw(&self, _: usize, drawing: &mut ClueDrawing) {
        drawing.add_line(LineStyle::RegionSum, &self.cells);
    }
}
