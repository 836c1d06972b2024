//! What an update asks of the program around it.

use super::change::Change;
use crate::compte::Illegal;

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Tell the player why their line was not accepted.
    Refuse(Illegal),
    Celebrate,
    /// Tell the player that this game was begun earlier.
    Resumed,
    /// Kaprekar's start or convention is another, or a quiz has begun or ended.
    KaprekarChanged,
    /// Write this to the files. The state in memory has it already.
    Store(Change),
}
