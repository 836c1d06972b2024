//! What is saved besides the games: the recent files, the editor's grid and the daily challenge.

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use super::shelf::Unfinished;
use crate::sudoku::{Draft, Log, Puzzle};

const RECENT_FILES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    /// Paths, the latest first.
    pub recent: Vec<String>,
    pub draft: Draft,
    /// The last one that the player looked at.
    pub daily: Option<Daily>,
}

#[derive(Debug)]
pub enum ExtrasAction {
    /// A file has been opened, at this path.
    Opened(String),
    Draft(Draft),
    /// Results that match this day's tasks will count for it.
    TakeUp(Box<Daily>),
}

impl Extras {
    /// The editor's grid, in a form that the shelf can keep. The start must not wait for its grade.
    pub fn draft_as_game(&self) -> Option<Unfinished> {
        let givens = self.draft.finished().filter(|_| !self.draft.is_empty())?;
        Some(Unfinished::Sudoku(Log::new(Puzzle::ungraded(givens))))
    }

    pub(super) fn update(&mut self, action: ExtrasAction) {
        match action {
            ExtrasAction::Opened(path) => {
                self.recent.retain(|other| *other != path);
                self.recent.insert(0, path);
                self.recent.truncate(RECENT_FILES);
            }
            ExtrasAction::Draft(draft) => self.draft = draft,
            ExtrasAction::TakeUp(daily) => self.daily = Some(*daily),
        }
    }
}
