//! The puzzle in one of KSudoku's files. Its cells come column by column, with `_` for a blank and `b` for a 1.

use crate::sudoku::Digit;
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::reading::{Content, Reading};

/// `kind` is the `specific-type` of the file's graph.
pub fn read(kind: &str, values: &str) -> Result<Reading, Cause> {
    if !matches!(kind, "Plain" | "XSudoku") {
        return Err(Cause::UnreadRule(format!("KSudoku {kind:.20}").into()));
    }
    let side = values.len().isqrt();
    let content = |letter: u8| match usize::from(letter).checked_sub(b'b'.into()) {
        _ if letter == b'_' => Some(Content::Blank),
        index => Some(Content::Given(Digit::nth(index.filter(|&index| index < side)?))),
    };
    let cells = Some(values).filter(|_| [16, 81, 256].contains(&values.len()));
    let cells =
        cells.and_then(|cells| cells.bytes().map(content).collect()).ok_or(Cause::Damaged("KSudoku"))?;
    let mut reading = Reading::new(cells).transposed();
    reading.rules.diagonals = kind == "XSudoku";
    Ok(reading)
}
