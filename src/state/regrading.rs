//! Keeps stored grades in step with the coach.
//!
//! A puzzle's grade is stored because it can take a tenth of a second to work out. After an upgrade the coach may
//! grade it differently, so a worker grades such puzzles again, a batch at a time, and the old grade shows until
//! then. The history is left alone: a result keeps the level at which it was played.

use rustc_hash::FxHashMap;

use super::change::Change;
use super::effect::Effect;
use super::game_state::GameState;
use crate::sudoku::Puzzle;

/// Few enough that a short visit gets some done, and enough that a large shelf is not rewritten for each one.
const BATCH: usize = 64;

impl GameState {
    /// The next puzzles to grade again: the one in play, the daily one, then the latest on the shelf.
    pub fn stale_puzzles(&self) -> Vec<Puzzle> {
        let daily = self.extras.daily.as_ref().map(|daily| &daily.puzzle);
        let puzzles =
            [&self.sudoku.game.log().puzzle].into_iter().chain(daily).chain(self.shelf.puzzles().rev());
        puzzles.filter(|puzzle| puzzle.has_stale_grade()).take(BATCH).cloned().collect()
    }

    /// Games may have moved to or from the shelf while the worker ran, so each is found by its givens.
    pub(super) fn adopt_grades(&mut self, regraded: Vec<Puzzle>) -> Vec<Effect> {
        let by_givens: FxHashMap<_, _> = regraded.iter().map(|puzzle| (&puzzle.givens, puzzle)).collect();
        if let Some(fresh) = by_givens.get(self.sudoku.game.givens()) {
            let mut log = self.sudoku.game.log().clone();
            log.puzzle.adopt_grade(fresh);
            self.sudoku.game = log.into();
        }
        if let Some(daily) = &mut self.extras.daily
            && let Some(fresh) = by_givens.get(&daily.puzzle.givens)
        {
            daily.puzzle.adopt_grade(fresh);
        }
        let is_any_shelved = self.shelf.puzzles().any(|puzzle| by_givens.contains_key(&puzzle.givens));
        if is_any_shelved { vec![Effect::Store(Change::Regrade(regraded))] } else { Vec::new() }
    }
}
