//! Screens that open over any tab.

mod busy;
mod help;
mod menu;
mod prompt;
mod settings;

pub use busy::Busy;
pub use menu::Menu;
pub use prompt::Prompt;

use super::context::Context;
use super::progress;
use super::screen::Screen;
use crate::keys::Command;

/// The popup that a command opens from anywhere.
pub fn global(command: Command, cx: &mut Context) -> Option<Box<dyn Screen>> {
    match command {
        Command::Help => Some(Box::<help::Help>::default()),
        Command::Progress => Some(Box::new(progress::ProgressScreen::new(cx))),
        Command::Daily => Some(Box::new(progress::daily::menu(cx))),
        Command::Settings => Some(Box::new(settings::Settings::new(cx))),
        _ => None,
    }
}
