//! What the Sudoku tab holds, and what the player can do to it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::state::effect::Effect;
use crate::state::history::{Outcome, SudokuOutcome};
use crate::state::world::World;
use crate::sudoku::coach::Step;
use crate::sudoku::{Advice, Edit, Game, Hinted, Move, Placing, Puzzle, Technique};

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
    Helped(Help),
    SetPaused(bool),
    /// Part of the work was done outside this game.
    MarkAssisted,
    Tick(Duration),
}

/// What the coach does for the player.
#[derive(Debug)]
pub enum Help {
    /// Answers a request for a hint.
    Advice(Advice),
    /// Plays one of its steps.
    Taken(Step, Placing),
    /// Shows many steps: a walkthrough, or the list of all.
    Steps,
}

impl SudokuState {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { game: Game::new(puzzle) }
    }

    /// A step that logic gives counts as a hint. Anything more makes the game assisted.
    fn take_help(&mut self, help: Help) {
        match &help {
            Help::Advice(Advice::Step(step)) | Help::Taken(step, _) if step.technique != Technique::Guess => {
                self.game.note_hint(Hinted { technique: step.technique, step: step.to_move(Edit::Place) });
            }
            // The offer to reveal a cell gives nothing away until it is taken.
            Help::Advice(Advice::Step(_) | Advice::Unsolvable) => {}
            Help::Advice(Advice::Mistake(_)) | Help::Taken(..) | Help::Steps => self.game.mark_assisted(),
        }
        if let Help::Taken(step, placing) = help {
            self.game.play(step.to_move(placing));
        }
    }

    pub(in crate::state) fn update(&mut self, action: SudokuAction, world: &World) -> Vec<Effect> {
        let was_solved = self.game.is_solved();
        match action {
            SudokuAction::Play(edits) => self.game.play(edits),
            SudokuAction::Undo => self.game.undo(),
            SudokuAction::Redo => self.game.redo(),
            SudokuAction::Rewind(keep) => self.game.rewind(keep),
            SudokuAction::Helped(help) => self.take_help(help),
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
