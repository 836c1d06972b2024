//! Parsers for the values of options.

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::IntoEnumIterator;

/// Accepts the name of any variant of an enum.
pub fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: IntoEnumIterator
        + Into<&'static str>
        + FromStr<Err = strum::ParseError>
        + Clone
        + Send
        + Sync
        + 'static,
{
    PossibleValuesParser::new(T::iter().map(Into::<&str>::into)).try_map(|name| name.parse::<T>())
}

/// Accepts a number in a range.
/// Unlike clap's own ranges, its error is just the range, which reads the same in both languages.
pub fn within(least: u64, most: u64) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        text.parse().ok().filter(|n| (least..=most).contains(n)).ok_or(format!("{least}–{most}"))
    }
}

pub fn size(least: u64, most: u64) -> impl TypedValueParser<Value = usize> {
    within(least, most).map(|number| number as usize)
}

pub fn seed() -> impl TypedValueParser<Value = u64> {
    within(0, u64::MAX)
}
