//! Which keys run which commands, and whether two of them clash.

use std::collections::BTreeMap;

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::command::Command;
use super::key::Key;
use crate::compte::is_expression_character;
use crate::state::Tab;

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(from = "BTreeMap<Command, Keys>")]
pub struct Keymap(BTreeMap<Command, Vec<Key>>);

/// The config takes one key or a list.
#[derive(serde::Deserialize)]
#[serde(untagged)]
enum Keys {
    One(Key),
    Many(Vec<Key>),
}

impl From<BTreeMap<Command, Keys>> for Keymap {
    fn from(table: BTreeMap<Command, Keys>) -> Self {
        let listed = |(command, keys)| match keys {
            Keys::One(key) => (command, vec![key]),
            Keys::Many(keys) => (command, keys),
        };
        Self(table.into_iter().map(listed).collect())
    }
}

/// A key that `command` cannot have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub key: Key,
    pub command: Command,
    /// The command that has it too. `None` means that the key is needed to type a sum.
    pub other: Option<Command>,
}

impl Keymap {
    pub fn keys(&self, command: Command) -> &[Key] {
        self.0.get(&command).map_or(&[], Vec::as_slice)
    }

    pub fn command(&self, key: Key, tab: Tab) -> Option<Command> {
        let mut bindings = self.0.iter();
        let bound = bindings.find(|(command, keys)| command.works_in(tab) && keys.contains(&key));
        if key == Key::INTERRUPT { Some(Command::Quit) } else { bound.map(|(&command, _)| command) }
    }

    /// The first key that two commands share in one game, or that is kept for typing a sum or for quitting.
    pub fn clash(&self) -> Option<Clash> {
        let bindings =
            || self.0.iter().flat_map(|(&command, keys)| keys.iter().map(move |&key| (key, command)));
        let shared = bindings().tuple_combinations().find(|&((key, a), (other, b))| {
            key == other && a != b && Tab::iter().any(|tab| a.works_in(tab) && b.works_in(tab))
        });
        let reserved = bindings().find_map(|(key, command)| {
            let types = key.character().is_some_and(is_expression_character) && command.digit().is_none();
            let interrupts = key == Key::INTERRUPT && command != Command::Quit;
            let other = interrupts.then_some(Command::Quit);
            (types && command.works_in(Tab::Compte) || interrupts).then_some(Clash { key, command, other })
        });
        shared.map(|((key, command), (_, other))| Clash { key, command, other: Some(other) }).or(reserved)
    }
}
