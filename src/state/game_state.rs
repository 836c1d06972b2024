//! All that the program knows of the player's games.

use super::course::Course;
use super::extras::Extras;
use super::games::{CompteState, KaprekarState, SudokuState};
use super::history::History;
use super::shelf::Shelf;
use super::tab::Tab;

#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub tab: Tab,
    pub sudoku: SudokuState,
    pub compte: CompteState,
    pub kaprekar: KaprekarState,
    pub extras: Extras,
    pub course: Course,
    pub shelf: Shelf,
    pub history: History,
}

impl GameState {
    pub(super) fn show(&mut self, tab: Tab) {
        if tab != self.tab {
            self.look_away();
            self.tab = tab;
        }
    }

    /// A round whose clock stood still counts as paused, as the player had time to think.
    pub(super) fn look_away(&mut self) {
        let round = &mut self.compte.round;
        round.was_paused |= self.tab == Tab::Compte && round.is_running();
    }
}
