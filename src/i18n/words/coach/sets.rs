//! Almost locked sets and Sue de Coq in words. The sets have the letters that they have on the grid.

use super::names::{all_of, one_holds};
use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::sudoku::{cell, unit};
use crate::sudoku::coach::{CellSet, Step, places};
use crate::sudoku::{Board, Cell, Cells, Digit, Digits};

fn letter(index: usize) -> String {
    ('A'..='Z').skip(index).take(1).collect()
}

fn describe(voice: Voice, index: usize, cells: Cells, digits: Digits) -> String {
    t!(voice, "pattern-set", set = letter(index), cells = all_of(voice, cells), digits = voice.list(digits))
}

/// What each set is made of, and the rule that they all obey.
fn introduce<'a>(voice: Voice, sets: impl IntoIterator<Item = &'a CellSet>) -> Vec<String> {
    let described =
        sets.into_iter().enumerate().map(|(index, set)| describe(voice, index, set.cells, set.digits));
    described.chain([t!(voice, "pattern-sets-rule")]).collect()
}

pub fn chain(
    voice: Voice,
    board: &Board,
    step: &Step,
    sets: &[CellSet],
    links: &[Digit],
    ends: Digits,
) -> Vec<String> {
    let [first, .., last] = sets else { return Vec::new() };
    let mut sentences = introduce(voice, sets);
    let mut steps = vec![t!(voice, "pattern-sets-suppose", digits = voice.choices(ends))];
    for (index, link) in links.iter().enumerate() {
        steps.push(t!(
            voice,
            "pattern-sets-link",
            set = letter(index),
            digit = voice.digit(*link),
            next = letter(index + 1)
        ));
    }
    steps.push(t!(voice, "pattern-sets-end", set = letter(links.len()), digits = voice.list(ends)));
    sentences.push(steps.join(" "));
    let holders = |digit| places(board, first.cells | last.cells, digit);
    sentences.extend(ends.into_iter().map(|digit| one_holds(voice, step, holders(digit), digit)));
    sentences
}

pub fn two_links(voice: Voice, sets: &[CellSet; 2], links: Digits) -> Vec<String> {
    let mut sentences = introduce(voice, sets);
    sentences.push(t!(voice, "pattern-sets-loop", digits = voice.list(links)));
    sentences.push(t!(voice, "pattern-sets-loop-end", digits = voice.choices(links)));
    sentences
}

pub fn death_blossom(
    voice: Voice,
    board: &Board,
    step: &Step,
    stem: Cell,
    petals: &[(Digit, CellSet)],
    digit: Digit,
) -> Vec<String> {
    let mut sentences = introduce(voice, petals.iter().map(|(_, petal)| petal));
    let choices = voice.choices(petals.iter().map(|(choice, _)| *choice));
    let mut cases = vec![t!(voice, "pattern-choices", cell = cell(*voice, stem), digits = choices)];
    for (index, (choice, _)) in petals.iter().enumerate() {
        cases.push(t!(
            voice,
            "pattern-petal",
            choice = voice.digit(*choice),
            set = letter(index),
            digit = voice.digit(digit)
        ));
    }
    let holders = places(board, petals.iter().map(|(_, petal)| petal.cells).collect(), digit);
    sentences.extend([cases.join(" "), one_holds(voice, step, holders, digit)]);
    sentences
}

pub fn sue_de_coq(
    voice: Voice,
    crossing: Cells,
    digits: Digits,
    [line, block]: &[CellSet; 2],
) -> Vec<String> {
    let side = |index, side: &CellSet, other: &CellSet| {
        let kept = voice.list(side.digits | (digits - other.digits));
        t!(voice, "pattern-sue-side", set = letter(index), unit = unit(*voice, side.unit), digits = kept)
    };
    let twice = line.digits & block.digits;
    let count = (crossing | line.cells | block.cells).len();
    vec![
        describe(voice, 0, crossing, digits),
        describe(voice, 1, line.cells, line.digits),
        describe(voice, 2, block.cells, block.digits),
        t!(voice, "pattern-sue-count", count = count, twice = twice.len(), digits = voice.list(twice)),
        format!("{} {}", side(1, line, block), side(2, block, line)),
    ]
}
