//! Small screens that any other can open: a menu, a prompt, and a wait for slow work.

pub mod busy;
mod menu;
mod prompt;
mod save_file;

pub use menu::Menu;
pub use prompt::Prompt;
pub use save_file::save_file;
