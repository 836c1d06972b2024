//! What a key of a config or theme file accepts, as data, so that an error can say it in any language.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;
use toml::Value;

use super::keys::Key;
use crate::compte::Operations;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Table,
    Flag,
    Number(RangeInclusive<i64>),
    Word(Vec<&'static str>),
    ThemeName,
    Style,
    Seconds,
    Targets,
    Operations,
    LargeTiles,
    Scale,
    Keys,
}

/// The list's numbers, if it has this many and all are in range.
fn numbers(value: &Value, count: usize, range: RangeInclusive<i64>) -> Option<Vec<i64>> {
    let list = value.as_array().filter(|list| list.len() == count)?;
    list.iter().map(|item| item.as_integer().filter(|number| range.contains(number))).collect()
}

/// The keys of a command, which are written as one key or as a list.
pub fn keys_in(value: &Value) -> Option<Vec<Key>> {
    let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    names.iter().map(|name| Key::parse(name.as_str()?)).collect()
}

impl Expected {
    /// The name of any variant of an enum.
    pub fn one_of<T: IntoEnumIterator + Into<&'static str>>() -> Self {
        Self::Word(T::iter().map(Into::into).collect())
    }

    /// "auto", or the name of a folder of `assets/locales`, which the build script lists.
    pub fn language() -> Self {
        Self::Word(["auto"].into_iter().chain(env!("LANGUAGE_CODES").split(' ')).collect())
    }

    pub fn accepts(&self, value: &Value) -> bool {
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        match self {
            Self::Table => value.is_table(),
            Self::Flag => value.is_bool(),
            Self::Number(range) => value.as_integer().is_some_and(|number| range.contains(&number)),
            Self::Word(words) => value.as_str().is_some_and(|word| words.contains(&word)),
            Self::ThemeName => value.as_str().is_some_and(is_name),
            Self::Style => value.is_str(),
            Self::Seconds => value.as_str() == Some("rules") || Self::Number(0..=3600).accepts(value),
            Self::Targets => numbers(value, 2, 1..=99_999).is_some_and(|ends| ends.is_sorted()),
            Self::Operations => value.as_str().is_some_and(|signs| signs.parse::<Operations>().is_ok()),
            Self::LargeTiles => numbers(value, 4, 11..=999).is_some(),
            Self::Scale => {
                let bands =
                    value.as_array().map(|bands| bands.iter().map(|band| numbers(band, 2, 0..=99_999)));
                let bands: Option<Vec<_>> = bands.and_then(Iterator::collect);
                bands.is_some_and(|bands| !bands.is_empty() && bands.is_sorted_by(|a, b| a[0] < b[0]))
            }
            Self::Keys => keys_in(value).is_some(),
        }
    }
}
