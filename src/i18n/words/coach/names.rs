//! Cells and candidates within a sentence, and those that a step removes.

use itertools::Itertools;

use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::sudoku::cell;
use crate::sudoku::coach::{Claim, Step};
use crate::sudoku::{Candidate, Cells, Digit, Digits};

/// `r1c2=5`
pub fn entry(voice: Voice, entry: Candidate) -> String {
    format!("{}={}", cell(*voice, entry.cell), voice.digit(entry.digit))
}

/// `r1c2=5`, `r1c2≠5`, or `r1c2/r1c3=5` for a group
pub fn stated(voice: Voice, claim: &Claim) -> String {
    let cells = claim.cells.into_iter().map(|each| cell(*voice, each)).join("/");
    format!("{cells}{}{}", if claim.holds { '=' } else { '≠' }, voice.digit(claim.digit))
}

/// `r1c2 and r1c3`
pub fn all_of(voice: Voice, cells: Cells) -> String {
    voice.list(cells.into_iter().map(|each| cell(*voice, each)))
}

/// `r1c2 or r1c3`
pub fn one_of(voice: Voice, cells: Cells) -> String {
    voice.choices(cells.into_iter().map(|each| cell(*voice, each)))
}

/// The cells that a step takes the digit from.
pub fn targets(step: &Step, digit: Digit) -> Cells {
    step.eliminated().iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect()
}

/// The cells that a step takes any digit from.
pub fn target_cells(step: &Step) -> Cells {
    step.eliminated().iter().map(|gone| gone.cell).collect()
}

/// The digits that a step takes from any cell.
pub fn target_digits(step: &Step) -> Digits {
    step.eliminated().iter().map(|gone| gone.digit).collect()
}

/// `So r1c5 or r5c1 is 3. r5c5 sees both, so it cannot be 3.`
pub fn one_holds(voice: Voice, step: &Step, holders: Cells, digit: Digit) -> String {
    let targets = targets(step, digit);
    t!(
        voice,
        "pattern-one-holds",
        cells = one_of(voice, holders),
        holders = holders.len(),
        digit = voice.digit(digit),
        targets = all_of(voice, targets),
        count = targets.len()
    )
}
