//! The coach's steps in words.

mod chains;
mod patterns;

use itertools::Itertools;

pub use self::patterns::reasoning;
use super::sudoku::{cell, units};
use crate::i18n::{Lang, t};
use crate::sudoku::coach::{Claim, Focus, Step};
use crate::sudoku::{Candidate, Cells, Digits, Grade, Rating};

/// A paragraph of reasoning.
pub struct Passage {
    /// In a chain, the claim that it states.
    pub claim: Option<Claim>,
    pub text: String,
}

impl From<String> for Passage {
    fn from(text: String) -> Self {
        Self { claim: None, text }
    }
}

/// Passages as one paragraph, with arrows along a chain that is written in symbols.
pub fn run_on(passages: Vec<Passage>) -> String {
    let mut paragraph = String::new();
    for Passage { claim, text } in passages {
        if !paragraph.is_empty() {
            let continues = claim.is_some_and(|claim| claim.via.is_some());
            paragraph += match paragraph.ends_with(')') {
                true if continues => " → ",
                true => ". ",
                false => " ",
            };
        }
        paragraph += &text;
    }
    paragraph
}

pub fn rating(lang: Lang, rating: Rating) -> String {
    lang.decimal(rating.into(), 1)
}

/// `Expert · 4.2`
pub fn grade(lang: Lang, grade: Grade) -> String {
    format!("{} · {}", lang.name("level", grade.level), rating(lang, grade.rating))
}

/// `X-Wing · 3.2`
pub fn title(lang: Lang, step: &Step) -> String {
    format!("{} · {}", lang.name("technique", step.technique), rating(lang, step.rating))
}

/// Where to look.
pub fn focus(lang: Lang, focus: &Focus) -> String {
    match focus {
        Focus::Units(list) => t!(lang, "look-units", units = units(lang, list.iter().copied())),
        Focus::Digit(digit) => t!(lang, "look-digit", digit = digit.get()),
        Focus::Cell(start) => t!(lang, "look-cell", cell = cell(lang, *start)),
    }
}

/// What a step does: a sentence for each digit, or one for a lone cell.
pub fn result(lang: Lang, step: &Step) -> Vec<String> {
    if let Some(entry) = step.place {
        return vec![t!(lang, "result-place", cell = cell(lang, entry.cell), digit = entry.digit.get())];
    }
    let digits: Digits = step.eliminate.iter().map(|gone| gone.digit).collect();
    let cells_of = |digit| {
        step.eliminate.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect::<Cells>()
    };
    let alike = digits.into_iter().chunk_by(|&digit| cells_of(digit));
    alike
        .into_iter()
        .map(|(cells, digits)| {
            t!(lang, "result-remove", digits = lang.list(digits), cells = all_of(lang, cells))
        })
        .collect()
}

/// `r1c2=5`
pub fn entry(lang: Lang, entry: Candidate) -> String {
    format!("{}={}", cell(lang, entry.cell), entry.digit)
}

/// `r1c2 and r1c3`
fn all_of(lang: Lang, cells: Cells) -> String {
    lang.list(cells.into_iter().map(|each| cell(lang, each)))
}

/// `r1c2 or r1c3`
fn one_of(lang: Lang, cells: Cells) -> String {
    lang.choices(cells.into_iter().map(|each| cell(lang, each)))
}
