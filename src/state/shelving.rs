//! When a game goes on the shelf, and how it comes back.

use super::change::Change;
use super::effect::Effect;
use super::game_state::GameState;
use super::games::{CompteState, KaprekarState};
use super::shelf::{Shelved, Unfinished};
use super::stamp::Stamp;
use super::tab::Tab;
use super::world::World;
use crate::sudoku::{Game, Puzzle};

/// A puzzle that was looked at for this many seconds is worth keeping, even with no move made.
const SECONDS_WORTH_KEEPING: u64 = 60;

fn unfinished_sudoku(game: &Game) -> Option<Unfinished> {
    let log = game.log();
    let was_studied = log.elapsed.as_secs() >= SECONDS_WORTH_KEEPING;
    // A game that had help is kept too: starting it afresh would let it count as unaided.
    let had_help = log.assisted || log.hints().next().is_some();
    let is_worth_keeping = game.is_under_way() || (!game.is_solved() && (was_studied || had_help));
    is_worth_keeping.then(|| Unfinished::Sudoku(log.clone()))
}

fn unfinished_compte(compte: &CompteState) -> Option<Unfinished> {
    if compte.open_contest().is_none() && !compte.round.is_under_way() {
        return None;
    }
    let mut paused = compte.clone();
    paused.round.pause();
    Some(Unfinished::Compte(paused.into()))
}

fn unfinished_quiz(kaprekar: &KaprekarState) -> Option<Unfinished> {
    let is_begun = kaprekar.quiz.is_some_and(|quiz| quiz.answered > 0 || quiz.wrong > 0);
    // The table of starts stays in the tab.
    is_begun.then(|| Unfinished::Kaprekar(KaprekarState { tried: Vec::new(), ..kaprekar.clone() }))
}

impl GameState {
    /// A tab's game, if replacing it would lose something.
    pub fn unfinished(&self, tab: Tab) -> Option<Unfinished> {
        match tab {
            Tab::Sudoku => unfinished_sudoku(&self.sudoku.game),
            Tab::Compte => unfinished_compte(&self.compte),
            Tab::Kaprekar => unfinished_quiz(&self.kaprekar),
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
        match self.unfinished(tab) {
            Some(game) => vec![Effect::Store(self.shelve(game, (world.stamp)()))],
            None => Vec::new(),
        }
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
