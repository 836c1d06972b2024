//! What lies around the games: the recent files, the editor's grid and the daily challenge.

use serde::{Deserialize, Serialize};

use super::daily::Daily;
use super::shelf::Unfinished;
use crate::sudoku::{Game, Grid, Puzzle};

const RECENT_FILES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    /// Paths, the latest first.
    pub recent: Vec<String>,
    pub draft: Grid,
    /// The last one that the player looked at.
    pub daily: Option<Daily>,
}

#[derive(Debug)]
pub enum DeskAction {
    /// A file has been opened, at this path.
    Opened(String),
    Draft(Grid),
    /// Results that match this day's tasks will count for it.
    TakeUp(Box<Daily>),
}

impl Default for Desk {
    fn default() -> Self {
        Self { recent: Vec::new(), draft: Grid::default(), daily: None }
    }
}

impl Desk {
    /// The editor's grid, in a form that the shelf can keep.
    pub fn draft_as_game(&self) -> Option<Unfinished> {
        (self.draft.filled() > 0)
            .then(|| Unfinished::Sudoku(Game::new(Puzzle::new(self.draft.clone(), None)).into()))
    }

    pub(super) fn update(&mut self, action: DeskAction) {
        match action {
            DeskAction::Opened(path) => {
                self.recent.retain(|other| *other != path);
                self.recent.insert(0, path);
                self.recent.truncate(RECENT_FILES);
            }
            DeskAction::Draft(grid) => self.draft = grid,
            DeskAction::TakeUp(daily) => self.daily = Some(*daily),
        }
    }
}
