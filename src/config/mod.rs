//! Settings: the embedded defaults, with a user's file laid over them key by key.

mod editing;
mod error;
pub mod keys;
mod schema;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use serde::Deserialize;
use toml::{Table, Value};
use toml_edit::Document;

pub use self::editing::{Editing, Name, SettingsFile};
pub use self::error::{ConfigError, Problem};
pub use self::schema::Expected;
use crate::compte::{self, Bag, Rules, Scale};
use crate::files::{self, FileError};
use crate::i18n::Lang;

use crate::config::keys::Keymap;
use crate::sudoku::Level;

pub const DEFAULTS: &str = include_str!("../../config.toml");
const LARGEST_CONFIG: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Config {
    pub ui: Ui,
    pub sudoku: Sudoku,
    pub compte: Compte,
    pub kaprekar: Kaprekar,
    pub keys: Keymap,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Ui {
    pub language: String,
    pub theme: String,
    pub background: Background,
    pub ascii: bool,
    pub motion: bool,
    pub bell: bool,
    pub mouse: bool,
    pub paper: Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Background {
    Auto,
    Dark,
    Light,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::EnumIter, strum::EnumString, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Sudoku {
    pub level: Level,
    pub highlight: bool,
    pub show_conflicts: bool,
    pub show_mistakes: bool,
    pub clear_marks: bool,
    pub show_clock: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Seconds {
    Fixed(u64),
    FromRules(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Compte {
    pub rules: Rules,
    pub seconds: Seconds,
    pub targets: [u32; 2],
    pub large_tiles: [u32; 4],
    pub double_large: bool,
    pub only_reachable: bool,
    pub show_solver: bool,
    pub match_rounds: u8,
    pub solo_points: Scale,
    pub fr_points: Scale,
    pub uk_points: Scale,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Kaprekar {
    pub speed: u8,
}

impl Compte {
    pub fn clock(&self) -> Option<Duration> {
        match self.seconds {
            Seconds::Fixed(seconds) => (seconds > 0).then(|| Duration::from_secs(seconds)),
            Seconds::FromRules(_) => Some(self.rules.clock()),
        }
    }

    pub fn order(&self) -> compte::DealRequest {
        let bag = Bag { large: self.large_tiles.map(Into::into), doubled: self.double_large };
        let targets = self.targets[0].into()..=self.targets[1].into();
        let (rules, only_reachable) = (self.rules, self.only_reachable);
        compte::DealRequest { rules, bag, targets, only_reachable, wish: compte::DealFilter::default() }
    }

    /// For a match.
    pub fn scale(&self, rules: Rules) -> Scale {
        match rules {
            Rules::Fr => self.fr_points.clone(),
            Rules::Uk => self.uk_points.clone(),
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::parse("").expect("valid defaults")
    }
}

/// `chiffres` under the config or the data folder. The XDG variables win on every system.
pub fn folder(variable: &str, usual: fn(&etcetera::base_strategy::Xdg) -> PathBuf) -> Option<PathBuf> {
    let named = std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(named.or_else(|| etcetera::base_strategy::Xdg::new().ok().map(|xdg| usual(&xdg)))?.join("chiffres"))
}

pub fn usual_path() -> Option<PathBuf> {
    Some(folder("XDG_CONFIG_HOME", BaseStrategy::config_dir)?.join("config.toml"))
}

/// The text of a config or theme file.
pub fn read(path: &Path) -> Result<String, ConfigError> {
    let text = files::read_text(path).map_err(|error| ConfigError::whole(Problem::File(error)))?;
    if text.len() > LARGEST_CONFIG { Err(ConfigError::whole(Problem::TooLarge)) } else { Ok(text) }
}

/// The text of the user's file, which need not exist.
pub fn read_if_any(path: &Path) -> Result<String, ConfigError> {
    match read(path) {
        Err(ConfigError { problem: Problem::File(FileError::Io(error)), .. })
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Ok(String::new())
        }
        result => result,
    }
}

/// A TOML file's values, and the same with their places in the text.
pub fn parse_toml(text: &str) -> Result<(Table, Document<&str>), ConfigError> {
    let syntax = |span| ConfigError::syntax(text, span);
    let document = Document::parse(text).map_err(|error| syntax(error.span()))?;
    Ok((text.parse().map_err(|error: toml::de::Error| syntax(error.span()))?, document))
}

impl Config {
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
                let expected = schema::expected(&name, key);
                if !expected.accepts(value) {
                    return Err(at(&[&name, key], Problem::Expected(expected)));
                }
            }
            settings[&name].as_table_mut().into_iter().for_each(|known| known.extend(keys.clone()));
        }
        let config: Self = settings.try_into().expect("the schema admits only what the types do");
        let Some(mut clash) = config.keys.clash() else { return Ok(config) };
        // Of the two commands, blame the one that the user bound.
        let is_written = |name| document.get("keys").is_some_and(|keys| keys.get(name).is_some());
        if let Some(other) = clash.other.as_mut().filter(|_| !is_written(clash.command.name())) {
            std::mem::swap(other, &mut clash.command);
        }
        Err(at(&["keys", clash.command.name()], Problem::Clash(clash)))
    }

    /// A flag or a key can overrule these three. That stays so, unless the file has just changed the same one.
    pub fn keep_overrides(&mut self, file_before: &Self, in_force: &Self) {
        fn keep<T: Clone + PartialEq>(new: &mut T, before: &T, in_force: &T) {
            if new == before {
                new.clone_from(in_force);
            }
        }
        keep(&mut self.compte.rules, &file_before.compte.rules, &in_force.compte.rules);
        keep(&mut self.compte.seconds, &file_before.compte.seconds, &in_force.compte.seconds);
        keep(&mut self.kaprekar.speed, &file_before.kaprekar.speed, &in_force.kaprekar.speed);
    }

    pub fn lang(&self) -> Lang {
        self.ui.language.parse().unwrap_or_else(|_| Lang::of_system())
    }
}
