//! What an update asks of the program around it.

use super::change::Change;
use super::games::Deal;
use crate::compte::{Ending, Expr, Refusal, Stage};

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Tell the player why their line was not accepted.
    Refuse(Refusal),
    Celebrate,
    /// Another sudoku is being played.
    PuzzleChanged,
    /// Run this, and give its result to `CompteAction::Open`.
    Deal(Box<Deal>),
    /// Another round is on the table.
    RoundChanged,
    /// The round has gone on to its next stage, or ended.
    StageEnded {
        stage: Stage,
        by_clock: bool,
    },
    /// The round's clock is running out.
    LastSeconds,
    RoundEnded(Ending),
    /// A sprint has gone on to its next round. The fields describe the round that it left.
    SprintAdvanced {
        was_exact: bool,
        best: Expr,
    },
    /// Tell the player that this game was begun earlier.
    Resumed,
    /// Kaprekar's start or convention is another.
    StartChanged,
    /// A start has left the table.
    TableChanged,
    /// A quiz on Kaprekar's routine has begun or ended.
    QuizToggled,
    /// Write this to the files. The state in memory has it already.
    Store(Change),
}
