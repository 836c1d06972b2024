//! The kinds of sudoku in words.

use super::clue_rules::Medium;
use super::{clue_rules, clues, sudoku};
use crate::i18n::{Lang, t};
use crate::sudoku::{Clue, Grid, Kind, Level, Shape, Variant};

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

/// What it takes to solve a puzzle of this level.
pub fn needs(lang: Lang, kind: Kind, level: Level) -> String {
    match kind.variant {
        Variant::Killer => t!(lang, "needs-killer-{}", level),
        Variant::Classic | Variant::Diagonal | Variant::Jigsaw | Variant::Mixed => {
            t!(lang, "needs-{}", level)
        }
        _ => t!(lang, "needs-clues-{}", level),
    }
}

/// What the rows, the columns and the boxes or regions ask.
pub fn basic_rule(lang: Lang, shape: &Shape) -> String {
    let blocks = if shape.is_jigsaw() { "regions" } else { "boxes" };
    t!(lang, "kind-rules", side = shape.side(), blocks = blocks)
}

/// The rules of a grid of any kind, in a few sentences.
pub fn rules(lang: Lang, shape: &Shape, medium: Medium) -> String {
    let mut sentences = vec![basic_rule(lang, shape)];
    sentences.extend(clue_rules::paragraphs(lang, shape, medium));
    if shape.side() > 9 {
        sentences.push(t!(lang, "sudoku-capitals"));
    }
    sentences.join(" ")
}

/// Says that no digits can keep to a clue.
pub fn impossible_clue(lang: Lang, clue: &Clue) -> String {
    match clue {
        Clue::Cage(cage) => {
            let cell = sudoku::cell(lang, cage.cells.first().unwrap_or_default());
            t!(lang, "flaw-sum", cell = cell, sum = cage.sum)
        }
        _ => t!(lang, "flaw-clue", clue = clues::named(lang, clue)),
    }
}
