//! The columns of the table of all players: their headings, and what each says of a pupil.

use std::time::Duration;

use jiff::civil::Date;

use super::weakness::Weakness;
use crate::i18n::words::{capitalised, clock, date};
use crate::i18n::{Lang, t};
use crate::names;
use crate::state::{Tab, Tally};
use crate::store::Results;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    LastPlayed,
    Played(Tab),
    Unaided(Tab),
    /// The share of the results that were perfect with no help.
    Success(Tab),
    /// Of the unaided results. Sudoku has none, as times on different sizes and levels do not compare.
    Median(Tab),
    Rating,
    Weakness(Tab),
    /// Of the games in which the pupil has a weakness, that of the one played most.
    MainWeakness,
}

/// What a cell holds. Those of one column are of one kind, and sort in its natural order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Text { sorted_as: String, text: String },
    Day(Date),
    Number(i64),
    Percent(usize),
    Time(Duration),
}

impl Column {
    /// In the order of the CSV, which has all but the last.
    pub const ALL: [Self; 18] = [
        Self::Name,
        Self::LastPlayed,
        Self::Played(Tab::Sudoku),
        Self::Unaided(Tab::Sudoku),
        Self::Success(Tab::Sudoku),
        Self::Weakness(Tab::Sudoku),
        Self::Played(Tab::Compte),
        Self::Unaided(Tab::Compte),
        Self::Success(Tab::Compte),
        Self::Median(Tab::Compte),
        Self::Rating,
        Self::Weakness(Tab::Compte),
        Self::Played(Tab::Kaprekar),
        Self::Unaided(Tab::Kaprekar),
        Self::Success(Tab::Kaprekar),
        Self::Median(Tab::Kaprekar),
        Self::Weakness(Tab::Kaprekar),
        Self::MainWeakness,
    ];

    /// The three games side by side, in about 120 columns of text.
    pub const SUMMARY: [Self; 10] = [
        Self::Name,
        Self::LastPlayed,
        Self::Played(Tab::Sudoku),
        Self::Success(Tab::Sudoku),
        Self::Played(Tab::Compte),
        Self::Success(Tab::Compte),
        Self::Rating,
        Self::Played(Tab::Kaprekar),
        Self::Success(Tab::Kaprekar),
        Self::MainWeakness,
    ];

    pub(super) fn index(self) -> usize {
        Self::ALL.iter().position(|&column| column == self).expect("a column of the table")
    }

    pub fn game(self) -> Option<Tab> {
        match self {
            Self::Name | Self::LastPlayed | Self::MainWeakness => None,
            Self::Rating => Some(Tab::Compte),
            Self::Played(tab)
            | Self::Unaided(tab)
            | Self::Success(tab)
            | Self::Median(tab)
            | Self::Weakness(tab) => Some(tab),
        }
    }

    /// Text is set to the left, and figures to the right.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Name | Self::Weakness(_) | Self::MainWeakness)
    }

    pub fn heading(self, lang: Lang) -> String {
        capitalised(&match self {
            Self::Name => t!(lang, "pupils-name"),
            Self::LastPlayed => t!(lang, "pupils-last-played"),
            Self::Played(tab) => t!(lang, "pupils-played-{}", tab),
            Self::Unaided(_) => t!(lang, "stats-unaided"),
            Self::Success(_) => t!(lang, "pupils-success"),
            Self::Median(_) => t!(lang, "stats-median"),
            Self::Rating => t!(lang, "stats-figure-rating"),
            Self::Weakness(_) | Self::MainWeakness => t!(lang, "pupils-weakness"),
        })
    }

    /// With its game and its unit: `Kaprekar – Median time (s)`.
    pub(super) fn full_heading(self, lang: Lang) -> String {
        let game = self.game().map(|tab| format!("{} – ", t!(lang, "tab-{}", tab))).unwrap_or_default();
        let unit = match self {
            Self::Success(_) => " (%)",
            Self::Median(_) => " (s)",
            _ => "",
        };
        format!("{game}{}{unit}", self.heading(lang))
    }

    pub(super) fn value(self, lang: Lang, name: &str, results: Option<&Results>) -> Option<Value> {
        let played = |tab| Some(results?.stats.summary(tab).played);
        Some(match self {
            Self::Name => Value::text(name.into()),
            Self::LastPlayed => Value::Day(results?.last_played?),
            Self::Played(tab) => Value::Number(played(tab)? as i64),
            Self::Unaided(tab) => {
                Value::Number((played(tab)? - results?.stats.summary(tab).with_help) as i64)
            }
            Self::Success(tab) => {
                let played = played(tab)?;
                Value::Percent((100 * successes(results?, tab) + played / 2).checked_div(played)?)
            }
            Self::Median(tab) => Value::Time(Duration::from_millis(unaided(results?, tab).median_ms?)),
            Self::Rating => Value::Number(results?.stats.compte.rating?.points.into()),
            Self::Weakness(tab) => Value::text(Weakness::of(lang, results?, tab)?.what),
            Self::MainWeakness => Value::text(Weakness::main(lang, results?)?),
        })
    }
}

fn unaided(results: &Results, tab: Tab) -> Tally {
    results.stats.summary(tab).all.unaided
}

/// The results that were perfect with no help.
fn successes(results: &Results, tab: Tab) -> usize {
    match tab {
        // The sudoku's own tally is of 9×9 grids alone, and young pupils play smaller ones.
        Tab::Sudoku => results.stats.sudoku.by_kind.iter().map(|kind| kind.all.unaided.perfect).sum(),
        _ => unaided(results, tab).perfect,
    }
}

impl Value {
    fn text(text: String) -> Self {
        Self::Text { sorted_as: names::unaccented(&text), text }
    }

    pub(super) fn for_people(&self, lang: Lang) -> String {
        match self {
            Self::Text { text, .. } => text.clone(),
            Self::Day(day) => date(lang, *day),
            Self::Number(number) => number.to_string(),
            Self::Percent(share) => t!(lang, "stats-share", share = share),
            Self::Time(time) => clock(*time),
        }
    }

    pub(super) fn for_spreadsheet(&self, lang: Lang) -> String {
        match self {
            // A spreadsheet would run it as a formula, even between quotes.
            Self::Text { text, .. } if text.starts_with(['=', '+', '-', '@']) => format!("'{text}"),
            Self::Text { text, .. } => text.clone(),
            // Spreadsheets of every country read 2027-01-04 alike.
            Self::Day(day) => day.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Percent(share) => share.to_string(),
            Self::Time(time) => lang.decimal(time.as_secs_f64(), 1),
        }
    }
}
