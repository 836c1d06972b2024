//! Which daily challenges were done, and how many days in a row.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::Serialize;

use super::outcome::Outcome;
use super::records::History;
use crate::state::tab::Tab;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Streaks {
    /// The days in a row up to today, or up to yesterday while today is still to do.
    pub streak: usize,
    pub best_streak: usize,
    pub days: usize,
    /// The days that count.
    #[serde(skip)]
    pub dates: BTreeSet<Date>,
}

impl History {
    /// The first try is the one that counts.
    pub fn daily_outcome(&self, date: Date, tab: Tab) -> Option<&Outcome> {
        self.records()
            .filter(|record| record.daily == Some(date))
            .map(|record| &record.outcome)
            .find(|done| done.tab() == tab)
    }

    /// Of the days on which all three tasks were done.
    pub fn streaks(&self, today: Date) -> Streaks {
        self.streaks_of(&[Tab::Sudoku, Tab::Compte, Tab::Kaprekar], today)
    }

    /// Of the days on which the sudoku was solved, at any level.
    pub fn sudoku_streaks(&self, today: Date) -> Streaks {
        self.streaks_of(&[Tab::Sudoku], today)
    }

    fn streaks_of(&self, needed: &[Tab], today: Date) -> Streaks {
        let mut done = BTreeMap::<Date, [bool; 3]>::new();
        for (date, record) in self.records().filter_map(|record| Some((record.daily?, record))) {
            done.entry(date).or_default()[record.outcome.tab() as usize] = true;
        }
        let dates: BTreeSet<Date> = done
            .into_iter()
            .filter(|(_, tasks)| needed.iter().all(|&tab| tasks[tab as usize]))
            .map(|(date, _)| date)
            .collect();
        let mut runs = BTreeMap::new();
        for &date in &dates {
            runs.insert(date, 1 + date.yesterday().ok().and_then(|before| runs.get(&before)).unwrap_or(&0));
        }
        let streak =
            [Some(today), today.yesterday().ok()].iter().flatten().find_map(|date| runs.get(date).copied());
        Streaks {
            streak: streak.unwrap_or(0),
            best_streak: runs.into_values().max().unwrap_or(0),
            days: dates.len(),
            dates,
        }
    }
}
