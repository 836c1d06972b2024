//! Two codes in which forums pass 9×9 killers and jigsaws around.

use itertools::Itertools;

use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::{Cage, ClassicGrid};

const CELLS: usize = 81;

/// `None` for any other word.
pub fn read(word: &str) -> Option<Result<Reading, Cause>> {
    if let Some(cells) = word.strip_prefix("SumoCueV1") {
        return Some(sumo_cue(cells));
    }
    let (flags, numbers) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    Some(killer(flags, numbers))
}

/// `3x3::k:`, or `3x3:d:k:` with diagonals, then for each cell its cage's sum × 256 + its cage's id, and a colon.
fn killer(flags: &str, numbers: &str) -> Result<Reading, Cause> {
    if !matches!(flags, "" | "d") {
        return Err(Cause::unknown_rule(&format!("3x3:{flags}:k")));
    }
    let numbers = numbers.trim_end_matches([':', ',', ';']).split(':').map(str::parse::<usize>);
    let numbers: Vec<usize> = numbers.try_collect().map_err(|_| Cause::Damaged("3x3::k"))?;
    if numbers.len() != CELLS {
        return Err(Cause::Cells { found: numbers.len(), expected: CELLS });
    }
    let mut reading = Reading::empty(9);
    let cage = |number: &usize| {
        let cells = numbers.iter().positions(|other| other == number).map(|at| reading.cell(at));
        Cage { sum: number / 256, cells: cells.collect() }
    };
    // A sum of 0 is no cage.
    reading.rules.cages = numbers.iter().unique().map(cage).filter(|cage| cage.sum > 0).collect();
    reading.rules.diagonals = flags == "d";
    Ok(reading)
}

/// SumoCue has `=8J0` for each cell, which is its given or 0, and its region.
fn sumo_cue(text: &str) -> Result<Reading, Cause> {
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
    if cells.len() != CELLS {
        return Err(Cause::Cells { found: cells.len(), expected: CELLS });
    }
    let mut reading = Reading::new(cells);
    reading.set_regions(&labels);
    Ok(reading)
}
