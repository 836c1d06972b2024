//! Finds and reads the user's config file, and changes a setting in it while the rest stays as they wrote it.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use etcetera::BaseStrategy;
use toml_edit::{DocumentMut, Item, Value};

use super::declaration::SettingName;
use super::defaults::DEFAULTS;
use super::error::{ConfigError, Problem};
use crate::files::{self, FileError};

/// In bytes. A real config is a few thousand, so anything past this is some other file.
const LARGEST_CONFIG: usize = 1 << 20;

pub fn usual_path() -> Option<PathBuf> {
    Some(files::program_folder("XDG_CONFIG_HOME", BaseStrategy::config_dir)?.join("config.toml"))
}

/// The text of a config or theme file.
pub fn read(path: &Path) -> Result<String, ConfigError> {
    files::read_text_within(path, LARGEST_CONFIG).map_err(|error| match error {
        FileError::TooLarge => ConfigError::whole(Problem::TooLarge),
        error => ConfigError::whole(Problem::File(error)),
    })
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

static DEFAULT_FILE: LazyLock<DocumentMut> = LazyLock::new(|| DEFAULTS.parse().expect("valid defaults"));

/// The user's file, as it was last read or changed.
#[derive(Default)]
pub struct SettingsFile {
    pub path: Option<std::path::PathBuf>,
    pub text: String,
}

/// A valid config file, open for changes.
pub struct Editing {
    own: DocumentMut,
}

impl Editing {
    pub fn new(text: &str) -> Self {
        Self { own: text.parse().unwrap_or_default() }
    }

    /// The value in force, with no quotes around a word.
    pub fn get(&self, (table, key): SettingName) -> String {
        let value =
            [&self.own, &*DEFAULT_FILE].into_iter().find_map(|file| file.get(table)?.get(key)?.as_value());
        let written = |value: &Value| value.clone().decorated("", "").to_string();
        value.map(|value| value.as_str().map_or_else(|| written(value), String::from)).unwrap_or_default()
    }

    /// `choice` is written as a number or a flag if it reads as one; a theme's name never is.
    pub fn set(&mut self, (table, key): SettingName, choice: &str) {
        let is_word = table == "ui" && key == "theme";
        let mut value = choice.parse::<Value>().ok().filter(|_| !is_word).unwrap_or_else(|| choice.into());
        // Comments at the end of the file would slip below a table added after them, so they become its prefix.
        let comments = self.own.trailing().as_str().unwrap_or_default().to_string();
        if !self.own.contains_key(table) {
            let mut new = toml_edit::Table::new();
            new.decor_mut().set_prefix(if self.own.is_empty() { comments } else { comments + "\n" });
            self.own.set_trailing("");
            self.own.insert(table, Item::Table(new));
        }
        let place = &mut self.own[table][key];
        if let Some(old) = place.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *place = Item::Value(value);
    }

    pub fn text(&self) -> String {
        self.own.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_order_are_kept() {
        let mut file = Editing::new("# Mine\n[ui]\n# Why\nbell = true  # loud\nmouse = false\n# The end\n");
        file.set(("ui", "bell"), "false");
        file.set(("compte", "seconds"), "60");
        file.set(("compte", "rules"), "uk");
        let expected = "# Mine\n[ui]\n# Why\nbell = false  # loud\nmouse = false\n# The end\n\n[compte]\nseconds = 60\nrules = \"uk\"\n";
        assert_eq!(file.text(), expected);
        assert_eq!([("ui", "bell"), ("ui", "theme")].map(|name| file.get(name)), ["false", "auto"]);
    }
}
