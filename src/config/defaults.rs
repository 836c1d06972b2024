//! Writes the default config from the declarations of the settings and the commands. `chiffres config` prints
//! it, and `config.toml` is a copy for readers of the repository.

use std::sync::LazyLock;

use itertools::Itertools;
use strum::IntoEnumIterator;
use toml::Value;

use super::declaration::Setting;
use super::keys::{Command, KeyScope};
use super::settings::SETTINGS;

pub static DEFAULTS: LazyLock<String> = LazyLock::new(|| {
    let tables = SETTINGS.chunk_by(|a, b| a.name.0 == b.name.0).map(table).join("\n");
    let keys = KeyScope::iter().map(keys_section).join("");
    format!("{INTRODUCTION}\n{tables}\n{KEYS_INTRODUCTION}[keys]\n{keys}")
});

const INTRODUCTION: &str = "\
# Every setting of chiffres, with its default.
# Your own file needs only the keys that you change. `chiffres config --path` says where it goes,
# and `chiffres config --check` reads it.
";

const KEYS_INTRODUCTION: &str = "\
# Each command takes a key or a list of keys; [] leaves it with none. A key is a character, or one of
# enter esc tab shift-tab space backspace delete insert up down left right home end pageup pagedown
# f1 to f12, with ctrl- or alt- before it if you like, or shift- before an arrow. Ctrl-C always quits.
";

fn table(settings: &[Setting]) -> String {
    let entry = |setting: &Setting| {
        let comment = setting.comment.iter().map(|line| format!("#{line}\n")).join("");
        let default: Value = setting.default.parse().expect("a default in TOML");
        format!("{comment}{} = {default}\n", setting.name.1)
    };
    format!("[{}]\n{}", settings[0].name.0, settings.iter().map(entry).join(""))
}

fn keys_section(scope: KeyScope) -> String {
    let heading = match scope {
        KeyScope::Everywhere => "In every game.",
        KeyScope::Digits => {
            "The digits, with the unshifted top row of AZERTY keyboards, which `ui.keyboard` turns on or off."
        }
        KeyScope::SudokuAndCompte => "Sudoku and Le compte est bon.",
        KeyScope::Sudoku => "Sudoku.",
        KeyScope::Compte => "Le compte est bon.",
        KeyScope::Kaprekar => "Kaprekar.",
    };
    let entry = |command: Command| {
        let keys = match command.default_keys() {
            &[only] => Value::from(only),
            several => Value::from(several.to_vec()),
        };
        format!("{} = {keys}\n", command.name())
    };
    format!("# {heading}\n{}", Command::iter().filter(|command| command.scope() == scope).map(entry).join(""))
}
