//! The coach's steps in words.

mod chains;
mod conclusions;
mod events;
mod names;
mod one_digit;
mod passage;
mod patterns;
mod sets;
mod sums;
mod targets;
mod uniqueness;
mod wings;

use itertools::Itertools;

pub use self::chains::{outline, statement};
pub use self::events::event;
use self::names::all_of;
pub use self::passage::{Passage, run_on};
pub use self::patterns::reasoning;
use super::sudoku::{cage, cell, units};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Focus, Step};
use crate::sudoku::{Cells, Digits, Grade, Rating};

pub fn rating(lang: Lang, rating: Rating) -> String {
    lang.decimal(rating.into(), 1)
}

/// `Expert · 4.2`
pub fn grade(lang: Lang, grade: Grade) -> String {
    format!("{} · {}", t!(lang, "level-{}", grade.level), rating(lang, grade.rating))
}

/// `X-Wing · 3.2`
pub fn title(lang: Lang, step: &Step) -> String {
    format!("{} · {}", t!(lang, "technique-{}", step.technique), rating(lang, step.rating))
}

/// Where to look.
pub fn focus(lang: Lang, focus: &Focus) -> String {
    match focus {
        Focus::Units(list) => t!(lang, "look-units", units = units(lang, list.iter().copied())),
        Focus::Digit(digit) => t!(lang, "look-digit", digit = digit.get()),
        Focus::Cage(whole) => t!(lang, "look-cage", cage = cage(lang, whole)),
        Focus::Cell(start) => t!(lang, "look-cell", cell = cell(lang, *start)),
    }
}

/// What a step does: a sentence for each digit, or one for a lone cell.
pub fn result(lang: Lang, step: &Step) -> Vec<String> {
    if let Some(entry) = step.placed() {
        return vec![t!(lang, "result-place", cell = cell(lang, entry.cell), digit = entry.digit.get())];
    }
    let digits: Digits = step.eliminated().iter().map(|gone| gone.digit).collect();
    let cells_of = |digit| {
        step.eliminated().iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect::<Cells>()
    };
    let alike = digits.into_iter().chunk_by(|&digit| cells_of(digit));
    alike
        .into_iter()
        .map(|(cells, digits)| {
            t!(lang, "result-remove", digits = lang.list(digits), cells = all_of(lang, cells))
        })
        .collect()
}
