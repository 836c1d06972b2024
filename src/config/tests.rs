use std::path::Path;
use std::time::Duration;

use strum::IntoEnumIterator;
use toml::Table;

use super::*;
use crate::config::keys::{Command, Key};
use crate::i18n::{Lang, words};
use crate::state::Tab;

fn complaint(text: &str) -> String {
    words::config_error(Lang::En, Path::new("my.toml"), &Config::parse(text).unwrap_err())
}

#[test]
fn the_defaults_pass_their_own_checks_and_bind_all_but_the_rare_commands() {
    let config = Config::parse(&DEFAULTS).unwrap();
    assert_eq!(config, Config::default());
    let unbound: Vec<_> = Command::iter().filter(|&command| config.keys.keys(command).is_empty()).collect();
    assert_eq!(unbound, [Command::ClearColours, Command::AllPlayers]);
}

#[test]
fn the_generated_config_toml_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/config.toml");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &*DEFAULTS).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(written == *DEFAULTS, "run UPDATE_DOCS=1 cargo test generated");
}

#[test]
fn every_choice_on_the_settings_screen_is_accepted() {
    for setting in listed_settings() {
        let choices = setting.choices();
        assert!(choices.len() > 1 || setting.accepts == Expected::ThemeName, "{:?}", setting.name);
        for choice in choices {
            let mut file = Editing::new("");
            file.set(setting.name, &choice);
            assert!(Config::parse(&file.text()).is_ok(), "{:?} = {choice}", setting.name);
        }
    }
}

#[test]
fn a_file_overrides_single_keys() {
    let config = Config::parse("[compte]\nseconds = 20\n[keys]\nhint = ['y', 'f2']").unwrap();
    assert_eq!(config.compte.clock(), Some(Duration::from_secs(20)));
    assert_eq!(config.compte.targets, [101, 999]);
    let command = |name| config.keys.command(Key::parse(name).unwrap(), Tab::Sudoku);
    assert_eq!([command("y"), command("i"), command("u")], [Some(Command::Hint), None, Some(Command::Undo)]);
}

#[test]
fn an_error_gives_the_line_the_key_and_what_was_expected() {
    assert_eq!(
        complaint("[ui]\n\nbackground = 'red'"),
        "my.toml, line 3: ui.background: expected \"auto\", \"dark\" or \"light\""
    );
    assert_eq!(
        complaint("[kaprekar]\nspeed = 37"),
        "my.toml, line 2: kaprekar.speed: expected a whole number from 1 to 5"
    );
    assert!(complaint("[sudoku]\nlevle = 1").starts_with("my.toml, line 2: sudoku.levle: unknown; expected"));
    assert!(complaint("# note\n[ui]\ntheme = mono").starts_with("my.toml, line 3: theme = mono: "));
}

#[test]
fn a_clash_names_both_commands() {
    assert_eq!(
        complaint("[keys]\nundo = 'm'\nmarks = 'm'"),
        "my.toml, line 3: keys.marks: the key m is also bound to undo"
    );
    assert!(complaint("[keys]\nstop = 'x'").contains("types a sum"));
    assert!(Config::parse("[keys]\nzeros = 'u'").is_ok(), "different games may share a key");
}

#[test]
fn a_digit_that_gives_up_one_azerty_key_keeps_the_others_for_azerty_alone() {
    let keys = Config::parse("[keys]\nhint = '§'").unwrap().keys;
    assert!(keys.is_azerty_alias(Key::parse("-").unwrap(), Command::Digit6));
    let keys = Config::parse("[keys]\ndigit_6 = '-'").unwrap().keys;
    assert!(!keys.is_azerty_alias(Key::parse("-").unwrap(), Command::Digit6));
}

#[test]
fn any_default_key_gives_way_to_the_users_own() {
    let keys = Config::parse("[keys]\nundo = 'm'").unwrap().keys;
    let m = Key::parse("m").unwrap();
    assert_eq!([Tab::Sudoku, Tab::Compte].map(|tab| keys.command(m, tab)), [Some(Command::Undo); 2]);
    assert_eq!((keys.keys(Command::Marks), keys.keys(Command::Colouring)), (&[][..], &[m][..]));
    let keys = Config::parse("[keys]\npause = 'ctrl-p'").unwrap().keys;
    assert_eq!(keys.keys(Command::Palette), [Key::parse("f2").unwrap()]);
    assert_eq!(keys.keys(Command::Pause), [Key::parse("ctrl-p").unwrap()]);
    assert!(complaint("[keys]\npause = 'ctrl-p'\npalette = 'ctrl-p'").contains("also bound"));
}

#[test]
fn no_value_for_any_key_panics() {
    let values = ["true", "-1", "0", "40", "99999999999", "1.5", "''", "'x'", "[]", "[5, 1]", "[[]]", "{}"];
    let mut refused = 0;
    for (table, keys) in DEFAULTS.parse::<Table>().unwrap() {
        for key in keys.as_table().unwrap().keys().take(12) {
            let texts = values.map(|value| format!("[{table}]\n{key} = {value}"));
            refused += texts
                .iter()
                .filter_map(|text| Config::parse(text).err())
                .filter(|e| e.place.is_some())
                .count();
        }
    }
    assert!(refused > 300);
}
