//! The daily challenge: three tasks that follow from the date alone.

use jiff::civil::Date;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::history::Outcome;
use super::tab::Tab;
use crate::Dice;
use crate::compte::{self, Draw};
use crate::job::Progress;
use crate::kaprekar::{Base, Number, Orbit, Zeros};
use crate::sudoku::{self, Grid, Kind, Level, Puzzle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    /// The classic one, at the usual level.
    pub puzzle: Puzzle,
    pub draw: Draw,
    pub number: Number,
    /// The level that the player chose for the sudoku. It carries over to the next day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    /// The same for its kind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    /// The day's puzzles of other kinds and levels, as far as they were dealt. Any of them counts for the day.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<Grid>,
}

const USUAL_LEVEL: Level = Level::Medium;

/// Each game has its own stream of random numbers, so that a change to one leaves the others' tasks alone.
fn dice(date: Date, tab: Tab) -> Dice {
    let seed = ((date.year() as u64) << 16) ^ date.day_of_year() as u64;
    let mut dice = crate::seeded(seed);
    dice.set_stream(tab as u64);
    dice
}

/// Whether the quiz on this start has four or five steps, so that every day takes about as long.
fn is_fair(number: &Number) -> bool {
    (3..=4).contains(&Orbit::new(number, Zeros::Kept).tail().len())
}

impl Daily {
    pub fn of(date: Date) -> Self {
        let mut numbers = dice(date, Tab::Kaprekar);
        let number = loop {
            let number = Number::random(4, Base::TEN, &mut numbers);
            if is_fair(&number) {
                break number;
            }
        };
        let puzzle = sudoku::generate(USUAL_LEVEL, &mut dice(date, Tab::Sudoku));
        Self {
            date,
            puzzle,
            draw: compte::deal_at_level(compte::RoundLevel::Medium, &mut dice(date, Tab::Compte)),
            number,
            level: None,
            kind: None,
            others: Vec::new(),
        }
    }

    /// The challenge of `today`: the last one looked at if it is that day's, or else a new one with its choices.
    pub fn following(last: Option<&Self>, today: Date) -> Self {
        match last {
            Some(last) if last.date == today => last.clone(),
            Some(last) => Self { level: last.level, kind: last.kind, ..Self::of(today) },
            None => Self::of(today),
        }
    }

    /// A stored kind of which no puzzles are made gives way to the classic one.
    pub fn kind(&self) -> Kind {
        self.kind.filter(|kind| !kind.levels().is_empty()).unwrap_or(Kind::CLASSIC)
    }

    /// A small grid may lack the level that was chosen, and then has its hardest.
    pub fn level(&self) -> Level {
        self.kind().nearest_level(self.level.unwrap_or(USUAL_LEVEL))
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    pub fn at_level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The sudoku of the chosen kind and level, which from then on counts for the day. A hard one takes a while
    /// to make. `None` once cancelled.
    pub fn deal_sudoku(&mut self, progress: &Progress) -> Option<Puzzle> {
        let (kind, level) = (self.kind(), self.level());
        if (kind, level) == (Kind::CLASSIC, USUAL_LEVEL) {
            return Some(self.puzzle.clone());
        }
        // Each kind and level draws from dice of its own, or two of the day's puzzles could share a solution.
        let of_kind =
            if kind == Kind::CLASSIC { 0 } else { (kind.variant as u64) << 16 | (kind.side as u64) << 8 };
        let seed = dice(self.date, Tab::Sudoku).random::<u64>() ^ of_kind ^ level as u64;
        let puzzle = sudoku::generate_kind(kind, level, &mut crate::seeded(seed), progress)?;
        if !self.others.contains(&puzzle.givens) {
            self.others.push(puzzle.givens.clone());
        }
        Some(puzzle)
    }

    pub fn has_sudoku(&self, givens: &Grid) -> bool {
        *givens == self.puzzle.givens || self.others.contains(givens)
    }

    /// Takes in another copy of the same day's challenge, which may have dealt other sudokus.
    pub(super) fn add_sudokus_of(&mut self, copy: &Self) {
        for givens in &copy.others {
            if !self.has_sudoku(givens) {
                self.others.push(givens.clone());
            }
        }
    }

    /// Takes the level and the kind chosen for another challenge, each unless one was chosen for this.
    pub(super) fn or_choices_of(&mut self, other: &Self) {
        self.level = self.level.or(other.level);
        self.kind = self.kind.or(other.kind);
    }

    /// Whether this is the result of one of the three tasks.
    pub fn includes(&self, outcome: &Outcome) -> bool {
        match outcome {
            Outcome::Sudoku(game) => self.has_sudoku(&game.givens),
            Outcome::Compte(round) => round.draw == self.draw,
            Outcome::Kaprekar(quiz) => quiz.start == self.number,
        }
    }
}
