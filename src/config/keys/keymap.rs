//! Which keys run which commands, and whether two of them clash.

use strum::IntoEnumIterator;

use super::command::Command;
use super::key::Key;
use crate::compte::is_expression_character;
use crate::state::Tab;

fn share_a_game(a: Command, b: Command) -> bool {
    Tab::iter().any(|tab| a.works_in(tab) && b.works_in(tab))
}

fn default_keys(command: Command) -> Vec<Key> {
    command.default_keys().iter().filter_map(|name| Key::parse(name)).collect()
}

/// The keys of each command, in the order in which the commands are declared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<Vec<Key>>);

/// A key that `command` cannot have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub key: Key,
    pub command: Command,
    /// The command that has it too. `None` means that the key is needed to type a sum.
    pub other: Option<Command>,
}

impl Keymap {
    /// The user's own bindings, and the defaults for the other commands. A default key gives way where the user
    /// has taken it: after `undo = "m"`, the command for pencil marks has no key.
    pub fn new(own: &[(Command, Vec<Key>)]) -> Result<Self, Clash> {
        let mut keymap = Self(Command::iter().map(default_keys).collect());
        for (owner, taken) in own {
            for command in Command::iter().filter(|&command| share_a_game(command, *owner)) {
                keymap.0[command as usize].retain(|key| !taken.contains(key));
            }
        }
        for (command, keys) in own {
            keymap.0[*command as usize].clone_from(keys);
        }
        for (command, keys) in own {
            keys.iter().try_for_each(|&key| keymap.check(key, *command))?;
        }
        Ok(keymap)
    }

    /// Refuses a key that another command of the same game has, or that is kept for quitting or for typing a sum.
    fn check(&self, key: Key, command: Command) -> Result<(), Clash> {
        let interrupt = (key == Key::INTERRUPT && command != Command::Quit).then_some(Command::Quit);
        let other = self.rival(key, command).or(interrupt);
        let types_a_sum = key.character().is_some_and(is_expression_character)
            && command.digit().is_none()
            && command.works_in(Tab::Compte);
        if other.is_some() || types_a_sum { Err(Clash { key, command, other }) } else { Ok(()) }
    }

    /// Another command that has this key in a game where `command` works.
    fn rival(&self, key: Key, command: Command) -> Option<Command> {
        Command::iter().find(|&other| {
            other != command && self.keys(other).contains(&key) && share_a_game(command, other)
        })
    }

    pub fn keys(&self, command: Command) -> &[Key] {
        &self.0[command as usize]
    }

    pub fn command(&self, key: Key, tab: Tab) -> Option<Command> {
        if key == Key::INTERRUPT {
            return Some(Command::Quit);
        }
        let bound_to = |key: Key| {
            Command::iter().find(|&command| command.works_in(tab) && self.keys(command).contains(&key))
        };
        // Where Shift and an arrow mean nothing of their own, they are the arrow.
        bound_to(key).or_else(|| bound_to(Key { shift: false, ..key }))
    }

    /// Whether a key types a digit only because AZERTY has it on that digit's key. A digit whose keys the user
    /// has changed has no such aliases.
    pub fn is_azerty_alias(&self, key: Key, command: Command) -> bool {
        if command.digit().is_none() || key.character().is_some_and(|character| character.is_ascii_digit()) {
            return false;
        }
        let mut defaults = default_keys(command);
        defaults.retain(|&key| self.rival(key, command).is_none());
        defaults == self.keys(command)
    }
}
