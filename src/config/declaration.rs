//! What is declared about a setting, and the macro that declares it.

use super::expected::Expected;

/// A setting's table and key: `("ui", "bell")`.
pub type SettingName = (&'static str, &'static str);

pub struct Setting {
    pub name: SettingName,
    /// The lines above it in `config.toml`.
    pub comment: &'static [&'static str],
    /// In TOML.
    pub default: &'static str,
    pub accepts: Expected,
    pub on_screen: OnScreen,
}

/// Whether the settings screen lists a setting, and with which choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnScreen {
    /// With every value that it accepts.
    Listed,
    /// With only these values, as it accepts too many to step through.
    ListedWith(&'static [&'static str]),
    /// It can be set only in the file.
    FileOnly,
}

impl Setting {
    /// The values that the settings screen steps through. A theme has none here: the screen finds the files.
    pub fn choices(&self) -> Vec<String> {
        match (self.on_screen, &self.accepts) {
            (OnScreen::ListedWith(choices), _) => choices.iter().map(ToString::to_string).collect(),
            (OnScreen::Listed, Expected::Flag) => vec![true.to_string(), false.to_string()],
            (OnScreen::Listed, Expected::Word(words)) => words.iter().map(ToString::to_string).collect(),
            (OnScreen::Listed, Expected::Number(range)) => range.clone().map(|n| n.to_string()).collect(),
            _ => Vec::new(),
        }
    }
}

/// Makes `Config`, a struct for each of its tables, and `SETTINGS`, from one line for each setting.
macro_rules! settings {
    ($($table:ident: $Table:ident {
        $($(#[doc = $comment:literal])* $key:ident: $Type:ty = $default:tt, $accepts:expr, $on_screen:expr;)+
    })+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Config {
            $(pub $table: $Table,)+
            pub keys: Keymap,
        }

        $(
            #[derive(Clone, Debug, PartialEq)]
            pub struct $Table {
                $(pub $key: $Type,)+
            }
        )+

        /// `tables` has a checked value for every setting.
        fn config_of(tables: &toml::Table, keys: Keymap) -> Config {
            Config {
                $($table: $Table {
                    $($key: tables[stringify!($table)][stringify!($key)].clone().try_into()
                        .expect("each setting accepts only what its type can hold"),)+
                },)+
                keys,
            }
        }

        /// In the order of `config.toml`.
        pub static SETTINGS: std::sync::LazyLock<Vec<Setting>> = std::sync::LazyLock::new(|| {
            vec![$($(Setting {
                name: (stringify!($table), stringify!($key)),
                comment: &[$($comment),*],
                default: stringify!($default),
                accepts: $accepts,
                on_screen: $on_screen,
            },)+)+]
        });
    };
}
pub(super) use settings;
