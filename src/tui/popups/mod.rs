//! Small screens that any other can open: a menu, a prompt, and a wait for slow work.

pub mod busy;
mod menu;
mod prompt;

pub use menu::Menu;
pub use prompt::Prompt;
