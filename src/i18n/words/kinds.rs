//! The kinds of sudoku in words.

use crate::i18n::{Lang, t};
use crate::sudoku::{Grid, Kind};

/// `9×9`
pub fn size(side: usize) -> String {
    format!("{side}×{side}")
}

/// `Killer 9×9`
pub fn kind(lang: Lang, kind: Kind) -> String {
    format!("{} {}", t!(lang, "variant-{}", kind.variant), size(kind.side))
}

/// The name of a grid's kind, unless it is the classic 9×9, which goes without saying.
pub fn unusual_kind(lang: Lang, grid: &Grid) -> Option<String> {
    (!grid.shape().is_classic()).then(|| kind(lang, grid.shape().kind()))
}
