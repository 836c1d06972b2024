//! SumoCue's jigsaws: `SumoCueV1`, then `=8J0` for each cell, which is its given or 0, and its region.

use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::record::{Content, Record};
use crate::sudoku::formats::regions;
use crate::sudoku::{Alphabet, ClassicGrid, Rules};

/// `None` for any other word.
pub fn read(word: &str) -> Option<Result<Record, Cause>> {
    Some(jigsaw(word.strip_prefix("SumoCueV1")?))
}

fn jigsaw(text: &str) -> Result<Record, Cause> {
    if text.contains('+') {
        return Err(Cause::UnreadRule("SumoCue killer".into()));
    }
    let cell = |text: &str| {
        let (given, region) = text.split_once('J')?;
        let given = given.parse().ok().filter(|&value| value <= 9)?;
        Some((Content::of_given(ClassicGrid::digit(given)), region.parse::<usize>().ok()?))
    };
    let cells: Option<(Vec<_>, Vec<_>)> =
        text.strip_prefix('=').and_then(|cells| cells.split('=').map(cell).collect());
    let (cells, labels) = cells.ok_or(Cause::Damaged("SumoCue"))?;
    if cells.len() != 81 {
        return Err(Cause::Cells { found: cells.len(), expected: 81 });
    }
    Ok(Record::new(
        Rules { regions: regions::from_labels(&labels), ..Rules::default() },
        Alphabet::Usual,
        cells,
    )?)
}
