//! Almost locked sets and Sue de Coq in words. The sets have the letters that they have on the grid.

use super::names::all_of;
use super::targets::one_holds;
use crate::i18n::words::sudoku::{cell, unit};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{CellSet, Step, places};
use crate::sudoku::{Board, Cell, Cells, Digit, Digits};

fn letter(index: usize) -> String {
    ('A'..='Z').skip(index).take(1).collect()
}

/// What each set is made of, and the rule that they all obey.
fn introduce<'a>(lang: Lang, sets: impl IntoIterator<Item = &'a CellSet>) -> Vec<String> {
    let describe = |(index, set): (usize, &CellSet)| {
        t!(
            lang,
            "pattern-set",
            set = letter(index),
            cells = all_of(lang, set.cells),
            digits = lang.list(set.digits)
        )
    };
    sets.into_iter().enumerate().map(describe).chain([t!(lang, "pattern-sets-rule")]).collect()
}

pub fn chain(
    lang: Lang,
    board: &Board,
    step: &Step,
    sets: &[CellSet],
    links: &[Digit],
    ends: Digits,
) -> Vec<String> {
    let [first, .., last] = sets else { return Vec::new() };
    let mut sentences = introduce(lang, sets);
    let mut steps = vec![t!(lang, "pattern-sets-suppose", digits = lang.choices(ends))];
    for (index, link) in links.iter().enumerate() {
        steps.push(t!(
            lang,
            "pattern-sets-link",
            set = letter(index),
            digit = link.get(),
            next = letter(index + 1)
        ));
    }
    steps.push(t!(lang, "pattern-sets-end", set = letter(links.len()), digits = lang.list(ends)));
    sentences.push(steps.join(" "));
    let holders = |digit| places(board, first.cells | last.cells, digit);
    sentences.extend(ends.into_iter().map(|digit| one_holds(lang, step, holders(digit), digit)));
    sentences
}

pub fn two_links(lang: Lang, sets: &[CellSet; 2], links: Digits) -> Vec<String> {
    let mut sentences = introduce(lang, sets);
    sentences.push(t!(lang, "pattern-sets-loop", digits = lang.list(links)));
    sentences.push(t!(lang, "pattern-sets-loop-end", digits = lang.choices(links)));
    sentences
}

pub fn death_blossom(
    lang: Lang,
    board: &Board,
    step: &Step,
    stem: Cell,
    petals: &[(Digit, CellSet)],
    digit: Digit,
) -> Vec<String> {
    let mut sentences = introduce(lang, petals.iter().map(|(_, petal)| petal));
    let choices = lang.choices(petals.iter().map(|(choice, _)| choice));
    let mut cases = vec![t!(lang, "pattern-choices", cell = cell(lang, stem), digits = choices)];
    for (index, (choice, _)) in petals.iter().enumerate() {
        cases.push(t!(
            lang,
            "pattern-petal",
            choice = choice.get(),
            set = letter(index),
            digit = digit.get()
        ));
    }
    let holders = places(board, petals.iter().map(|(_, petal)| petal.cells).collect(), digit);
    sentences.extend([cases.join(" "), one_holds(lang, step, holders, digit)]);
    sentences
}

pub fn sue_de_coq(lang: Lang, crossing: Cells, digits: Digits, [line, block]: &[CellSet; 2]) -> Vec<String> {
    let describe = |index, cells, digits: Digits| {
        t!(lang, "pattern-set", set = letter(index), cells = all_of(lang, cells), digits = lang.list(digits))
    };
    let side = |index, side: &CellSet, other: &CellSet| {
        let kept = lang.list(side.digits | (digits - other.digits));
        t!(lang, "pattern-sue-side", set = letter(index), unit = unit(lang, side.unit), digits = kept)
    };
    let twice = line.digits & block.digits;
    let count = (crossing | line.cells | block.cells).len();
    vec![
        describe(0, crossing, digits),
        describe(1, line.cells, line.digits),
        describe(2, block.cells, block.digits),
        t!(lang, "pattern-sue-count", count = count, twice = twice.len(), digits = lang.list(twice)),
        format!("{} {}", side(1, line, block), side(2, block, line)),
    ]
}
