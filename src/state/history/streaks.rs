//! On which days something was done, such as the daily challenge, and how many days in a row.

use jiff::civil::Date;
use serde::Serialize;

use super::records::GameRecord;
use crate::sorting::sorted_by;
use crate::state::tab::Tab;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Streaks {
    /// The days in a row up to today, or up to yesterday while today is still to do.
    pub streak: usize,
    pub best_streak: usize,
    pub days: usize,
    /// The days that count.
    #[serde(skip)]
    pub dates: Vec<Date>,
}

impl Streaks {
    /// Of the days on which the daily task of each of the `needed` tabs was done.
    pub(super) fn of<'a>(records: impl Iterator<Item = &'a GameRecord>, needed: &[Tab], today: Date) -> Self {
        Self::of_days(days_with(records, needed), today)
    }

    /// The dates must be in order, each once.
    pub(super) fn of_days(dates: Vec<Date>, today: Date) -> Self {
        let (mut streak, mut best_streak) = (0, 0);
        for run in dates.chunk_by(|day, next| day.tomorrow().is_ok_and(|after| after == *next)) {
            best_streak = best_streak.max(run.len());
            let so_far = &run[..run.partition_point(|&day| day <= today)];
            if so_far
                .last()
                .is_some_and(|&last| last == today || today.yesterday().is_ok_and(|day| day == last))
            {
                streak = so_far.len();
            }
        }
        Self { streak, best_streak, days: dates.len(), dates }
    }
}

/// In order.
fn days_with<'a>(records: impl Iterator<Item = &'a GameRecord>, needed: &[Tab]) -> Vec<Date> {
    let tasks = records.filter_map(|record| Some((record.daily?, record.outcome.tab()))).collect();
    let tasks = sorted_by(tasks, &|(a, _), (b, _)| a.cmp(b));
    let is_complete = |day: &&[(Date, Tab)]| needed.iter().all(|tab| day.iter().any(|(_, done)| done == tab));
    tasks.chunk_by(|(a, _), (b, _)| a == b).filter(is_complete).map(|day| day[0].0).collect()
}
