//! Which daily challenges were done, and how many days in a row.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::Serialize;

use super::records::Record;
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

/// The length of the run that ends the day before `date`.
fn run_before(date: Date, runs: &BTreeMap<Date, usize>) -> usize {
    let Ok(yesterday) = date.yesterday() else { return 0 };
    runs.get(&yesterday).copied().unwrap_or(0)
}

impl Streaks {
    /// Of the days on which the daily task of each of the `needed` tabs was done.
    pub(super) fn of<'a>(records: impl Iterator<Item = &'a Record>, needed: &[Tab], today: Date) -> Self {
        let dates = days_with(records, needed);
        // For each day, the length of the run that ends on it.
        let mut runs = BTreeMap::new();
        for &date in &dates {
            runs.insert(date, run_before(date, &runs) + 1);
        }
        Self {
            streak: runs.get(&today).copied().unwrap_or_else(|| run_before(today, &runs)),
            best_streak: runs.into_values().max().unwrap_or(0),
            days: dates.len(),
            dates,
        }
    }
}

fn days_with<'a>(records: impl Iterator<Item = &'a Record>, needed: &[Tab]) -> BTreeSet<Date> {
    let mut done = BTreeMap::<Date, Vec<Tab>>::new();
    for record in records {
        if let Some(date) = record.daily {
            done.entry(date).or_default().push(record.outcome.tab());
        }
    }
    done.retain(|_, tabs| needed.iter().all(|tab| tabs.contains(tab)));
    done.into_keys().collect()
}
