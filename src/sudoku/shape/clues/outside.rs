//! The clues that are written outside the grid.

use serde::{Deserialize, Serialize};

use super::fault::{LARGEST_VALUE, check_cells, check_value};
use super::{ClueDrawing, ClueFault, Outline, OutsideNumber, Rule};
use crate::sudoku::shape::conditions::Condition;
use crate::sudoku::shape::{Cell, MAX_SIDE, Shape, Unit};

const STRAIGHT: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const SLANTING: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The number that stands before these cells, if one of the steps leads through them all from edge to edge.
fn number_before(
    cells: &[Cell],
    steps: [(isize, isize); 4],
    number: usize,
    side: usize,
) -> Option<OutsideNumber> {
    let first = *cells.first()?;
    let crosses_the_grid = |&(down, right): &(isize, isize)| {
        let walked = std::iter::successors(Some(first), |cell| cell.shifted((down, right), side));
        first.shifted((-down, -right), side).is_none() && walked.eq(cells.iter().copied())
    };
    Some(OutsideNumber { first, step: steps.into_iter().find(crosses_the_grid)?, number })
}

/// The digits add up to the value, and may repeat. The cells are usually a diagonal, from edge to edge.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LittleKiller {
    pub cells: Vec<Cell>,
    pub value: usize,
}

impl LittleKiller {
    /// Whether its number stands outside the grid. Otherwise its cells are outlined, as a cage's are.
    pub fn is_on_a_diagonal(&self, side: usize) -> bool {
        number_before(&self.cells, SLANTING, self.value, side).is_some()
    }

    /// Whether its cells run straight along a diagonal, if only along a part of it.
    pub fn is_slanting(&self) -> bool {
        let leads_on =
            |step| self.cells.windows(2).all(|pair| pair[0].shifted(step, MAX_SIDE) == Some(pair[1]));
        SLANTING.into_iter().any(leads_on)
    }
}

impl Rule for LittleKiller {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        check_cells(&self.cells, 1..=side * side)?;
        check_value(self.value, 1..=LARGEST_VALUE)
    }

    fn conditions(&self, shape: &Shape) -> Vec<Condition> {
        vec![Condition::sum(&self.cells, self.value, shape)]
    }

    fn draw(&self, side: usize, drawing: &mut ClueDrawing) {
        match number_before(&self.cells, SLANTING, self.value, side) {
            Some(number) => drawing.outside.push(number),
            None => drawing.outlines.push(Outline { cells: self.cells(side), number: Some(self.value) }),
        }
    }
}

/// In a row or a column, the digits between the 1 and the largest add up to the value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sandwich {
    pub cells: Vec<Cell>,
    pub value: usize,
}

impl Sandwich {
    /// Its row or its column.
    pub fn line(&self) -> Unit {
        let (first, second) = (self.cells[0], self.cells[1]);
        if first.row() == second.row() {
            Unit::Row(first.row() as u8)
        } else {
            Unit::Column(first.column() as u8)
        }
    }
}

impl Rule for Sandwich {
    fn path(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    fn check(&self, side: usize) -> Result<(), ClueFault> {
        number_before(&self.cells, STRAIGHT, self.value, side).ok_or(ClueFault::NotARowOrColumn)?;
        check_value(self.value, 0..=LARGEST_VALUE)
    }

    fn conditions(&self, _: &Shape) -> Vec<Condition> {
        vec![Condition::filling(self.cells.clone(), self.value)]
    }

    fn draw(&self, side: usize, drawing: &mut ClueDrawing) {
        drawing.outside.extend(number_before(&self.cells, STRAIGHT, self.value, side));
    }
}
