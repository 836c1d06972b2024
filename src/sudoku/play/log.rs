//! The stored form of a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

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

/// A move and when it was played. It is stored as `r5c3=7 @61250`, with the clock in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Played {
    pub edits: Move,
    /// What the game's clock read. Format 1 did not store it.
    pub clock: Option<Duration>,
}

impl Played {
    /// The clock is cut to what is stored of it, so that a game reads back as it was.
    pub fn new(edits: Move, clock: Duration) -> Self {
        Self { edits, clock: Some(Duration::new(clock.as_secs(), clock.subsec_millis() * 1_000_000)) }
    }
}

impl From<Played> for String {
    fn from(Played { edits, clock }: Played) -> Self {
        let edits = Self::from(edits);
        match clock {
            Some(clock) => format!("{edits} @{}", u64::try_from(clock.as_millis()).unwrap_or(u64::MAX)),
            None => edits,
        }
    }
}

impl TryFrom<String> for Played {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let Some((edits, millis)) = text.split_once(" @") else {
            return Ok(Self { edits: text.try_into()?, clock: None });
        };
        let clock = Duration::from_millis(millis.parse().map_err(|_| "not a time")?);
        Ok(Self { edits: edits.to_owned().try_into()?, clock: Some(clock) })
    }
}
