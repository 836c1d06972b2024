//! What the player can do to a sudoku.

use std::time::Duration;

use crate::state::effect::Effect;
use crate::state::games::SudokuState;
use crate::state::history::{Outcome, SudokuOutcome};
use crate::state::world::World;
use crate::sudoku::{Hinted, Move};

#[derive(Debug)]
pub enum SudokuAction {
    Play(Move),
    Undo,
    Redo,
    /// Undoes all but so many moves.
    Rewind(usize),
    NoteHint(Hinted),
    SetPaused(bool),
    MarkAssisted,
    Tick(Duration),
}

impl SudokuState {
    pub(in crate::state) fn update(&mut self, action: SudokuAction, world: &World) -> Vec<Effect> {
        let was_solved = self.game.is_solved();
        match action {
            SudokuAction::Play(edits) => self.game.play(edits),
            SudokuAction::Undo => self.game.undo(),
            SudokuAction::Redo => self.game.redo(),
            SudokuAction::Rewind(keep) => self.game.rewind(keep),
            SudokuAction::NoteHint(hinted) => self.game.note_hint(hinted),
            SudokuAction::SetPaused(paused) => self.game.set_paused(paused),
            SudokuAction::MarkAssisted => self.game.mark_assisted(),
            SudokuAction::Tick(time) => self.game.tick(time),
        }
        if was_solved || !self.game.is_solved() {
            return Vec::new();
        }
        vec![Effect::Celebrate, world.record(Outcome::Sudoku(SudokuOutcome::of(&self.game)))]
    }
}
