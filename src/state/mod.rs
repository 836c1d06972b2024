//! The three games, changed only by actions. An update does no I/O: it returns effects.

mod compte;
mod daily;
mod desk;
mod history;
mod kaprekar;
mod outcome;
mod review;
mod shelf;
mod stats;
mod sudoku;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

pub use self::compte::{CompteAction, CompteState};
pub use self::daily::{Daily, Streaks};
pub use self::desk::Desk;
pub use self::history::{History, Record, Stamp};
pub use self::kaprekar::{KaprekarAction, KaprekarState};
pub use self::outcome::{Aid, Outcome};
pub use self::review::Review;
pub use self::shelf::{Shelf, Shelved, Unfinished};
pub use self::stats::{Point, Split, Stats, Tally, WINDOW};
pub use self::sudoku::{SudokuAction, SudokuState};
use crate::compte::{Illegal, Scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    Sudoku,
    Compte,
    Kaprekar,
}

impl Tab {
    pub fn next(self) -> Self {
        match self {
            Self::Sudoku => Self::Compte,
            Self::Compte => Self::Kaprekar,
            Self::Kaprekar => Self::Sudoku,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub tab: Tab,
    pub sudoku: SudokuState,
    pub compte: CompteState,
    pub kaprekar: KaprekarState,
    pub desk: Desk,
    pub shelf: Shelf,
    pub history: History,
}

#[derive(Debug)]
pub enum Action {
    Show(Tab),
    /// Time has passed in front of the current tab.
    Tick(Duration),
    /// Something hides the current tab, so its clock stands still.
    LookAway,
    Sudoku(SudokuAction),
    /// A file has been opened, at this path.
    Opened(String),
    Draft(crate::sudoku::Grid),
    /// Takes the game with this id off the shelf, to play it.
    Resume(u64),
    Discard(u64),
    /// The stored history has been read.
    Remember(History),
    /// The stored games have been read.
    Restore(Box<GameState>),
    /// Results that match this day's tasks will count for it.
    TakeUp(Box<Daily>),
    Compte(CompteAction),
    Kaprekar(KaprekarAction),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Refuse(Illegal),
    Celebrate,
    /// A game has finished something. `update` turns this into `Recorded`.
    Record(Outcome),
    /// The history has this new record.
    Recorded(Box<Record>),
    Shelve(Box<Shelved>),
    Unshelve(u64),
    Resumed,
}

/// What an update needs from outside.
pub struct World<'a> {
    /// The time, and a fresh id.
    pub stamp: &'a dyn Fn() -> Stamp,
    pub solo_points: &'a Scale,
}

impl GameState {
    pub fn update(&mut self, action: Action, world: &World) -> Vec<Effect> {
        let mut effects = self.route(action, world);
        for effect in &mut effects {
            if let Effect::Record(outcome) = effect {
                let daily =
                    self.desk.daily.as_ref().filter(|daily| daily.includes(outcome)).map(|daily| daily.date);
                let record = Record { stamp: (world.stamp)(), daily, outcome: outcome.clone() };
                self.history.push(record.clone());
                *effect = Effect::Recorded(Box::new(record));
            }
        }
        effects
    }

    /// Adds results that were stored with the games, and have not reached the history's own file.
    pub fn recall(&mut self, records: impl IntoIterator<Item = Record>) {
        records.into_iter().for_each(|record| self.history.push(record));
    }

    /// The actions that have no effect beyond the state.
    fn note(&mut self, action: Action) {
        match action {
            Action::Opened(path) => self.desk.opened(path),
            Action::Draft(grid) => self.desk.draft = grid,
            Action::TakeUp(daily) => self.desk.daily = Some(*daily),
            Action::Remember(stored) => self.history.take_in(stored),
            Action::Restore(stored) => *self = *stored,
            _ => {}
        }
    }

    fn route(&mut self, action: Action, world: &World) -> Vec<Effect> {
        match (action, self.tab) {
            (Action::Resume(id), _) => self.resume(id, world),
            (Action::Discard(id), _) => self.shelf.take(id).map(|(_, taken)| taken).into_iter().collect(),
            (Action::Sudoku(SudokuAction::Start(puzzle)), _) => self.start_sudoku(puzzle, world),
            (Action::Show(tab), shown) => {
                let effects = if tab == shown { Vec::new() } else { self.update(Action::LookAway, world) };
                self.tab = tab;
                effects
            }
            (Action::Tick(time), Tab::Sudoku) => self.sudoku.update(SudokuAction::Tick(time)),
            (Action::Tick(time), Tab::Compte) => self.compte.update(CompteAction::Tick(time), world),
            (Action::LookAway, Tab::Compte) => self.compte.update(CompteAction::LookAway, world),
            (Action::Tick(time), Tab::Kaprekar) => self.kaprekar.update(KaprekarAction::Tick(time)),
            (Action::LookAway, _) => Vec::new(),
            (Action::Sudoku(action), _) => self.sudoku.update(action),
            (Action::Compte(action), _) => self.compte.update(action, world),
            (Action::Kaprekar(action), _) => self.kaprekar.update(action),
            (action, _) => {
                self.note(action);
                Vec::new()
            }
        }
    }
}

impl From<SudokuAction> for Action {
    fn from(action: SudokuAction) -> Self {
        Self::Sudoku(action)
    }
}

impl From<CompteAction> for Action {
    fn from(action: CompteAction) -> Self {
        Self::Compte(action)
    }
}

impl From<KaprekarAction> for Action {
    fn from(action: KaprekarAction) -> Self {
        Self::Kaprekar(action)
    }
}
