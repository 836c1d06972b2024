//! What a program says of one start.

use super::column::Column;
use super::field::whole_number;
use crate::kaprekar::Base;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// The program does not print this column.
    #[default]
    Absent,
    Number(i32),
    /// `None`, `297.5`, or a gap.
    NoNumber,
}

/// Where a row's start comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Printed,
    /// It is the result of the row before, in a sequence.
    Link,
    /// The line is a subtraction alone, whose G stands in for the start.
    Subtraction,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub line: usize,
    pub origin: Origin,
    cells: [Cell; Column::ALL.len()],
}

impl Row {
    pub fn new(line: usize) -> Self {
        Self { line, origin: Origin::Printed, cells: Default::default() }
    }

    pub fn get(&self, column: Column) -> Cell {
        self.cells[column as usize]
    }

    pub fn has(&self, column: Column) -> bool {
        self.get(column) != Cell::Absent
    }

    /// Steps are counted in base ten, whatever the base of the numbers.
    pub fn set(&mut self, column: Column, text: &str, base: Base) {
        let base = if column == Column::Steps { Base::TEN } else { base };
        self.cells[column as usize] = whole_number(text, base.get()).map_or(Cell::NoNumber, Cell::Number);
    }
}
