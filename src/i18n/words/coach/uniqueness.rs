//! The arguments from there being one solution, in words.

use super::names::{all_of, entry, one_holds, one_of, target_digits};
use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::sudoku::{cell, unit, units};
use crate::sudoku::coach::{Escape, Step};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Technique, Unit};

const CORNERS: usize = 4;

fn swap(voice: Voice, cells: Cells, digits: Digits) -> String {
    let swap = t!(voice, "pattern-swap", cells = all_of(voice, cells), digits = voice.list(digits));
    if cells.len() > CORNERS { format!("{} {swap}", t!(voice, "pattern-swap-loop")) } else { swap }
}

pub fn deadly(
    voice: Voice,
    board: &Board,
    step: &Step,
    cells: Cells,
    extras: &[Candidate],
    escape: Escape,
) -> Vec<String> {
    let holders: Cells = extras.iter().map(|extra| extra.cell).collect();
    let digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let mut sentences = vec![if step.technique == Technique::UniqueRectangle {
        swap(voice, cells, cells.into_iter().map(|each| board.candidates(each)).collect::<Digits>() - digits)
    } else {
        t!(voice, "pattern-grave", extras = voice.list(extras.iter().map(|&extra| entry(voice, extra))))
    }];
    let escaping =
        t!(voice, "pattern-escape", cells = one_of(voice, holders), digits = voice.choices(digits));
    match escape {
        Escape::OneCell => sentences.push(escaping),
        Escape::OneDigit => {
            sentences.extend(digits.first().map(|digit| one_holds(voice, step, holders, digit)))
        }
        Escape::Subset { unit: home, cells, digits } => {
            let (partners, digits, home) = (all_of(voice, cells), voice.list(digits), unit(*voice, home));
            sentences.extend([
                escaping,
                t!(voice, "pattern-escape-subset", cells = partners, digits = digits, unit = home),
            ]);
        }
        Escape::Locked { unit: home, digit } => {
            let gone = voice.choices(target_digits(step));
            sentences.extend([
                escaping,
                t!(
                    voice,
                    "pattern-escape-locked",
                    digit = voice.digit(digit),
                    unit = unit(*voice, home),
                    gone = gone
                ),
            ]);
        }
    }
    sentences
}

pub fn hidden_rectangle(
    voice: Voice,
    [anchor, far]: [Cell; 2],
    sides: Cells,
    [digit, locked]: [Digit; 2],
) -> Vec<String> {
    let lines = units(*voice, [Unit::Row(far.row() as u8), Unit::Column(far.column() as u8)]);
    vec![
        swap(voice, sides | anchor | far, Digits::from(digit) | locked),
        t!(voice, "pattern-corners-only", lines = lines, digit = voice.digit(locked)),
        t!(
            voice,
            "pattern-hidden-rectangle",
            far = cell(*voice, far),
            digit = voice.digit(digit),
            sides = all_of(voice, sides),
            locked = voice.digit(locked),
            anchor = cell(*voice, anchor)
        ),
    ]
}

pub fn crossed_rectangle(
    voice: Voice,
    [pairs, others]: [Cells; 2],
    lines: [Unit; 2],
    [digit, other]: [Digit; 2],
) -> Vec<String> {
    vec![
        swap(voice, pairs | others, Digits::from(digit) | other),
        t!(voice, "pattern-corners-only", lines = units(*voice, lines), digit = voice.digit(digit)),
        t!(
            voice,
            "pattern-crossed-rectangle",
            others = one_of(voice, others),
            digit = voice.digit(digit),
            pairs = all_of(voice, pairs),
            other = voice.digit(other)
        ),
    ]
}

pub fn avoidable_rectangle(
    voice: Voice,
    board: &Board,
    step: &Step,
    diagonals: [Cells; 2],
    digits: [Digit; 2],
    extra: Option<Digit>,
) -> Vec<String> {
    let corners = diagonals[0] | diagonals[1];
    let blanks: Cells = corners.into_iter().filter(|&corner| board.digits()[corner].is_none()).collect();
    let deadly =
        |corner| entry(voice, Candidate::new(corner, digits[usize::from(diagonals[1].contains(corner))]));
    let mut sentences = vec![
        t!(voice, "pattern-not-given", cells = all_of(voice, corners - blanks)),
        t!(
            voice,
            "pattern-avoidable",
            entries = voice.list(blanks.into_iter().map(deadly)),
            digits = voice.list(Digits::from(digits[0]) | digits[1])
        ),
    ];
    sentences.extend(extra.map(|extra| one_holds(voice, step, blanks, extra)));
    sentences
}
