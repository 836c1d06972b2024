//! What the player can do in Le compte est bon.

use std::time::Duration;

use crate::compte::{Contest, DealFilter, Draw, Expr, Mode, Round, RoundSettings};

#[derive(Debug)]
pub enum CompteAction {
    /// Deals a practice round that passes the filter, and keeps the filter for the rounds after it.
    Practise(DealFilter),
    /// Puts this draw on the table as a single round.
    Play(Draw, Mode),
    /// Puts a round from the command line on the table, with the filter for the rounds after it.
    Open(Box<Round>, DealFilter),
    /// Begins a match or a sprint, and deals its first round.
    Begin(Contest),
    /// Deals the next round of the contest or, with no contest, of practice.
    Next,
    /// Starts the same draw again, with no clock and no score.
    Retry,
    /// Deals again with this many large tiles, where the rules allow it.
    ChooseLarge(usize),
    /// The settings in the `World` have just replaced these.
    SettingsChanged {
        before: RoundSettings,
    },
    /// The result of the round's next search.
    Improve(Expr),
    Start,
    Pause,
    SetLine(String),
    Enter,
    Undo,
    Hint,
    /// Ends the round with the closest answer so far. A sprint goes on to its next round.
    Stop,
    /// Like `Stop`, for a player who is leaving: the round counts, but a sprint does not go on.
    GiveUp,
    Reveal,
    ShowSolver(bool),
    Tick(Duration),
}
