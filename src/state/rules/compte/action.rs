//! What the player can do in Le compte est bon.

use std::time::Duration;

use crate::compte::{DealFilter, Draw, Expr, Mode, RoundSettings};
use crate::state::games::{CompteState, Purpose};

#[derive(Debug)]
pub enum CompteAction {
    /// Deals a practice round that passes the filter, and keeps the filter for the rounds after it.
    Practise(DealFilter),
    /// Puts this draw on the table as a single round.
    Play(Draw, Mode),
    /// Puts the result of a deal on the table.
    Open(Box<CompteState>),
    /// Begins a match, a sprint or a class, with these rounds before any is dealt.
    Begin(Purpose, Vec<Draw>),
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
    /// Shows a class one more line of the solution, or one fewer.
    Uncover,
    Cover,
    Hint,
    /// Ends the stage without waiting for its clock. A sprint goes on to its next round.
    Stop,
    /// Like `Stop`, for a player who is leaving: the round counts, but a sprint does not go on.
    GiveUp,
    Reveal,
    ShowSolver(bool),
    Tick(Duration),
}
