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
pub use self::desk::{Desk, DeskAction};
pub use self::history::{History, Record, Stamp};
pub use self::kaprekar::{KaprekarAction, KaprekarState};
pub use self::outcome::{Aid, Outcome};
pub use self::review::Review;
pub use self::shelf::{Shelf, Shelved, Unfinished};
pub use self::stats::{Point, Split, Stats, Tally, WINDOW};
pub use self::sudoku::{SudokuAction, SudokuState};
use crate::compte::{Illegal, Scale};
use crate::sudoku::Puzzle;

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
    StartSudoku(Puzzle),
    Sudoku(SudokuAction),
    Compte(CompteAction),
    Kaprekar(KaprekarAction),
    Desk(DeskAction),
    /// Shelves a tab's unfinished game, before something replaces it.
    SetAside(Tab),
    /// Takes the game with this id off the shelf, to play it.
    Resume(u64),
    Discard(u64),
    /// The stored games have been read.
    Restore(Box<GameState>),
    /// The stored history has been read.
    Remember(History),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Refuse(Illegal),
    Celebrate,
    Resumed,
    Store(Change),
}

/// A change to the shelf or the history. Making it twice does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Shelve(Box<Shelved>),
    Unshelve(u64),
    Record(Box<Record>),
}

/// What an update needs from outside.
pub struct World<'a> {
    /// The time, and a fresh id.
    pub stamp: &'a dyn Fn() -> Stamp,
    pub solo_points: &'a Scale,
}

impl Change {
    pub fn record(&self) -> Option<&Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }
}

impl World<'_> {
    fn record(&self, outcome: Outcome) -> Effect {
        Effect::Store(Change::Record(Box::new(Record { stamp: (self.stamp)(), daily: None, outcome })))
    }
}

impl GameState {
    pub fn update(&mut self, action: Action, world: &World) -> Vec<Effect> {
        let mut effects = self.route(action, world);
        for effect in &mut effects {
            match effect {
                Effect::Store(Change::Record(record)) => {
                    let daily = self.desk.daily.as_ref().filter(|daily| daily.includes(&record.outcome));
                    record.daily = daily.map(|daily| daily.date);
                    self.history.push((**record).clone());
                }
                Effect::Store(change) => self.shelf.apply(change),
                Effect::Refuse(_) | Effect::Celebrate | Effect::Resumed => {}
            }
        }
        effects
    }

    fn route(&mut self, action: Action, world: &World) -> Vec<Effect> {
        match (action, self.tab) {
            (Action::Tick(time), Tab::Sudoku) => return self.route(SudokuAction::Tick(time).into(), world),
            (Action::Tick(time), Tab::Compte) => return self.route(CompteAction::Tick(time).into(), world),
            (Action::Tick(time), Tab::Kaprekar) => {
                return self.route(KaprekarAction::Tick(time).into(), world);
            }
            (Action::Sudoku(action), _) => return self.sudoku.update(action, world),
            (Action::Compte(action), _) => return self.compte.update(action, &self.history, world),
            (Action::Kaprekar(action), _) => return self.kaprekar.update(action, world),
            (Action::StartSudoku(puzzle), _) => return self.start_sudoku(puzzle, world),
            (Action::SetAside(tab), _) => return self.set_aside(tab, world),
            (Action::Resume(id), _) => return self.resume(id, world),
            (Action::Discard(id), _) => return vec![Effect::Store(Change::Unshelve(id))],
            (Action::Show(tab), _) => self.show(tab),
            (Action::LookAway, _) => self.look_away(),
            (Action::Desk(action), _) => self.desk.update(action),
            (Action::Restore(stored), _) => *self = *stored,
            (Action::Remember(stored), _) => self.history.take_in(stored),
        }
        Vec::new()
    }

    fn show(&mut self, tab: Tab) {
        if tab != self.tab {
            self.look_away();
            self.tab = tab;
        }
    }

    fn look_away(&mut self) {
        let round = &mut self.compte.round;
        round.was_paused |= self.tab == Tab::Compte && round.is_running();
    }
}

impl From<DeskAction> for Action {
    fn from(action: DeskAction) -> Self {
        Self::Desk(action)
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
