//! The wings in words.

use super::clues;
use super::voice::Teller;
use crate::i18n::t;
use crate::sorting::sorted_by;
use crate::sudoku::{Cell, Cells, Digit, Digits, Unit};

/// An XY-Wing and an XYZ-Wing have so many cells. They are told case by case, and a larger wing by counting.
const SMALL_WING: usize = 3;

pub fn wing(teller: Teller, pivot: Cell, cells: Cells, digits: Digits, digit: Digit) -> Vec<String> {
    let conclusion = teller.one_holds(teller.places(cells, digit), digit);
    if cells.len() > SMALL_WING {
        let (all, others) = (teller.list(digits), teller.list(digits - digit));
        return vec![
            t!(teller, "pattern-four-digits", cells = teller.all_of(cells), digits = all),
            t!(teller, "pattern-wxyz", others = others, digit = teller.digit(digit)),
            conclusion,
        ];
    }
    let choices = teller.choices(teller.board.candidates(pivot));
    let mut cases = vec![t!(teller, "pattern-choices", cell = teller.cell(pivot), digits = choices)];
    cases.extend(clues::sights(*teller, teller.board.shape(), pivot.into(), cells - pivot));
    let shared = |tip| teller.board.candidates(tip) - digit;
    for tip in sorted_by(Vec::from(cells - pivot), &|&a, &b| shared(a).first().cmp(&shared(b).first())) {
        let shared = teller.choices(shared(tip));
        let (cell, digit) = (teller.cell(tip), teller.digit(digit));
        cases.push(t!(teller, "pattern-wing-tip", shared = shared, cell = cell, digit = digit));
    }
    if teller.board.candidates(pivot).contains(digit) {
        cases.push(t!(teller, "pattern-wing-pivot", digit = teller.digit(digit)));
    }
    vec![cases.join(" "), conclusion]
}

pub fn w_wing(teller: Teller, ends: [Cell; 2], [digit, link]: [Digit; 2], home: Unit) -> Vec<String> {
    let (ends, between) =
        (ends.into_iter().collect(), teller.places(teller.board.shape().cells_of(home), link));
    let sights = clues::sights(*teller, teller.board.shape(), ends, between);
    let (names, home, between) = (teller.all_of(ends), teller.unit(home), teller.one_of(between));
    vec![
        t!(teller, "pattern-twins", cells = names, digits = teller.choices(Digits::from(digit) | link)),
        t!(teller, "pattern-places", unit = home.as_str(), digit = teller.digit(link), cells = between),
        [vec![t!(teller, "pattern-w-wing", link = teller.digit(link), unit = home)], sights]
            .concat()
            .join(" "),
        teller.one_holds(ends, digit),
    ]
}
