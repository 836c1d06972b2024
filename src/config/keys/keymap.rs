//! Which keys run which commands, and whether two of them clash.

use std::collections::BTreeMap;

use itertools::Itertools;
use strum::IntoEnumIterator;

use super::command::Command;
use super::key::Key;
use crate::compte::is_expression_character;
use crate::state::Tab;

const RELEASE_1_COMMANDS: &str = "
    next_tab previous_tab help quit suspend close confirm select erase up down left right page_up page_down first
    last new pause train daily progress settings digit_0 digit_1 digit_2 digit_3 digit_4 digit_5 digit_6 digit_7
    digit_8 digit_9 undo hint redo marks fill_marks check enter_cell restart walkthrough open collection shelf
    editor export stop solver own_round solutions targets retry edit_number next_view working zeros base longer
    shorter faster slower colouring zoom_in zoom_out";

fn share_a_game(a: Command, b: Command) -> bool {
    Tab::iter().any(|tab| a.works_in(tab) && b.works_in(tab))
}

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
        if key == Key::INTERRUPT {
            return Some(Command::Quit);
        }
        let bound_to =
            |key: Key| self.0.iter().find(|(command, keys)| command.works_in(tab) && keys.contains(&key));
        // Where Shift and an arrow mean nothing of their own, they are the arrow.
        bound_to(key).or_else(|| bound_to(Key { shift: false, ..key })).map(|(&command, _)| command)
    }

    /// Whether a key types a digit only because AZERTY has it on that digit's key. A digit whose keys the user
    /// has changed has no such aliases.
    pub fn is_azerty_alias(&self, key: Key, command: Command) -> bool {
        let defaults = command.default_keys().iter().filter_map(|name| Key::parse(name));
        command.digit().is_some()
            && !key.character().is_some_and(|character| character.is_ascii_digit())
            && defaults.eq(self.keys(command).iter().copied())
    }

    /// Takes away each default key that the user has given to another command. A config may be older than a
    /// command, and must keep working. The commands of release 1 keep their keys, and the clash is reported.
    pub fn give_way(&mut self, is_set_by_user: impl Fn(Command) -> bool) {
        let own = self.0.iter().filter(|&(&command, _)| is_set_by_user(command));
        let taken =
            own.flat_map(|(&command, keys)| keys.iter().map(move |&key| (key, command))).collect_vec();
        for (&command, keys) in &mut self.0 {
            if !is_set_by_user(command) && !RELEASE_1_COMMANDS.split_whitespace().contains(&command.name()) {
                keys.retain(|key| {
                    !taken.iter().any(|&(other, owner)| other == *key && share_a_game(owner, command))
                });
            }
        }
    }

    /// The first key that two commands share in one game, or that is kept for typing a sum or for quitting.
    pub fn clash(&self) -> Option<Clash> {
        let bindings =
            || self.0.iter().flat_map(|(&command, keys)| keys.iter().map(move |&key| (key, command)));
        let shared = bindings()
            .tuple_combinations()
            .find(|&((key, a), (other, b))| key == other && a != b && share_a_game(a, b));
        let reserved = bindings().find_map(|(key, command)| {
            let types = key.character().is_some_and(is_expression_character) && command.digit().is_none();
            let interrupts = key == Key::INTERRUPT && command != Command::Quit;
            let other = interrupts.then_some(Command::Quit);
            (types && command.works_in(Tab::Compte) || interrupts).then_some(Clash { key, command, other })
        });
        shared.map(|((key, command), (_, other))| Clash { key, command, other: Some(other) }).or(reserved)
    }
}
