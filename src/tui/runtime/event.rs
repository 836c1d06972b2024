//! Everything that can wake the event loop.

use ratatui::layout::Position;

use super::terminal::Answers;
use crate::config::keys::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum LoopEvent {
    Key(Key),
    Paste(String),
    Click(Position),
    CtrlClick(Position),
    RightClick(Position),
    /// The pointer has moved with the left button held.
    Drag(Position),
    /// A turn of the wheel, as rows and columns to move: `(1, 0)` is one row down.
    Wheel(isize, isize),
    Resize,
    /// The window has come to the front, and may have lost its picture while it was behind.
    Uncovered,
    /// The terminal has said more about itself.
    Answers(Answers),
    /// A worker or the saver has a result waiting.
    Wake,
    /// A signal asks the program to stop until the shell resumes it.
    #[cfg_attr(not(unix), allow(dead_code))]
    Suspend,
    /// The program runs again after being stopped.
    #[cfg_attr(not(unix), allow(dead_code))]
    Continue,
    Quit,
    /// Some thread has panicked.
    Crashed,
}

impl LoopEvent {
    /// Where the mouse was, if this is something that it did at a place.
    pub fn position_mut(&mut self) -> Option<&mut Position> {
        match self {
            Self::Click(position)
            | Self::CtrlClick(position)
            | Self::RightClick(position)
            | Self::Drag(position) => Some(position),
            _ => None,
        }
    }
}
