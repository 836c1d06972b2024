//! Turns a config file's text into checked values, or into an error that names the line and the key.

use strum::IntoEnumIterator;
use toml::{Table, Value};
use toml_edit::Document;

use super::defaults::DEFAULTS;
use super::error::{ConfigError, Problem};
use super::expected::{Expected, keys_in};
use super::keys::{Command, Keymap};
use super::settings::SETTINGS;

/// A TOML file's values, and the same with their places in the text.
pub fn parse_toml(text: &str) -> Result<(Table, Document<&str>), ConfigError> {
    let syntax = |span| ConfigError::syntax(text, span);
    let document = Document::parse(text).map_err(|error| syntax(error.span()))?;
    Ok((text.parse().map_err(|error: toml::de::Error| syntax(error.span()))?, document))
}

/// The default tables with a user's file laid over them key by key, and the key table that results.
pub fn checked_tables(text: &str) -> Result<(Table, Keymap), ConfigError> {
    let mut tables: Table = DEFAULTS.parse().expect("valid defaults");
    let (user, document) = parse_toml(text)?;
    let at = |path: &[&str], problem| ConfigError::at(&document, path, problem);
    for (name, values) in &user {
        let Some(Value::Table(known)) = tables.get_mut(name) else {
            return Err(at(
                &[name],
                Problem::Unknown(tables.keys().map(|name| format!("[{name}]")).collect()),
            ));
        };
        let Value::Table(values) = values else {
            return Err(at(&[name], Problem::Expected(Expected::Table)));
        };
        for (key, value) in values {
            if !known.contains_key(key) {
                return Err(at(&[name, key], Problem::Unknown(known.keys().cloned().collect())));
            }
            // The only known names that are no settings are the commands under `[keys]`.
            let setting = SETTINGS.iter().find(|setting| setting.name == (name, key));
            let expected = setting.map_or(Expected::Keys, |setting| setting.accepts.clone());
            if !expected.accepts(value) {
                return Err(at(&[name, key], Problem::Expected(expected)));
            }
            known[key] = value.clone();
        }
    }
    let binding = |command: Command| Some((command, keys_in(user.get("keys")?.get(command.name())?)?));
    let own: Vec<_> = Command::iter().filter_map(binding).collect();
    let keymap =
        Keymap::new(&own).map_err(|clash| at(&["keys", clash.command.name()], Problem::Clash(clash)))?;
    Ok((tables, keymap))
}
