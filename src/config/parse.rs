//! Turns a config file's text into a `Config`, or into an error that names the line and the key.

use toml::{Table, Value};
use toml_edit::Document;

use super::defaults::DEFAULTS;
use super::error::{ConfigError, Problem};
use super::expected::Expected;
use super::settings::{Config, SETTINGS};

impl Default for Config {
    fn default() -> Self {
        Self::parse("").expect("valid defaults")
    }
}

/// A TOML file's values, and the same with their places in the text.
pub fn parse_toml(text: &str) -> Result<(Table, Document<&str>), ConfigError> {
    let syntax = |span| ConfigError::syntax(text, span);
    let document = Document::parse(text).map_err(|error| syntax(error.span()))?;
    Ok((text.parse().map_err(|error: toml::de::Error| syntax(error.span()))?, document))
}

impl Config {
    /// The defaults, with the keys of a user's file laid over them.
    pub fn parse(text: &str) -> Result<Self, ConfigError> {
        let mut settings: Table = DEFAULTS.parse().expect("valid defaults");
        let (user, document) = parse_toml(text)?;
        let at = |path: &[&str], problem| ConfigError::at(&document, path, problem);
        for (name, keys) in user {
            let Some(Value::Table(known)) = settings.get(&name) else {
                return Err(at(
                    &[&name],
                    Problem::Unknown(settings.keys().map(|name| format!("[{name}]")).collect()),
                ));
            };
            let Value::Table(keys) = keys else {
                return Err(at(&[&name], Problem::Expected(Expected::Table)));
            };
            for (key, value) in &keys {
                if !known.contains_key(key) {
                    return Err(at(&[&name, key], Problem::Unknown(known.keys().cloned().collect())));
                }
                // The only known names that are no settings are the commands under `[keys]`.
                let setting = SETTINGS.iter().find(|setting| setting.name == (&name, key));
                let expected = setting.map_or(Expected::Keys, |setting| setting.accepts.clone());
                if !expected.accepts(value) {
                    return Err(at(&[&name, key], Problem::Expected(expected)));
                }
            }
            if let Value::Table(known) = &mut settings[&name] {
                known.extend(keys);
            }
        }
        let mut config: Self = settings.try_into().expect("each setting accepts only what its type can hold");
        let is_written = |name| document.get("keys").is_some_and(|keys| keys.get(name).is_some());
        config.keys.give_way(|command| is_written(command.name()));
        let Some(mut clash) = config.keys.clash() else { return Ok(config) };
        // Of the two commands, blame the one that the user bound.
        if let Some(other) = clash.other.as_mut().filter(|_| !is_written(clash.command.name())) {
            std::mem::swap(other, &mut clash.command);
        }
        Err(at(&["keys", clash.command.name()], Problem::Clash(clash)))
    }
}
