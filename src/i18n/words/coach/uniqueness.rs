//! The arguments from there being one solution, in words.

use super::names::{all_of, entry, one_of};
use super::targets::one_holds;
use crate::i18n::words::sudoku::{cell, unit, units};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Escape, Step};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Technique, Unit};

const CORNERS: usize = 4;

fn swap(lang: Lang, cells: Cells, digits: Digits) -> String {
    let swap = t!(lang, "pattern-swap", cells = all_of(lang, cells), digits = lang.list(digits));
    if cells.len() > CORNERS { format!("{} {swap}", t!(lang, "pattern-swap-loop")) } else { swap }
}

pub fn deadly(
    lang: Lang,
    board: &Board,
    step: &Step,
    cells: Cells,
    extras: &[Candidate],
    escape: Escape,
) -> Vec<String> {
    let holders: Cells = extras.iter().map(|extra| extra.cell).collect();
    let digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let mut sentences = vec![if step.technique == Technique::UniqueRectangle {
        swap(lang, cells, cells.into_iter().map(|each| board.candidates(each)).collect::<Digits>() - digits)
    } else {
        t!(lang, "pattern-grave", extras = lang.list(extras.iter().map(|&extra| entry(lang, extra))))
    }];
    let escaping = t!(lang, "pattern-escape", cells = one_of(lang, holders), digits = lang.choices(digits));
    match escape {
        Escape::OneCell => sentences.push(escaping),
        Escape::OneDigit => {
            sentences.extend(digits.first().map(|digit| one_holds(lang, step, holders, digit)))
        }
        Escape::Subset { unit: home, cells, digits } => {
            let (partners, digits, home) = (all_of(lang, cells), lang.list(digits), unit(lang, home));
            sentences.extend([
                escaping,
                t!(lang, "pattern-escape-subset", cells = partners, digits = digits, unit = home),
            ]);
        }
        Escape::Locked { unit: home, digit } => {
            let gone = lang.choices(step.eliminated().iter().map(|gone| gone.digit).collect::<Digits>());
            sentences.extend([
                escaping,
                t!(lang, "pattern-escape-locked", digit = digit.get(), unit = unit(lang, home), gone = gone),
            ]);
        }
    }
    sentences
}

pub fn hidden_rectangle(
    lang: Lang,
    [anchor, far]: [Cell; 2],
    sides: Cells,
    [digit, locked]: [Digit; 2],
) -> Vec<String> {
    let lines = units(lang, [Unit::Row(far.row() as u8), Unit::Column(far.column() as u8)]);
    vec![
        swap(lang, sides | anchor | far, Digits::from(digit) | locked),
        t!(lang, "pattern-corners-only", lines = lines, digit = locked.get()),
        t!(
            lang,
            "pattern-hidden-rectangle",
            far = cell(lang, far),
            digit = digit.get(),
            sides = all_of(lang, sides),
            locked = locked.get(),
            anchor = cell(lang, anchor)
        ),
    ]
}

pub fn crossed_rectangle(
    lang: Lang,
    [pairs, others]: [Cells; 2],
    lines: [Unit; 2],
    [digit, other]: [Digit; 2],
) -> Vec<String> {
    vec![
        swap(lang, pairs | others, Digits::from(digit) | other),
        t!(lang, "pattern-corners-only", lines = units(lang, lines), digit = digit.get()),
        t!(
            lang,
            "pattern-crossed-rectangle",
            others = one_of(lang, others),
            digit = digit.get(),
            pairs = all_of(lang, pairs),
            other = other.get()
        ),
    ]
}

pub fn avoidable_rectangle(
    lang: Lang,
    board: &Board,
    step: &Step,
    diagonals: [Cells; 2],
    digits: [Digit; 2],
    extra: Option<Digit>,
) -> Vec<String> {
    let corners = diagonals[0] | diagonals[1];
    let blanks: Cells = corners.into_iter().filter(|&corner| board.digits()[corner].is_none()).collect();
    let deadly =
        |corner| entry(lang, Candidate::new(corner, digits[usize::from(diagonals[1].contains(corner))]));
    let mut sentences = vec![
        t!(lang, "pattern-not-given", cells = all_of(lang, corners - blanks)),
        t!(
            lang,
            "pattern-avoidable",
            entries = lang.list(blanks.into_iter().map(deadly)),
            digits = lang.list(Digits::from(digits[0]) | digits[1])
        ),
    ];
    sentences.extend(extra.map(|extra| one_holds(lang, step, blanks, extra)));
    sentences
}
