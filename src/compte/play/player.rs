//! Who takes part in a match.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::opponent::Strength;
use crate::names;
use crate::text::printable;

/// How many people can share a keyboard: more would not fit on a score sheet of 80 columns.
pub const PEOPLE: RangeInclusive<usize> = 2..=8;
/// In characters.
pub const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// The one person at the keyboard, whose history keeps the rounds.
    You,
    /// One of several people at the keyboard.
    Named(Name),
    Computer(Strength),
}

/// A short text that holds nothing which a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NamesError {
    Count(usize),
    Empty,
    TooLong,
    NotText,
    Twice(Name),
}

impl Name {
    fn new(text: &str) -> Result<Self, NamesError> {
        match text.trim() {
            "" => Err(NamesError::Empty),
            name if name.chars().count() > LONGEST_NAME => Err(NamesError::TooLong),
            name if printable(name) != name => Err(NamesError::NotText),
            name => Ok(Self(name.into())),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).map_err(|_| "not a player's name")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Player {
    /// Reads a list such as `Ana, Ben`.
    pub fn named(list: &str) -> Result<Vec<Self>, NamesError> {
        let list = names::visible(list);
        let names = list.trim_end_matches([',', ';']).split([',', ';']);
        let names: Vec<Name> = names.map(Name::new).try_collect()?;
        if !PEOPLE.contains(&names.len()) {
            return Err(NamesError::Count(names.len()));
        }
        if let Some(name) = names.iter().duplicates_by(|name| names::identity(&name.0)).next() {
            return Err(NamesError::Twice(name.clone()));
        }
        Ok(names.into_iter().map(Self::Named).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_names_is_read_or_refused_by_its_fault() {
        let named = |name: &str| Player::Named(Name(name.into()));
        assert_eq!(Player::named(" Zoé ,Jean Paul,"), Ok(vec![named("Zoé"), named("Jean Paul")]));
        for (list, fault) in [
            ("Ana", NamesError::Count(1)),
            ("a,b,c,d,e,f,g,h,i", NamesError::Count(9)),
            ("Ana,,Ben", NamesError::Empty),
            ("Ana,Bartholomew the Second", NamesError::TooLong),
            ("Ana,\x1b[2JBen", NamesError::NotText),
            ("Ana,\u{200b},Ben", NamesError::Empty),
            ("Ana,A\u{200b}na", NamesError::Twice(Name("Ana".into()))),
            ("N'Golo,N’Golo", NamesError::Twice(Name("N’Golo".into()))),
            ("Ana,ANA", NamesError::Twice(Name("ANA".into()))),
        ] {
            assert_eq!(Player::named(list), Err(fault), "{list}");
        }
    }
}
