//! Settings and keys: the defaults, with a user's file laid over them key by key.
//!
//! A setting is declared in `settings.rs`, and a key's command in `keys/command.rs`.

mod declaration;
mod defaults;
mod editing;
mod error;
mod expected;
mod file;
pub mod keys;
mod parse;
mod settings;
#[cfg(test)]
mod tests;
mod values;

pub use self::declaration::{Setting, SettingName};
pub use self::defaults::DEFAULTS;
pub use self::editing::{Editing, SettingsFile};
pub use self::error::{ConfigError, Problem};
pub use self::expected::Expected;
pub use self::file::{read, read_if_any, usual_path};
pub use self::parse::parse_toml;
pub use self::settings::{Compte, Config, listed_settings};
pub use self::values::{Background, Paper, Seconds};
