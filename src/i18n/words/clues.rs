//! The clues in words: what each kind is called, and why one makes no sense.

use super::sudoku::{cage, cell, unit};
use crate::i18n::{Lang, t};
use crate::sudoku::{Clue, ClueFault, Unit};

/// What a sentence calls a clue: `the thermometer at r7c1`, or `the rule of the knight’s move`.
pub fn named(lang: Lang, clue: &Clue) -> String {
    let name = t!(lang, "clue-name-{}", clue.clone());
    match (clue, &clue.path()[..]) {
        (&Clue::Diagonal(diagonal), _) => unit(lang, Unit::Diagonal(diagonal as u8)),
        (Clue::Cage(own), _) => cage(lang, own),
        (Clue::Greater(_) | Clue::Difference(_) | Clue::Ratio(_) | Clue::Xv(_), &[one, other]) => {
            t!(lang, "clue-between", name = name, one = cell(lang, one), other = cell(lang, other))
        }
        (_, &[first, ..]) => t!(lang, "clue-at", name = name, cell = cell(lang, first)),
        (_, []) => name,
    }
}

pub fn fault(lang: Lang, fault: ClueFault) -> String {
    let range = |least: usize, most: usize| match least == most {
        true => least.to_string(),
        false => t!(lang, "clue-fault-range", least = least, most = most),
    };
    match fault {
        ClueFault::OutsideGrid(at) => t!(lang, "fault-rules-outside", cell = cell(lang, at)),
        ClueFault::CellTwice(at) => t!(lang, "clue-fault-twice", cell = cell(lang, at)),
        ClueFault::CellCount { found, least, most } => {
            t!(lang, "clue-fault-cells", found = found, wanted = range(least, most))
        }
        ClueFault::DigitCount { found, least, most } => {
            t!(lang, "clue-fault-digits", found = found, wanted = range(least, most))
        }
        ClueFault::Digit(digit) => t!(lang, "clue-fault-digit", digit = digit.value()),
        ClueFault::Value(value) => t!(lang, "clue-fault-value", value = value),
        ClueFault::NotNeighbours([one, other]) => {
            t!(lang, "clue-fault-apart", one = cell(lang, one), other = cell(lang, other))
        }
        ClueFault::NotTwoByTwo => t!(lang, "clue-fault-corner"),
        ClueFault::NotARowOrColumn => t!(lang, "clue-fault-line"),
    }
}
