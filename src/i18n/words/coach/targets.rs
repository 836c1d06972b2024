//! The candidates that a step removes, and the last sentences of its reasoning, which say why they go.

use super::names::{all_of, one_of};
use super::voice::Voice;
use crate::i18n::t;
use crate::sudoku::coach::Step;
use crate::sudoku::{Cells, Digit, Digits};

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
