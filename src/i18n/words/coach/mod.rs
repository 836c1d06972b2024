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
mod voice;
mod wings;

use itertools::Itertools;

pub use self::chains::{outline, statement};
pub use self::events::event;
use self::names::all_of;
pub use self::passage::{Passage, run_on};
pub use self::patterns::reasoning;
pub use self::voice::Voice;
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
pub fn focus(voice: Voice, focus: &Focus) -> String {
    match focus {
        Focus::Units(list) => t!(voice, "look-units", units = units(*voice, list.iter().copied())),
        Focus::Digit(digit) => t!(voice, "look-digit", digit = voice.digit(*digit)),
        Focus::Cage(whole) => t!(voice, "look-cage", cage = cage(*voice, whole)),
        Focus::Cell(start) => t!(voice, "look-cell", cell = cell(*voice, *start)),
    }
}

/// What a step does: a sentence for each digit, or one for a lone cell.
pub fn result(voice: Voice, step: &Step) -> Vec<String> {
    if let Some(entry) = step.placed() {
        return vec![t!(
            voice,
            "result-place",
            cell = cell(*voice, entry.cell),
            digit = voice.digit(entry.digit)
        )];
    }
    let digits: Digits = step.eliminated().iter().map(|gone| gone.digit).collect();
    let cells_of = |digit| {
        step.eliminated().iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect::<Cells>()
    };
    let alike = digits.into_iter().chunk_by(|&digit| cells_of(digit));
    alike
        .into_iter()
        .map(|(cells, digits)| {
            t!(voice, "result-remove", digits = voice.list(digits), cells = all_of(voice, cells))
        })
        .collect()
}
