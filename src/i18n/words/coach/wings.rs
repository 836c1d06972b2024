//! The wings in words.

use super::names::{all_of, one_holds, one_of};
use super::voice::Voice;
use crate::i18n::t;
use crate::i18n::words::sudoku::{cell, unit};
use crate::sudoku::coach::{Step, places};
use crate::sudoku::{Board, Cell, Cells, Digit, Digits, Unit};

/// An XY-Wing and an XYZ-Wing have so many cells. They are told case by case, and a larger wing by counting.
const SMALL_WING: usize = 3;

pub fn wing(
    voice: Voice,
    board: &Board,
    step: &Step,
    pivot: Cell,
    cells: Cells,
    digits: Digits,
    digit: Digit,
) -> Vec<String> {
    let conclusion = one_holds(voice, step, places(board, cells, digit), digit);
    if cells.len() > SMALL_WING {
        let (all, others) = (voice.list(digits), voice.list(digits - digit));
        return vec![
            t!(voice, "pattern-four-digits", cells = all_of(voice, cells), digits = all),
            t!(voice, "pattern-wxyz", others = others, digit = voice.digit(digit)),
            conclusion,
        ];
    }
    let choices = voice.choices(board.candidates(pivot));
    let mut cases = vec![t!(voice, "pattern-choices", cell = cell(*voice, pivot), digits = choices)];
    for tip in cells - pivot {
        let shared = voice.choices(board.candidates(tip) - digit);
        cases.push(t!(
            voice,
            "pattern-wing-tip",
            shared = shared,
            cell = cell(*voice, tip),
            digit = voice.digit(digit)
        ));
    }
    vec![cases.join(" "), conclusion]
}

pub fn w_wing(
    voice: Voice,
    board: &Board,
    step: &Step,
    ends: [Cell; 2],
    [digit, link]: [Digit; 2],
    home: Unit,
) -> Vec<String> {
    let (ends, between) = (ends.into_iter().collect(), places(board, board.shape().cells_of(home), link));
    let (names, home) = (all_of(voice, ends), unit(*voice, home));
    vec![
        t!(voice, "pattern-twins", cells = names, digits = voice.choices(Digits::from(digit) | link)),
        t!(
            voice,
            "pattern-places",
            unit = home.as_str(),
            digit = voice.digit(link),
            cells = one_of(voice, between)
        ),
        t!(voice, "pattern-w-wing", link = voice.digit(link), unit = home),
        one_holds(voice, step, ends, digit),
    ]
}
