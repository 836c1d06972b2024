//! The layout of the player's keyboard, which decides whether `&` or `(` is a digit.

use serde::Deserialize;
use strum::{EnumIter, IntoStaticStr};

use super::key::{Key, KeyCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Keyboard {
    Auto,
    Qwerty,
    Azerty,
}

impl Keyboard {
    /// Whether these locales, the preferred one first, are those of someone who types on AZERTY. The first to name
    /// a country decides, since Canada, Switzerland and Luxembourg speak French on other layouts. Under any other
    /// locale, someone who plays in French most likely has a system that was left in English.
    pub fn locales_suggest_azerty(locales: &[String], plays_in_french: bool) -> bool {
        match locales.iter().find_map(|locale| locale.split('-').nth(1)) {
            Some("FR" | "BE" | "MC") => true,
            Some("CA" | "CH" | "LU") => false,
            Some(_) => plays_in_french,
            None => plays_in_french || locales.first().is_some_and(|locale| locale == "fr"),
        }
    }

    /// Whether this is one of the letters that AZERTY has on its row of digits.
    pub fn key_suggests_azerty(key: Key) -> bool {
        matches!(key.code, KeyCode::Char('é' | 'è' | 'ç' | 'à'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_azerty(locales: &str, plays_in_french: bool) -> bool {
        let locales: Vec<String> = locales.split_whitespace().map(String::from).collect();
        Keyboard::locales_suggest_azerty(&locales, plays_in_french)
    }

    #[test]
    fn the_country_decides_where_french_is_spoken() {
        for plays_in_french in [false, true] {
            for locales in ["fr-FR", "nl-BE", "fr", "br fr br-FR"] {
                assert!(is_azerty(locales, plays_in_french), "{locales}");
            }
            for locales in ["fr-CA", "fr fr-CH"] {
                assert!(!is_azerty(locales, plays_in_french), "{locales}");
            }
        }
    }

    #[test]
    fn elsewhere_the_games_language_decides() {
        for locales in ["en-US", "en-GB fr-FR", "en fr", ""] {
            assert!(is_azerty(locales, true) && !is_azerty(locales, false), "{locales}");
        }
    }
}
