//! One item of a rule's list, such as `{"cells": ["R1C1", "R1C2"], "value": "3"}`.

use serde_json::Value;

use super::{digit, number};
use crate::sudoku::formats::fault::{Cause, FieldFault};
use crate::sudoku::formats::programs::own_json::is_set;
use crate::sudoku::{Cell, Clue, Digit, RulesError};

/// The way that a little killer points, as rows down and columns to the right.
pub const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

pub struct Item<'a> {
    /// The key of its list, and its place there from 1.
    pub key: &'static str,
    pub number: usize,
    pub fields: &'a Value,
    pub side: usize,
}

/// What stands where a number is expected.
pub enum Written {
    Nothing,
    Number(usize),
    /// Such as `?` or `<10`, which only the setter's prose explains.
    Other,
}

impl Item<'_> {
    pub fn has(&self, field: &str) -> bool {
        is_set(&self.fields[field])
    }

    pub fn value(&self) -> Written {
        match number(&self.fields["value"]) {
            Some(value) => Written::Number(value),
            None if self.has("value") => Written::Other,
            None => Written::Nothing,
        }
    }

    /// Its value, or `usual` if it has none. `None` if its value is no number.
    pub fn value_or(&self, usual: usize) -> Option<usize> {
        match self.value() {
            Written::Nothing => Some(usual),
            Written::Number(value) => Some(value),
            Written::Other => None,
        }
    }

    pub fn cell(&self) -> Result<Cell, Cause> {
        self.named_cell("cell", &self.fields["cell"])
    }

    pub fn cells(&self) -> Result<Vec<Cell>, Cause> {
        self.named_cells("cells", &self.fields["cells"])
    }

    pub fn lines(&self) -> Result<Vec<Vec<Cell>>, Cause> {
        let line = |names: &Value| {
            let mut cells = self.named_cells("lines", names)?;
            cells.dedup();
            Ok(cells)
        };
        self.list("lines", &self.fields["lines"])?.iter().map(line).collect()
    }

    pub fn digits(&self) -> Result<Vec<Digit>, Cause> {
        let values = self.list("values", &self.fields["values"])?;
        values.iter().map(|value| digit(value, self.side).ok_or_else(|| self.unreadable("values"))).collect()
    }

    /// The row or the column that a clue outside the grid stands before, from its near end.
    pub fn line_ahead(&self) -> Result<Vec<Cell>, Cause> {
        let ahead = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().find_map(|step| self.cells_ahead(step));
        ahead.ok_or_else(|| self.unreadable("cell"))
    }

    /// The diagonal that a clue outside the grid points along, if it tells its place and its direction.
    pub fn diagonal_ahead(&self) -> Option<Vec<Cell>> {
        let (_, step) = DIRECTIONS.into_iter().find(|(name, _)| self.fields["direction"] == *name)?;
        self.cells_ahead(step)
    }

    /// `None` unless its `cell` is outside the grid, and one step from there is inside.
    fn cells_ahead(&self, (down, right): (isize, isize)) -> Option<Vec<Cell>> {
        let [row, column] =
            place(&self.fields["cell"]).filter(|&place| inside(place, self.side).is_none())?;
        let first = inside([row.checked_add_signed(down)?, column.checked_add_signed(right)?], self.side)?;
        Some(std::iter::successors(Some(first), |cell| cell.shifted((down, right), self.side)).collect())
    }

    /// The clue, unless it makes no sense. The fault then has this item's place, and not one in our own list.
    pub fn checked(&self, clue: Clue) -> Result<Clue, Cause> {
        match clue.check(self.side) {
            Ok(()) => Ok(clue),
            Err(fault) => Err(RulesError::Clue { number: self.number, rule: self.key, fault }.into()),
        }
    }

    pub fn unreadable(&self, field: &str) -> Cause {
        let fault = if self.fields[field].is_null() { FieldFault::Missing } else { FieldFault::Unreadable };
        Cause::clue_field(self.number, self.key, fault, field)
    }

    fn list<'v>(&self, field: &str, value: &'v Value) -> Result<&'v [Value], Cause> {
        value.as_array().map(Vec::as_slice).ok_or_else(|| self.unreadable(field))
    }

    fn named_cells(&self, field: &str, names: &Value) -> Result<Vec<Cell>, Cause> {
        self.list(field, names)?.iter().map(|name| self.named_cell(field, name)).collect()
    }

    fn named_cell(&self, field: &str, name: &Value) -> Result<Cell, Cause> {
        let place = place(name).ok_or_else(|| self.unreadable(field))?;
        let outside = || {
            Cause::clue_field(
                self.number,
                self.key,
                FieldFault::OutsideGrid,
                name.as_str().unwrap_or_default(),
            )
        };
        inside(place, self.side).ok_or_else(outside)
    }
}

/// The row and the column of `R1C2`. They count from 1, so that 0 is just outside the grid.
fn place(name: &Value) -> Option<[usize; 2]> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

fn inside(place: [usize; 2], side: usize) -> Option<Cell> {
    Cell::try_from(place).ok().filter(|cell| cell.row() < side && cell.column() < side)
}
