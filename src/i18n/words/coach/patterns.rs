//! Why a step is sound.

use super::chains;
use super::names::{all_of, entry, one_of};
use super::passage::Passage;
use crate::i18n::words::sudoku::{cell, unit, units};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Escape, Reason, Step, blockers};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Technique, Unit};

pub fn reasoning<'a>(lang: Lang, board: &Board, step: &'a Step) -> Vec<Passage<'a>> {
    let Some(target) = step.targets().next() else { return Vec::new() };
    let sentences = match &step.reason {
        Reason::LastCell(home) => {
            vec![t!(lang, "why-last-cell", unit = unit(lang, *home), digit = target.digit.get())]
        }
        Reason::HiddenSingle(home) => hidden_single(lang, board, target, *home),
        Reason::NakedSingle => naked_single(lang, board, target),
        Reason::Direct { lemma, unit: home } => {
            let gone = all_of(lang, lemma.eliminated().iter().map(|gone| gone.cell).collect());
            let (home, last) = (unit(lang, *home), cell(lang, target.cell));
            let mut passages = reasoning(lang, board, lemma);
            passages.push(
                t!(lang, "why-direct", digit = target.digit.get(), cells = gone, unit = home, cell = last)
                    .into(),
            );
            return passages;
        }
        Reason::Confined { digit, bases, covers } => {
            let is_fish = bases.len() > 1;
            let (bases, covers) = (units(lang, bases.iter().copied()), units(lang, covers.iter().copied()));
            vec![if is_fish {
                t!(lang, "why-fish", digit = digit.get(), bases = bases, covers = covers)
            } else {
                t!(lang, "why-locked", digit = digit.get(), bases = bases, covers = covers)
            }]
        }
        &Reason::Naked { cells, digits, .. } => {
            let homes = units(lang, board.shape().units_holding(cells));
            vec![t!(
                lang,
                "why-naked",
                cells = all_of(lang, cells),
                digits = lang.list(digits),
                units = homes
            )]
        }
        &Reason::Hidden { unit: home, cells, digits } => {
            let home = unit(lang, home);
            vec![t!(lang, "why-hidden", unit = home, digits = lang.list(digits), cells = all_of(lang, cells))]
        }
        &Reason::Wing { pivot, cells, digits, digit } => wing(lang, board, pivot, cells, digits, digit),
        Reason::Deadly { cells, extras, escape } => {
            deadly(lang, board, step.technique, *cells, extras, *escape)
        }
        Reason::Chain(_) | Reason::Loop(_) | Reason::Forcing { .. } | Reason::Contradiction(_) => {
            return chains::passages(lang, board, step);
        }
        Reason::Guess => vec![t!(lang, "why-guess")],
    };
    sentences.into_iter().map(Passage::from).collect()
}

fn hidden_single(lang: Lang, board: &Board, target: Candidate, home: Unit) -> Vec<String> {
    let (digit, grid, others) =
        (target.digit.get(), board.digits(), board.shape().cells_of(home) - target.cell);
    let placed = blockers(grid, target.digit, others);
    let struck: Cells =
        others.into_iter().filter(|&other| grid.allowed(other).contains(target.digit)).collect();
    let mut sentences = vec![t!(lang, "why-needs", unit = unit(lang, home), digit = digit)];
    if !struck.is_empty() {
        sentences.push(t!(lang, "why-struck", digits = digit, cells = all_of(lang, struck)));
    }
    if !placed.is_empty() {
        sentences.push(t!(
            lang,
            "why-blocked",
            count = placed.len(),
            digit = digit,
            cells = all_of(lang, placed)
        ));
    }
    sentences.push(t!(lang, "why-only-place", cell = cell(lang, target.cell)));
    vec![sentences.join(" ")]
}

fn naked_single(lang: Lang, board: &Board, target: Candidate) -> Vec<String> {
    let (allowed, name) = (board.digits().allowed(target.cell), cell(lang, target.cell));
    let mut sentences = Vec::new();
    let seen = board.shape().digits() - allowed;
    if !seen.is_empty() {
        sentences.push(t!(lang, "why-seen", cell = name.as_str(), digits = lang.list(seen)));
    }
    if allowed.len() > 1 {
        sentences.push(t!(lang, "why-struck", digits = lang.list(allowed - target.digit), cells = name));
    }
    sentences.push(t!(lang, "why-only-digit", digit = target.digit.get()));
    vec![sentences.join(" ")]
}

fn wing(lang: Lang, board: &Board, pivot: Cell, cells: Cells, digits: Digits, digit: Digit) -> Vec<String> {
    let holders =
        one_of(lang, cells.into_iter().filter(|&each| board.candidates(each).contains(digit)).collect());
    let either = t!(lang, "why-one-holds", cells = holders, digit = digit.get());
    if cells.len() > 3 {
        let (all, others) = (lang.list(digits), lang.list(digits - digit));
        return vec![
            t!(lang, "why-wxyz", cells = all_of(lang, cells), digits = all, others = others),
            either,
        ];
    }
    let mut sentences = vec![t!(
        lang,
        "why-choices",
        cell = cell(lang, pivot),
        digits = lang.choices(board.candidates(pivot))
    )];
    for tip in cells - pivot {
        let shared = lang.choices(board.candidates(tip) - digit);
        sentences.push(t!(
            lang,
            "why-wing-tip",
            shared = shared,
            cell = cell(lang, tip),
            digit = digit.get()
        ));
    }
    vec![sentences.join(" "), either]
}

fn deadly(
    lang: Lang,
    board: &Board,
    technique: Technique,
    cells: Cells,
    extras: &[Candidate],
    escape: Escape,
) -> Vec<String> {
    let holders: Cells = extras.iter().map(|extra| extra.cell).collect();
    let digits: Digits = extras.iter().map(|extra| extra.digit).collect();
    let pattern = if technique == Technique::UniqueRectangle {
        let pair = cells.into_iter().map(|each| board.candidates(each)).collect::<Digits>() - digits;
        let swap = t!(lang, "why-rectangle", cells = all_of(lang, cells), digits = lang.list(pair));
        if cells.len() > 4 { format!("{} {swap}", t!(lang, "why-loop")) } else { swap }
    } else {
        t!(lang, "why-grave", extras = lang.list(extras.iter().map(|&extra| entry(lang, extra))))
    };
    let (names, choices) = (one_of(lang, holders), lang.choices(digits));
    let escaping = t!(lang, "why-escape", cells = names.as_str(), digits = choices.as_str());
    match escape {
        Escape::OneCell => vec![pattern, escaping],
        Escape::OneDigit => vec![pattern, t!(lang, "why-one-holds", cells = names, digit = choices)],
        Escape::Subset { unit: home, cells, digits } => {
            let (partners, digits) = (all_of(lang, cells), lang.list(digits));
            vec![
                pattern,
                escaping,
                t!(lang, "why-escape-subset", cells = partners, digits = digits, unit = unit(lang, home)),
            ]
        }
        Escape::Locked { unit: home, digit } => {
            vec![
                pattern,
                escaping,
                t!(lang, "why-escape-locked", digit = digit.get(), unit = unit(lang, home)),
            ]
        }
    }
}
