//! Settings and keys: the defaults, with a user's file laid over them key by key.
//!
//! A setting is declared in `settings.rs`, and a key's command in `keys/command.rs`.

mod declaration;
mod defaults;
mod error;
mod expected;
mod file;
pub mod keys;
mod parse;
mod settings;
#[cfg(test)]
mod tests;

pub use self::declaration::{Setting, SettingName};
pub use self::defaults::DEFAULTS;
pub use self::error::{ConfigError, Problem};
pub use self::expected::Expected;
pub use self::file::{Editing, SettingsFile, read, read_if_any, usual_path};
pub use self::parse::parse_toml;
pub use self::settings::{
    Background, CompteSettings, Config, GridLook, KaprekarSettings, Paper, Seconds, listed_settings,
};
