//! What a pupil finds hard. It is what their own page of progress offers to practise.

use std::cmp::Reverse;

use strum::IntoEnumIterator;

use crate::i18n::words::{capitalised, statistics};
use crate::i18n::{Lang, t};
use crate::state::{Tab, Weakest};
use crate::store::Results;

pub struct Weakness {
    /// A technique, a method or a number of digits.
    pub what: String,
    /// What shows it, such as `2 of 9`.
    pub why: String,
}

impl Weakness {
    pub fn of(lang: Lang, results: &Results, tab: Tab) -> Option<Self> {
        let share =
            |perfect: usize, played: usize| t!(lang, "stats-weakest-count", count = perfect, total = played);
        let (what, why) = match tab {
            Tab::Sudoku => {
                let hardest = results.hardest_technique?;
                (t!(lang, "technique-{}", hardest.technique), statistics::difficulty(lang, &hardest))
            }
            Tab::Compte => {
                let Weakest { kind, perfect, played } = results.stats.compte.weakest?;
                (t!(lang, "compte-method-{}", kind), share(perfect, played))
            }
            Tab::Kaprekar => {
                let Weakest { kind, perfect, played } = results.stats.kaprekar.weakest?;
                (t!(lang, "pupils-quiz-digits", count = kind), share(perfect, played))
            }
        };
        Some(Self { what: capitalised(&what), why })
    }

    /// Of the games in which the pupil has a weakness, that of the one played most.
    pub fn main(lang: Lang, results: &Results) -> Option<String> {
        let weaknesses = Tab::iter().filter_map(|tab| Some((tab, Self::of(lang, results, tab)?)));
        let (_, weakness) = weaknesses.min_by_key(|&(tab, _)| Reverse(results.stats.summary(tab).played))?;
        Some(weakness.what)
    }
}
