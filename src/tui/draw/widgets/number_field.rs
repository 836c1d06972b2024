//! A whole number being typed with the digit keys.

use crate::config::keys::Command;

#[derive(Clone, Copy, Default)]
pub struct NumberField(Option<usize>);

impl NumberField {
    /// `None` until a digit has been typed.
    pub fn value(self) -> Option<usize> {
        self.0
    }

    /// Adds or erases a digit. It ignores any other command, and a digit that would pass `largest`.
    pub fn edit(&mut self, command: Command, largest: usize) {
        if command == Command::Erase {
            self.0 = self.0.filter(|&number| number >= 10).map(|number| number / 10);
        } else if let Some(digit) = command.digit() {
            let longer = 10 * self.0.unwrap_or(0) + usize::from(digit);
            self.0 = (longer <= largest).then_some(longer).or(self.0);
        }
    }
}
