//! The kinds of sudoku in words.

use super::{clues, sudoku};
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
        _ => t!(lang, "needs-{}", level),
    }
}

/// The rules of a grid of any kind, in a few sentences.
pub fn rules(lang: Lang, shape: &Shape) -> String {
    let blocks = if shape.is_jigsaw() { "regions" } else { "boxes" };
    let mut sentences = vec![t!(lang, "kind-rules", side = shape.side(), blocks = blocks)];
    for clue in shape.clues() {
        let sentence = t!(lang, "kind-rule-{}", clue.clone());
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    if shape.side() > 9 {
        sentences.push(t!(lang, "sudoku-capitals"));
    }
    sentences.join(" ")
}

/// What a clue asks, as a heading: `Cage 17 in 3 cells`.
pub fn clue_heading(lang: Lang, clue: &Clue) -> String {
    match clue {
        Clue::Cage(cage) => t!(lang, "sudoku-cage", sum = cage.sum, cells = cage.cells.len()),
        _ => t!(lang, "kind-rule-{}", clue.clone()),
    }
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
