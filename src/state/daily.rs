//! The daily challenge: three tasks that follow from the date alone.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::history::Outcome;
use super::tab::Tab;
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

/// Whether the quiz on this start has four or five steps, so that every day takes about as long.
fn is_fair(number: &Number) -> bool {
    (3..=4).contains(&Orbit::new(number, Zeros::Kept).tail().len())
}

impl Daily {
    pub fn of(date: Date) -> Self {
        // Each game has its own stream of random numbers, so that a change to one leaves the others' tasks alone.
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

    /// Whether this is the result of one of the three tasks.
    pub fn includes(&self, outcome: &Outcome) -> bool {
        match outcome {
            Outcome::Sudoku(game) => game.givens == self.puzzle.givens,
            Outcome::Compte(round) => round.draw == self.draw,
            Outcome::Kaprekar(quiz) => quiz.start == self.number,
        }
    }
}
