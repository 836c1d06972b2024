//! The kinds of sudoku in words.

use crate::i18n::{Lang, t};
use crate::sudoku::{Grid, Kind, Shape};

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
