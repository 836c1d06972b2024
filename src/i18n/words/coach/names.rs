//! Cells and candidates within a sentence.

use itertools::Itertools;

use super::voice::Voice;
use crate::i18n::words::sudoku::cell;
use crate::sudoku::coach::Claim;
use crate::sudoku::{Candidate, Cells};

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
