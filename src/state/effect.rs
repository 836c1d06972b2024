//! What an update asks of the program around it.

use super::change::Change;
use crate::compte::{Ending, Expr, Illegal};

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Tell the player why their line was not accepted.
    Refuse(Illegal),
    Celebrate,
    /// Another sudoku is being played.
    PuzzleChanged,
    /// No round passes the filter that was asked for, so none was dealt.
    CannotDeal,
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
