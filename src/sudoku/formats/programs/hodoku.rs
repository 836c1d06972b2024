//! A line of HoDoKu's library: `:technique:digits:cells:removed candidates:…`.
//!
//! Among the cells, `+5` is a 5 that the player placed. A removed candidate is a digit, a row and a column: `435`.

use itertools::Itertools;

use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::formats::record::Record;
use crate::sudoku::{ClassicGrid, Digit};
use crate::text::Joined;

const SIDE: usize = 9;
/// More than the technique's code or the digits can be, so that a time such as `:12:30:00:` is not taken for cells.
const FEWEST_CELLS: usize = 28;

/// `None` for any other line.
pub fn read(line: &str) -> Option<Result<Reading, Cause>> {
    let mut parts = line.strip_prefix(':')?.split(':');
    let cells = parts.nth(2).filter(|cells| cells.len() >= FEWEST_CELLS)?;
    Some(position(cells, parts.next().unwrap_or_default()))
}

fn position(cells: &str, removed: &str) -> Result<Reading, Cause> {
    let digit = |symbol: char| ClassicGrid::digit(symbol.to_digit(10)? as u8);
    let (mut symbols, mut cells) = (cells.trim().chars(), Vec::new());
    while let Some(symbol) = symbols.next() {
        cells.push(match symbol {
            '.' | '0' => Content::Blank,
            '+' => Content::Placed(symbols.next().and_then(digit).ok_or(Cause::symbol('+', SIDE))?),
            _ => Content::Given(digit(symbol).ok_or(Cause::symbol(symbol, SIDE))?),
        });
    }
    if cells.len() != SIDE * SIDE {
        return Err(Cause::Cells { found: cells.len(), expected: SIDE * SIDE });
    }
    for candidate in removed.split_whitespace() {
        let numbers: Option<Vec<Digit>> = candidate.chars().map(digit).collect();
        let Some(&[digit, row, column]) = numbers.as_deref() else { return Err(Cause::OffTheGrid) };
        cells[row.index() * SIDE + column.index()].strike(digit);
    }
    Ok(Reading::new(cells))
}

/// For a classic puzzle.
pub fn write(record: &Record) -> String {
    let text = |cell: &Content| match cell {
        Content::Given(digit) => digit.to_string(),
        Content::Placed(digit) => format!("+{digit}"),
        _ => ".".into(),
    };
    let board = record.board();
    let removed = board
        .struck()
        .filter(|at| board.digits().allowed(at.cell).contains(at.digit))
        .map(|at| format!("{}{}{}", at.digit, at.cell.row() + 1, at.cell.column() + 1))
        .sorted()
        .joined(" ");
    format!(":0000:x:{}:{removed}::", record.reading().cells.iter().map(text).joined(""))
}
