//! Screens that open over any tab.

mod busy;
mod help;
mod menu;
mod prompt;

pub use busy::Busy;
pub use menu::Menu;
pub use prompt::Prompt;

use super::context::Context;
use super::screen::Screen;
use crate::keys::Command;

/// The popup that a command opens from anywhere.
pub fn global(command: Command, _cx: &mut Context) -> Option<Box<dyn Screen>> {
    match command {
        Command::Help => Some(Box::<help::Help>::default()),
        _ => None,
    }
}
