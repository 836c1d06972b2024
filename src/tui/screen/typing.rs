//! The keys that a screen takes as text.

use crate::compte::{is_expression_character, is_name_character};
use crate::config::keys::Key;
use crate::tui::draw::widgets::Field;

/// Which keys a screen takes as text, before the key table sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Nothing,
    /// None that runs a command. The others are passed on, as a grid has a use for capitals and chords.
    Grid,
    /// The characters of a sum.
    Sum,
    /// The same, those that part one step from the next, and those of a pupil's name.
    Steps,
    /// Every character but `?`, with the top row of an AZERTY keyboard read as digits.
    Numbers,
    /// Every character, as it is.
    Text,
}

impl Typing {
    pub fn clears_line(key: Key) -> bool {
        Key::parse("ctrl-u") == Some(key)
    }

    /// Whether a key goes to the screen as text, and so cannot be a command.
    pub fn takes(self, key: Key) -> bool {
        match self {
            Self::Nothing | Self::Grid => false,
            Self::Steps if Self::clears_line(key) => true,
            Self::Steps => key
                .character()
                .is_some_and(|c| is_expression_character(c) || is_name_character(c) || ",;".contains(c)),
            Self::Sum => key.character().is_some_and(is_expression_character),
            Self::Numbers if key.character() == Some('?') => false,
            Self::Numbers | Self::Text => Field::takes(key),
        }
    }
}
