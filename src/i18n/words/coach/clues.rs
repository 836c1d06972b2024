//! What each kind of clue says in a chain, or under a single.

use super::voice::Voice;
use crate::i18n::t;
use crate::sudoku::{Cells, Clue, Digits, Why};

/// That some `cells` lack a digit because the clue makes them peers of those where it is `taken`.
pub fn sees(voice: Voice, clue: &Clue, cells: String, digit: String, taken: String) -> String {
    match clue {
        Clue::AntiKnight(_) => t!(voice, "chain-not-by-knight", cells = cells, digit = digit, taken = taken),
        _ => t!(voice, "chain-not-seen", cells = cells, digit = digit, taken = taken),
    }
}

/// That a cell lacks a digit because a clue forbids it together with the `other`, which was just placed.
pub fn forbids(voice: Voice, why: Why, cell: String, digit: String, other: String) -> String {
    match why {
        Why::NoCombination => t!(voice, "chain-not-in-sum", cell = cell, digit = digit, other = other),
        _ => t!(voice, "chain-not-by-clue", cell = cell, digit = digit, other = other),
    }
}

/// The same in a few words, as one of the causes that leave a last choice.
pub fn rules_out(voice: Voice, why: Why, cause: String, choices: String) -> String {
    match why {
        Why::NoCombination => t!(voice, "chain-rules-out-by-sum", cause = cause, choices = choices),
        _ => t!(voice, "chain-rules-out-by-clue", cause = cause, choices = choices),
    }
}

/// The same as a note beside a claim.
pub fn note(voice: Voice, why: Why) -> String {
    match why {
        Why::NoCombination => t!(voice, "note-sum"),
        _ => t!(voice, "note-clue"),
    }
}

/// That a clue keeps some `digits` out of some `cells`, whatever else the grid holds.
pub fn excludes(voice: Voice, why: Why, digits: Digits, cells: Cells) -> String {
    let (digits, count, cells) = (voice.choices(digits), cells.len(), voice.one_of(cells));
    match why {
        Why::NoCombination => t!(voice, "why-not-in-sum", digits = digits, count = count, cells = cells),
        _ => t!(voice, "why-not-by-clue", digits = digits, count = count, cells = cells),
    }
}
