//! The Sudoku tab's part of the state.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Effect, Outcome, World};
use crate::sudoku::{Game, Grid, Hinted, Level, Move, Puzzle, Technique};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SudokuState {
    pub game: Game,
}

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
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: Game::new(puzzle) }
    }

    pub(super) fn update(&mut self, action: SudokuAction, world: &World) -> Vec<Effect> {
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

/// A solved game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SudokuOutcome {
    pub givens: Grid,
    pub level: Option<Level>,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
    pub mistakes: u32,
    /// The technique of each step that needed a hint.
    pub hints: Vec<Technique>,
    pub assisted: bool,
    pub was_paused: bool,
}

impl SudokuOutcome {
    fn of(game: &Game) -> Self {
        let log = game.log();
        Self {
            givens: log.puzzle.givens,
            level: log.puzzle.level(),
            elapsed: log.elapsed,
            mistakes: log.mistakes,
            hints: log.hints().collect(),
            assisted: log.assisted,
            was_paused: log.was_paused,
        }
    }
}
