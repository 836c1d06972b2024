//! A row that names a file's columns, in English or in French.

use itertools::Itertools;

use super::cells::{cells_parted_by, delimiter, delimiters};
use super::names::{self, TARGET_NAMES, TILE_NAMES};
use super::{line, numbers};
use crate::compte::rules::{Draw, DrawError};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Target,
    Tiles,
    Operations,
    Unnamed,
    /// A name, a date or anything else that is no part of the round.
    Other,
}

pub struct Header {
    columns: Vec<Column>,
    /// The rows below have it too, whatever other signs their cells hold.
    delimiter: Option<char>,
}

impl Header {
    /// `None` unless the line names one column for the target and at least one for tiles.
    pub fn read(line: &str) -> Option<Self> {
        if !line.contains(char::is_alphabetic) || !names::is_target(line) {
            return None;
        }
        match delimiter(line) {
            Some(_) => delimiters(line).find_map(|delimiter| Self::parted_by(Some(delimiter), line)),
            None => Self::parted_by(None, &line.replace([':', '='], " ")),
        }
    }

    fn parted_by(delimiter: Option<char>, line: &str) -> Option<Self> {
        let cells = cells_parted_by(delimiter, line);
        let [target] = names::places(&cells, TARGET_NAMES, None)[..] else { return None };
        let tiles = names::places(&cells, TILE_NAMES, Some(target));
        let column = |(at, cell): (usize, &String)| match cell {
            _ if at == target => Column::Target,
            _ if tiles.contains(&at) => Column::Tiles,
            _ if names::is_operations(cell) => Column::Operations,
            _ if cell.is_empty() => Column::Unnamed,
            _ => Column::Other,
        };
        let columns = cells.iter().enumerate().map(column).collect_vec();
        // Words parted by spaces, with others among them, are a sentence. A cell such as `target: 899`, or a cell
        // that is a number, belongs to a round.
        let is_sentence = delimiter.is_none() && columns.contains(&Column::Other);
        let is_round = cells[target].trim_end_matches('"').ends_with(|c: char| c.is_ascii_digit())
            || cells
                .get(target + 1)
                .is_some_and(|next| numbers::target(next).is_ok_and(|number| number > 10));
        (!tiles.is_empty() && !is_sentence && !is_round).then_some(Self { columns, delimiter })
    }

    pub fn cells(&self, line: &str) -> Vec<String> {
        let own = delimiters(line).find(|&delimiter| Some(delimiter) == self.delimiter);
        cells_parted_by(own.or_else(|| delimiter(line)), line)
    }

    pub fn draw(&self, line: &str) -> Result<Draw, DrawError> {
        if !self.columns.contains(&Column::Other) && line.contains([':', '=']) {
            return line::as_written(line);
        }
        let cells = self.cells(line);
        let columns = self.stretched(cells.len()).ok_or(DrawError::ExtraCells)?;
        let under = |kind| {
            cells.iter().zip(&columns).filter(move |(_, column)| **column == kind).map(|(cell, _)| cell)
        };
        let target = numbers::target(under(Column::Target).next().ok_or(DrawError::NoTarget)?)?;
        let mut tiles = under(Column::Tiles).collect_vec();
        while tiles.pop_if(|cell| cell.is_empty()).is_some() {}
        let draw = numbers::draw(target, &tiles)?;
        // A column of that name may also hold a solution, or a number of steps.
        match under(Column::Operations).find(|cell| !cell.is_empty() && !cell.contains(char::is_numeric)) {
            Some(signs) => Ok(draw.allowing(numbers::operations(signs)?)),
            None => Ok(draw),
        }
    }

    /// The columns of a row of `count` cells. Where a single column is named for the tiles, it also covers the
    /// unnamed ones after it, and the cells by which the row is longer than the header.
    fn stretched(&self, count: usize) -> Option<Vec<Column>> {
        let (mut columns, extra) = (self.columns.clone(), count.saturating_sub(self.columns.len()));
        let Ok(first) = self.columns.iter().positions(|&column| column == Column::Tiles).exactly_one() else {
            return (extra == 0).then_some(columns);
        };
        let after = &mut columns[first + 1..];
        for column in after.iter_mut().take_while(|column| **column == Column::Unnamed) {
            *column = Column::Tiles;
        }
        // The extra cells might as well belong to a later column, such as one of remarks.
        if extra > 0 && (after.contains(&Column::Other) || after.contains(&Column::Operations)) {
            return None;
        }
        columns.splice(first..first, vec![Column::Tiles; extra]);
        Some(columns)
    }
}
