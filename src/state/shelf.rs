//! Unfinished games that another has replaced.

use serde::{Deserialize, Serialize};

use super::{CompteState, Effect, GameState, KaprekarState, Stamp, Tab, World};
use crate::compte::Phase;
use crate::sudoku::{Game, Grid, Log, Puzzle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unfinished {
    Sudoku(Log),
    /// These two come only from a second copy of the program, or from making room for its game.
    Compte(Box<CompteState>),
    Kaprekar(KaprekarState),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelved {
    pub stamp: Stamp,
    pub game: Unfinished,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf(pub Vec<Shelved>);

impl Shelf {
    /// The latest game of this puzzle.
    pub fn find(&self, givens: &Grid) -> Option<&Shelved> {
        self.0
            .iter()
            .rfind(|shelved| matches!(&shelved.game, Unfinished::Sudoku(log) if log.puzzle.givens == *givens))
    }

    pub(super) fn put(&mut self, game: Unfinished, world: &World) -> Effect {
        let shelved = Shelved { stamp: (world.stamp)(), game };
        self.0.push(shelved.clone());
        Effect::Shelve(Box::new(shelved))
    }

    pub(super) fn take(&mut self, id: u64) -> Option<(Unfinished, Effect)> {
        let index = self.0.iter().position(|shelved| shelved.stamp.id == id)?;
        Some((self.0.remove(index).game, Effect::Unshelve(id)))
    }
}

/// A puzzle that was looked at for this many seconds is worth keeping, even with no move made.
const WORTH_KEEPING: u64 = 60;

impl GameState {
    /// A tab's game, if replacing it would lose something.
    pub fn unfinished(&self, tab: Tab) -> Option<Unfinished> {
        let game = &self.sudoku.game;
        let is_studied = !game.is_solved() && game.log().elapsed.as_secs() >= WORTH_KEEPING;
        match tab {
            Tab::Sudoku => {
                (game.is_under_way() || is_studied).then(|| Unfinished::Sudoku(game.log().clone()))
            }
            Tab::Compte => {
                let mut compte = self.compte.clone();
                compte.round.pause();
                let is_open = compte.open_contest().is_some() || compte.round.phase() == Phase::Paused;
                is_open.then(|| Unfinished::Compte(compte.into()))
            }
            Tab::Kaprekar => self.kaprekar.quiz.map(|_| Unfinished::Kaprekar(self.kaprekar.clone())),
        }
    }

    /// A puzzle that is under way, here or on the shelf, goes on from where it was.
    pub(super) fn start_sudoku(&mut self, puzzle: Puzzle, world: &World) -> Vec<Effect> {
        if *self.sudoku.game.givens() == puzzle.givens && self.unfinished(Tab::Sudoku).is_some() {
            return vec![Effect::Resumed];
        }
        match self.shelf.find(&puzzle.givens) {
            Some(shelved) => self.resume(shelved.stamp.id, world),
            None => self.swap_in(Unfinished::Sudoku(Game::new(puzzle).into()), world),
        }
    }

    pub(super) fn resume(&mut self, id: u64, world: &World) -> Vec<Effect> {
        let Some((game, taken)) = self.shelf.take(id) else { return Vec::new() };
        self.swap_in(game, world).into_iter().chain([taken, Effect::Resumed]).collect()
    }

    fn swap_in(&mut self, game: Unfinished, world: &World) -> Vec<Effect> {
        let tab = match game {
            Unfinished::Sudoku(_) => Tab::Sudoku,
            Unfinished::Compte(_) => Tab::Compte,
            Unfinished::Kaprekar(_) => Tab::Kaprekar,
        };
        let mut effects = self.update(super::Action::Show(tab), world);
        effects.extend(self.unfinished(tab).map(|replaced| self.shelf.put(replaced, world)));
        match game {
            Unfinished::Sudoku(log) => self.sudoku.game = log.into(),
            Unfinished::Compte(compte) => {
                let (points, best_sprint) =
                    (self.compte.points, self.compte.best_sprint.max(compte.best_sprint));
                self.compte = CompteState { points, best_sprint, ..*compte };
            }
            Unfinished::Kaprekar(kaprekar) => self.kaprekar = kaprekar,
        }
        effects
    }
}
