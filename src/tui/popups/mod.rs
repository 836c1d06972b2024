//! Screens that open over any tab.

mod busy;
mod menu;
mod prompt;

pub use busy::Busy;
pub use menu::Menu;
pub use prompt::Prompt;

use super::screen::Screen;
use super::screen::context::Context;
use super::screens::{help, settings, statistics};
use crate::config::keys::Command;

/// The popup that a command opens from anywhere.
pub fn global(command: Command, cx: &mut Context) -> Option<Box<dyn Screen>> {
    match command {
        Command::Help => Some(Box::<help::Help>::default()),
        Command::Progress => Some(Box::new(statistics::ProgressScreen::new(cx))),
        Command::Daily => Some(Box::new(statistics::daily::menu(cx))),
        Command::Settings => Some(Box::new(settings::Settings::new(cx))),
        _ => None,
    }
}
