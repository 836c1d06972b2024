//! The arguments from there being one solution, in words.

use super::voice::Teller;
use crate::i18n::t;
use crate::sudoku::coach::Escape;
use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, Technique, Unit};

const CORNERS: usize = 4;

fn swap(teller: Teller, cells: Cells, digits: Digits) -> String {
    let swap = t!(teller, "pattern-swap", cells = teller.all_of(cells), digits = teller.list(digits));
    if cells.len() > CORNERS { format!("{} {swap}", t!(teller, "pattern-swap-loop")) } else { swap }
}

pub fn deadly(teller: Teller, cells: Cells, extras: &[Candidate], escape: Escape) -> Vec<String> {
    let holders: Cells = extras.iter().map(|extra| extra.cell).collect();
    let digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let mut sentences = vec![if teller.step.technique == Technique::UniqueRectangle {
        swap(
            teller,
            cells,
            cells.into_iter().map(|each| teller.board.candidates(each)).collect::<Digits>() - digits,
        )
    } else {
        t!(teller, "pattern-grave", extras = teller.list(extras.iter().map(|&extra| teller.entry(extra))))
    }];
    let escaping =
        t!(teller, "pattern-escape", cells = teller.one_of(holders), digits = teller.choices(digits));
    match escape {
        Escape::OneCell => sentences.push(escaping),
        Escape::OneDigit => sentences.extend(digits.first().map(|digit| teller.one_holds(holders, digit))),
        Escape::Subset { cells, digits, .. } => {
            let homes = teller.units(&Vec::from_iter(teller.board.shape().units_holding(cells | holders)));
            let (partners, digits) = (teller.all_of(cells), teller.list(digits));
            sentences.extend([
                escaping,
                t!(teller, "pattern-escape-subset", cells = partners, digits = digits, units = homes),
            ]);
        }
        Escape::Locked { unit: home, digit } => {
            let gone = teller.choices(teller.step.target_digits());
            let (digit, home) = (teller.digit(digit), teller.unit(home));
            sentences.extend([
                escaping,
                t!(teller, "pattern-escape-locked", digit = digit, unit = home, gone = gone),
            ]);
        }
    }
    sentences
}

pub fn hidden_rectangle(
    teller: Teller,
    [anchor, far]: [Cell; 2],
    sides: Cells,
    [digit, locked]: [Digit; 2],
) -> Vec<String> {
    let lines = teller.units(&[Unit::Row(far.row() as u8), Unit::Column(far.column() as u8)]);
    vec![
        swap(teller, sides | anchor | far, Digits::from(digit) | locked),
        t!(teller, "pattern-corners-only", lines = lines, digit = teller.digit(locked)),
        t!(
            teller,
            "pattern-hidden-rectangle",
            far = teller.cell(far),
            digit = teller.digit(digit),
            sides = teller.all_of(sides),
            locked = teller.digit(locked),
            anchor = teller.cell(anchor)
        ),
    ]
}

pub fn crossed_rectangle(
    teller: Teller,
    [pairs, others]: [Cells; 2],
    lines: [Unit; 2],
    [digit, other]: [Digit; 2],
) -> Vec<String> {
    let swap = swap(teller, pairs | others, Digits::from(digit) | other);
    let (others, pairs, other) = (teller.one_of(others), teller.all_of(pairs), teller.digit(other));
    let digit = &teller.digit(digit);
    vec![
        swap,
        t!(teller, "pattern-corners-only", lines = teller.units(&lines), digit = digit),
        t!(teller, "pattern-crossed-rectangle", others = others, digit = digit, pairs = pairs, other = other),
    ]
}

pub fn avoidable_rectangle(
    teller: Teller,
    diagonals: [Cells; 2],
    digits: [Digit; 2],
    extra: Option<Digit>,
) -> Vec<String> {
    let corners = diagonals[0] | diagonals[1];
    let blanks: Cells =
        corners.into_iter().filter(|&corner| teller.board.digits()[corner].is_none()).collect();
    let deadly =
        |corner| teller.entry(Candidate::new(corner, digits[usize::from(diagonals[1].contains(corner))]));
    let entries = teller.list(blanks.into_iter().map(deadly));
    let both = teller.list(Digits::from(digits[0]) | digits[1]);
    let mut sentences = vec![
        t!(teller, "pattern-not-given", cells = teller.all_of(corners - blanks)),
        t!(teller, "pattern-avoidable", entries = entries, digits = both),
    ];
    sentences.extend(extra.map(|extra| teller.one_holds(blanks, extra)));
    sentences
}
