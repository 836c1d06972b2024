//! Cells and candidates within a sentence.

use itertools::Itertools;

use crate::i18n::Lang;
use crate::i18n::words::sudoku::cell;
use crate::sudoku::coach::Claim;
use crate::sudoku::{Candidate, Cells};

/// `r1c2=5`
pub fn entry(lang: Lang, entry: Candidate) -> String {
    format!("{}={}", cell(lang, entry.cell), entry.digit)
}

/// `r1c2=5`, `r1c2≠5`, or `r1c2/r1c3=5` for a group
pub fn stated(lang: Lang, claim: &Claim) -> String {
    let cells = claim.cells.into_iter().map(|each| cell(lang, each)).join("/");
    format!("{cells}{}{}", if claim.holds { '=' } else { '≠' }, claim.digit)
}

/// `r1c2 and r1c3`
pub fn all_of(lang: Lang, cells: Cells) -> String {
    lang.list(cells.into_iter().map(|each| cell(lang, each)))
}

/// `r1c2 or r1c3`
pub fn one_of(lang: Lang, cells: Cells) -> String {
    lang.choices(cells.into_iter().map(|each| cell(lang, each)))
}
