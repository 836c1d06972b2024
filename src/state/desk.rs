//! What lies around the games: the recent files and the editor's grid.

use serde::{Deserialize, Serialize};

use crate::sudoku::Grid;

const RECENT_FILES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    /// Paths, the latest first.
    pub recent: Vec<String>,
    pub draft: Grid,
}

impl Default for Desk {
    fn default() -> Self {
        Self { recent: Vec::new(), draft: Grid::EMPTY }
    }
}

impl Desk {
    pub(super) fn opened(&mut self, path: String) {
        self.recent.retain(|other| *other != path);
        self.recent.insert(0, path);
        self.recent.truncate(RECENT_FILES);
    }
}
