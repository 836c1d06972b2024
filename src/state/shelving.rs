//! When a game goes on the shelf, and how it comes back.

use super::change::Change;
use super::effect::Effect;
use super::game_state::GameState;
use super::games::KaprekarState;
use super::shelf::{Shelved, Unfinished};
use super::stamp::Stamp;
use super::tab::Tab;
use super::world::World;
use crate::compte::Phase;
use crate::sudoku::{Game, Puzzle};

/// A puzzle that was looked at for this many seconds is worth keeping, even with no move made.
const SECONDS_WORTH_KEEPING: u64 = 60;

impl GameState {
    /// A tab's game, if replacing it would lose something.
    pub fn unfinished(&self, tab: Tab) -> Option<Unfinished> {
        match tab {
            Tab::Sudoku => {
                let (game, log) = (&self.sudoku.game, self.sudoku.game.log());
                // A game that had help is kept too: starting it afresh would let it count as unaided.
                let is_studied = log.elapsed.as_secs() >= SECONDS_WORTH_KEEPING
                    || log.assisted
                    || log.hints().next().is_some();
                (game.is_under_way() || is_studied && !game.is_solved())
                    .then(|| Unfinished::Sudoku(log.clone()))
            }
            Tab::Compte => {
                let mut compte = self.compte.clone();
                compte.round.pause();
                let is_open = compte.open_contest().is_some() || compte.round.phase() == Phase::Paused;
                is_open.then(|| Unfinished::Compte(compte.into()))
            }
            Tab::Kaprekar => {
                let is_begun = self.kaprekar.quiz.is_some_and(|quiz| quiz.answered > 0 || quiz.wrong > 0);
                // The table stays in the tab.
                is_begun.then(|| {
                    Unfinished::Kaprekar(KaprekarState { tried: Vec::new(), ..self.kaprekar.clone() })
                })
            }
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
        self.unfinished(tab)
            .map(|game| Effect::Store(self.shelve(game, (world.stamp)())))
            .into_iter()
            .collect()
    }

    /// The change that puts one of this state's games on the shelf.
    pub fn shelve(&self, game: Unfinished, stamp: Stamp) -> Change {
        let daily = self.extras.daily.as_ref().filter(|daily| game.is_task_of(daily)).cloned().map(Box::new);
        Change::Shelve(Box::new(Shelved { stamp, game, daily }))
    }

    pub(super) fn resume(&mut self, id: u64, world: &World) -> Vec<Effect> {
        let Some(shelved) = self.shelf.0.iter().find(|shelved| shelved.stamp.id == id) else {
            return Vec::new();
        };
        let Shelved { game, daily, .. } = shelved.clone();
        let mut effects = self.swap_in(game, world);
        match (&mut self.extras.daily, daily) {
            (Some(known), Some(daily)) => known.merge(*daily),
            (unknown, Some(daily)) => *unknown = Some(*daily),
            (_, None) => {}
        }
        effects.extend([Effect::Store(Change::Unshelve(id)), Effect::Resumed]);
        effects
    }

    /// Puts a game in play, and shelves the one that it replaces.
    fn swap_in(&mut self, game: Unfinished, world: &World) -> Vec<Effect> {
        self.show(match game {
            Unfinished::Sudoku(_) => Tab::Sudoku,
            Unfinished::Compte(_) => Tab::Compte,
            Unfinished::Kaprekar(_) => Tab::Kaprekar,
        });
        let effects = self.set_aside(self.tab, world);
        match game {
            Unfinished::Sudoku(log) => self.sudoku.game = log.into(),
            Unfinished::Compte(compte) => self.compte = *compte,
            Unfinished::Kaprekar(kaprekar) => {
                self.kaprekar = KaprekarState { tried: std::mem::take(&mut self.kaprekar.tried), ..kaprekar };
            }
        }
        effects
    }
}
