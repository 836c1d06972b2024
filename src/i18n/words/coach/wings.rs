//! The wings in words.

use super::names::{all_of, one_of};
use super::targets::one_holds;
use crate::i18n::words::sudoku::{cell, unit};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Step, places};
use crate::sudoku::{Board, Cell, Cells, Digit, Digits, Unit};

/// An XY-Wing and an XYZ-Wing have so many cells. They are told case by case, and a larger wing by counting.
const SMALL_WING: usize = 3;

pub fn wing(
    lang: Lang,
    board: &Board,
    step: &Step,
    pivot: Cell,
    cells: Cells,
    digits: Digits,
    digit: Digit,
) -> Vec<String> {
    let conclusion = one_holds(lang, step, places(board, cells, digit), digit);
    if cells.len() > SMALL_WING {
        let (all, others) = (lang.list(digits), lang.list(digits - digit));
        return vec![
            t!(lang, "pattern-four-digits", cells = all_of(lang, cells), digits = all),
            t!(lang, "pattern-wxyz", others = others, digit = digit.get()),
            conclusion,
        ];
    }
    let choices = lang.choices(board.candidates(pivot));
    let mut cases = vec![t!(lang, "pattern-choices", cell = cell(lang, pivot), digits = choices)];
    for tip in cells - pivot {
        let shared = lang.choices(board.candidates(tip) - digit);
        cases.push(t!(
            lang,
            "pattern-wing-tip",
            shared = shared,
            cell = cell(lang, tip),
            digit = digit.get()
        ));
    }
    vec![cases.join(" "), conclusion]
}

pub fn w_wing(
    lang: Lang,
    board: &Board,
    step: &Step,
    ends: [Cell; 2],
    [digit, link]: [Digit; 2],
    home: Unit,
) -> Vec<String> {
    let (ends, between) = (ends.into_iter().collect(), places(board, board.shape().cells_of(home), link));
    let (names, home) = (all_of(lang, ends), unit(lang, home));
    vec![
        t!(lang, "pattern-twins", cells = names, digits = lang.choices(Digits::from(digit) | link)),
        t!(lang, "pattern-places", unit = home.as_str(), digit = link.get(), cells = one_of(lang, between)),
        t!(lang, "pattern-w-wing", link = link.get(), unit = home),
        one_holds(lang, step, ends, digit),
    ]
}
