//! When a game goes on the shelf, and how it comes back.

use super::change::Change;
use super::effect::Effect;
use super::extras::Repair;
use super::game_state::GameState;
use super::games::KaprekarState;
use super::stamp::Stamp;
use super::tab::Tab;
use super::unfinished::{Shelved, Unfinished};
use super::world::World;
use crate::sudoku::{Game, Puzzle};

impl GameState {
    /// A tab's game, if replacing it would lose something.
    pub fn unfinished(&self, tab: Tab) -> Option<Unfinished> {
        match tab {
            Tab::Sudoku => Unfinished::sudoku(&self.sudoku.game),
            Tab::Compte => Unfinished::compte(&self.compte),
            Tab::Kaprekar => Unfinished::quiz(&self.kaprekar),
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

    pub(super) fn set_aside(&self, tab: Tab, world: &World) -> Vec<Effect> {
        self.keep(self.unfinished(tab), world)
    }

    pub(super) fn end_repair(&mut self, world: &World) -> Vec<Effect> {
        let corrected = self.extras.repair.take().and_then(Repair::unfinished);
        self.keep(corrected, world)
    }

    fn keep(&self, game: Option<Unfinished>, world: &World) -> Vec<Effect> {
        Vec::from_iter(game.map(|game| Effect::Store(self.shelve(game, (world.stamp)()))))
    }

    /// The change that puts a game on the shelf, with the daily challenge that it is a task of.
    pub fn shelve(&self, game: Unfinished, stamp: Stamp) -> Change {
        let daily = self.extras.dailies().find(|daily| game.is_task_of(daily)).cloned().map(Box::new);
        Change::Shelve(Box::new(Shelved { stamp, game, daily }))
    }

    pub(super) fn resume(&mut self, id: u64, world: &World) -> Vec<Effect> {
        let Some(shelved) = self.shelf.0.iter().find(|shelved| shelved.stamp.id == id) else {
            return Vec::new();
        };
        let Shelved { game, daily, .. } = shelved.clone();
        let mut effects = self.swap_in(game, world);
        if let Some(daily) = daily {
            self.extras.add_daily(*daily);
        }
        effects.extend([Effect::Store(Change::Unshelve(id)), Effect::Resumed]);
        effects
    }

    /// Puts a game in play, and shelves the one that it replaces.
    fn swap_in(&mut self, game: Unfinished, world: &World) -> Vec<Effect> {
        self.show(match game {
            Unfinished::Sudoku(_) | Unfinished::Draft(_) => Tab::Sudoku,
            Unfinished::Compte(_) => Tab::Compte,
            Unfinished::Kaprekar(_) => Tab::Kaprekar,
        });
        let replaced = match game {
            Unfinished::Draft(_) => Unfinished::draft(&self.extras.draft),
            _ => self.unfinished(self.tab),
        };
        match game {
            Unfinished::Sudoku(log) => self.sudoku.game = log.into(),
            Unfinished::Compte(compte) => self.compte = *compte,
            Unfinished::Kaprekar(kaprekar) => {
                self.kaprekar = KaprekarState { tried: std::mem::take(&mut self.kaprekar.tried), ..kaprekar };
            }
            Unfinished::Draft(draft) => self.extras.draft = draft,
        }
        self.keep(replaced, world)
    }
}
