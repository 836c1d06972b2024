//! The key table: one map from keys to commands drives input, the footer, the help and `docs/keys.md`.

mod command;
mod key;
mod keyboard;
mod keymap;

pub use self::command::{Command, KeyScope};
pub use self::key::{Key, KeyCode};
pub use self::keyboard::Keyboard;
pub use self::keymap::{Clash, Keymap};
