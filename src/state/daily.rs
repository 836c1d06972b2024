//! The daily challenge: three tasks that follow from the date alone.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{History, Outcome, Tab};
use crate::compte::{self, Draw};
use crate::kaprekar::{Base, Number, Orbit, Zeros};
use crate::sudoku::{self, Puzzle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    pub puzzle: Puzzle,
    pub draw: Draw,
    pub number: Number,
}

/// A start whose quiz has four or five steps.
fn is_fair(number: &Number) -> bool {
    (3..=4).contains(&Orbit::new(number, Zeros::Kept).tail().len())
}

impl Daily {
    pub fn of(date: Date) -> Self {
        // Each game has its own stream, so that a change to one leaves the others' tasks alone.
        let dice = |tab: Tab| {
            let mut dice = crate::seeded((date.year() as u64) << 16 ^ date.day_of_year() as u64);
            dice.set_stream(tab as u64);
            dice
        };
        let mut numbers = dice(Tab::Kaprekar);
        let number = loop {
            let number = Number::random(4, Base::TEN, &mut numbers);
            if is_fair(&number) {
                break number;
            }
        };
        let puzzle = sudoku::generate(sudoku::Level::Medium, &mut dice(Tab::Sudoku));
        Self {
            date,
            puzzle,
            draw: compte::deal_at_level(compte::Level::Medium, &mut dice(Tab::Compte)),
            number,
        }
    }

    pub fn includes(&self, outcome: &Outcome) -> bool {
        match outcome {
            Outcome::Sudoku(game) => game.givens == self.puzzle.givens,
            Outcome::Compte(round) => round.draw == self.draw,
            Outcome::Kaprekar(quiz) => quiz.start == self.number,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Streaks {
    /// Up to today, or up to yesterday while today is still to do.
    pub streak: usize,
    pub best_streak: usize,
    pub days: usize,
    /// The days on which all three tasks were done.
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

    pub fn streaks(&self, today: Date) -> Streaks {
        let mut done = BTreeMap::<Date, [bool; 3]>::new();
        for (date, record) in self.records().filter_map(|record| Some((record.daily?, record))) {
            done.entry(date).or_default()[record.outcome.tab() as usize] = true;
        }
        let dates: BTreeSet<Date> =
            done.into_iter().filter(|(_, tasks)| *tasks == [true; 3]).map(|(date, _)| date).collect();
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
