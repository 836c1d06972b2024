//! The Sudoku tab's part of the state.

use std::time::Duration;

use super::Effect;
use crate::sudoku::{Game, Move, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub struct SudokuState {
    pub game: Game,
}

#[derive(Debug)]
pub enum SudokuAction {
    Start(Puzzle),
    Play(Move),
    Undo,
    Redo,
    SetPaused(bool),
    MarkAssisted,
    Tick(Duration),
}

impl SudokuState {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: Game::new(puzzle) }
    }

    pub(super) fn update(&mut self, action: SudokuAction) -> Vec<Effect> {
        let was_solved = self.game.is_solved();
        match action {
            SudokuAction::Start(puzzle) => {
                self.game = Game::new(puzzle);
                return Vec::new();
            }
            SudokuAction::Play(edits) => self.game.play(edits),
            SudokuAction::Undo => self.game.undo(),
            SudokuAction::Redo => self.game.redo(),
            SudokuAction::SetPaused(paused) => self.game.set_paused(paused),
            SudokuAction::MarkAssisted => self.game.mark_assisted(),
            SudokuAction::Tick(time) => self.game.tick(time),
        }
        if self.game.is_solved() && !was_solved { vec![Effect::Celebrate] } else { Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct SudokuOutcome {}
