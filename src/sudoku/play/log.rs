//! The stored form of a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::played::Played;
use crate::sudoku::{Board, Move, Puzzle, Technique};

/// All that is stored of a game. The board is not: it is what the moves make of the givens.
///
/// Say that the player fills in the marks, places a 7, which clears the 7s among its peers' marks, and
/// erases it. After two undos the log holds:
///
/// ```text
/// moves:  ["fill"]
/// undone: ["r5c3=0", "r5c3=7"]
/// ```
///
/// Replaying `moves` gives a board with every mark back, so no move has to know how to reverse itself.
/// Redo plays the last of `undone`, and any other move but a filter empties that list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub puzzle: Puzzle,
    pub(super) moves: Vec<Played>,
    /// The moves that redo would replay, last first.
    pub(super) undone: Vec<Played>,
    #[serde(rename = "elapsed_ms", with = "crate::millis")]
    pub elapsed: Duration,
    pub mistakes: u32,
    pub paused: bool,
    pub was_paused: bool,
    /// The player was shown mistakes or the solution.
    pub assisted: bool,
    pub(super) hints: Vec<Hinted>,
    /// The moves that were mistakes. An undo takes a move out of `moves`, and a review must still find it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) slips: Vec<Played>,
}

/// A step that a hint was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hinted {
    pub technique: Technique,
    /// What the step does, which tells it from another of the same technique.
    pub step: Move,
}

impl Log {
    /// A game with no move yet. Unlike `Game::new`, this does not solve the puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            moves: Vec::new(),
            undone: Vec::new(),
            elapsed: Duration::ZERO,
            mistakes: 0,
            paused: false,
            was_paused: false,
            assisted: false,
            hints: Vec::new(),
            slips: Vec::new(),
        }
    }

    pub fn moves(&self) -> &[Played] {
        &self.moves
    }

    /// The technique of each step that needed a hint.
    pub fn hints(&self) -> impl ExactSizeIterator<Item = Technique> {
        self.hints.iter().map(|hinted| hinted.technique)
    }

    pub fn hinted(&self) -> &[Hinted] {
        &self.hints
    }

    pub fn slips(&self) -> &[Played] {
        &self.slips
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.puzzle.givens.clone());
        self.moves.iter().for_each(|played| board.play(&played.edits));
        board
    }
}
