//! What two programs write after a puzzle's rows, to save the game played on it.

use crate::sudoku::formats::cells::{Row, Token};
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::gather::Gather;
use crate::sudoku::formats::record::{Content, Record};
use crate::sudoku::{ClassicGrid, Digits};

const SIDE: usize = 9;

/// A section of SadMan Sudoku's `.sdk` file, and how many of its rows have been read.
pub struct SavedPlay {
    part: Part,
    rows: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    State,
    PencilMarks,
    Colours,
}

impl SavedPlay {
    pub fn opened_by(line: &str) -> Option<Self> {
        let part = match line.to_ascii_lowercase().as_str() {
            "[state]" => Part::State,
            "[pencilmarks]" => Part::PencilMarks,
            "[colours]" => Part::Colours,
            _ => return None,
        };
        Some(Self { part, rows: 0 })
    }

    /// Adds a row to the latest puzzle's position. False for the line that ends the section.
    pub fn take(&mut self, line: &str, number: usize, gather: &mut Gather) -> bool {
        if line.trim_start().starts_with('[') || self.rows == SIDE && self.part != Part::Colours {
            return false;
        }
        if self.part != Part::Colours && !line.trim().is_empty() {
            gather.amend(number, |record| self.with_row(record, &Row::of(line).tokens));
            self.rows += 1;
        }
        true
    }

    fn with_row(&self, record: &Record, tokens: &[Token]) -> Result<Record, Cause> {
        if tokens.len() != SIDE || record.side() != SIDE {
            return Err(Cause::Cells { found: tokens.len(), expected: record.side() });
        }
        let mut cells = record.cells().into_owned();
        for (cell, token) in
            cells[self.rows * SIDE..].iter_mut().zip(tokens).filter(|(cell, _)| **cell == Content::Blank)
        {
            let digit = token.number().and_then(ClassicGrid::digit);
            *cell = match self.part {
                Part::State => digit.map_or(Content::Blank, Content::Placed),
                _ => digit.map(Digits::from).or(token.marks()).map_or(Content::Blank, Content::Notes),
            };
        }
        Ok(record.with_cells(cells))
    }
}

/// A line of Simple Sudoku's log: a letter, a cell from 00 to 80, and last a digit. `I265` puts a 5 in cell 26, and
/// `E450023` takes the 3 from the candidates of cell 45.
pub fn is_move(line: &str) -> bool {
    let figures = line.strip_prefix(|c: char| c.is_ascii_uppercase() && c != 'X');
    figures.is_some_and(|figures| {
        (3..=6).contains(&figures.len()) && figures.bytes().all(|b| b.is_ascii_digit())
    })
}

/// The other letters set colours, which are not kept.
pub fn play(record: &Record, code: &str) -> Result<Record, Cause> {
    let mut cells = record.cells().into_owned();
    let digit = code[code.len() - 1..].parse().ok().and_then(ClassicGrid::digit);
    let cell = code[1..3]
        .parse()
        .ok()
        .and_then(|index: usize| cells.get_mut(index))
        .filter(|_| record.side() == SIDE);
    if let Some(cell) = cell.filter(|cell| cell.given().is_none()) {
        *cell = match (&code[..1], code.len(), *cell, digit) {
            ("I", 4, _, digit) => digit.map_or(Content::Blank, Content::Placed),
            ("E", 7, Content::Blank, Some(digit)) => Content::Candidates(Digits::lowest(SIDE) - digit),
            ("E", 7, Content::Candidates(left), Some(digit)) => Content::Candidates(left - digit),
            (.., unchanged, _) => unchanged,
        };
    }
    Ok(record.with_cells(cells))
}
