//! What an action tells the rest of the program.
//!
//! An action changes the state and does no I/O, so it returns effects. Some are news for the screens, such as
//! `RoundEnded`. Others ask for work: `Deal` for a search on another thread, and `Store` for a write to the disk.

use super::change::Change;
use super::games::Deal;
use crate::compte::{Ending, Expr, Refusal, Stage};

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Tell the player why their line was not accepted.
    Refuse(Refusal),
    /// The player has won: play the animation and ring the bell.
    Celebrate,
    /// The Sudoku tab now holds a different puzzle.
    PuzzleChanged,
    /// A round is needed. Run this on a worker, and hand what it deals to `CompteAction::Open`.
    Deal(Box<Deal>),
    /// A new round has replaced the one that was being played.
    RoundChanged,
    /// A stage of the round, such as thinking or declaring, is over. `by_clock` says that its time ran out.
    StageEnded {
        stage: Stage,
        by_clock: bool,
    },
    /// The round's clock has just entered its last seconds.
    LastSeconds,
    RoundEnded(Ending),
    /// A sprint has gone on to its next round. `best` is the best answer to the round before, and `was_exact` says
    /// whether the player reached its target.
    SprintAdvanced {
        was_exact: bool,
        best: Expr,
    },
    /// Tell the player that they are back in a game that they began earlier.
    Resumed,
    /// Kaprekar's starting number changed, or leading zeros were switched on or off.
    StartChanged,
    /// A starting number was removed from Kaprekar's table.
    TableChanged,
    /// A quiz on Kaprekar's routine has begun or ended.
    QuizToggled,
    /// Make this change to the files. The state in memory has already been changed.
    Store(Change),
}
