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
    /// Whether these locales, the preferred one first, are those of a country that types on AZERTY. Canada and
    /// Switzerland speak French on other layouts, so the first locale to name a country decides.
    pub fn locales_suggest_azerty(locales: &[String]) -> bool {
        match locales.iter().find_map(|locale| locale.split('-').nth(1)) {
            Some(country) => ["FR", "BE", "MC"].contains(&country),
            None => locales.first().is_some_and(|locale| locale == "fr"),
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

    #[test]
    fn the_country_decides_and_not_the_language() {
        let is_azerty = |locales: &str| {
            Keyboard::locales_suggest_azerty(
                &locales.split_whitespace().map(String::from).collect::<Vec<_>>(),
            )
        };
        assert_eq!(["fr-FR", "nl-BE", "fr", "br fr br-FR"].map(is_azerty), [true; 4]);
        assert_eq!(["fr-CA", "fr fr-CH", "en-GB fr-FR", "en fr", ""].map(is_azerty), [false; 5]);
    }
}
