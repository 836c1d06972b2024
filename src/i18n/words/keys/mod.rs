//! What a key is called, and what a command does.

#[cfg(test)]
mod tests;

use crate::config::keys::{Command, Key, KeyCode};
use crate::i18n::{Lang, Message, t};
use crate::state::Tab;

/// `Ctrl-Z`, `Entrée` or `↑`.
pub fn label(lang: Lang, key: Key) -> String {
    let keycap = key.name().and_then(|name| Message::find(&format!("keycap-{name}")));
    let name = match (keycap, key.code) {
        (Some(keycap), _) => t!(lang, keycap),
        (None, KeyCode::Char(letter)) if key.ctrl => letter.to_uppercase().to_string(),
        (None, KeyCode::Char(character)) => character.to_string(),
        (None, KeyCode::F(number)) => format!("F{number}"),
        (None, _) => key.name().unwrap_or_default().into(),
    };
    let shift = if key.shift { t!(lang, "keycap-shift") + "-" } else { String::new() };
    format!("{}{}{shift}{name}", if key.ctrl { "Ctrl-" } else { "" }, if key.alt { "Alt-" } else { "" })
}

/// What a command does in this game. The digits have no description.
pub fn description(lang: Lang, command: Command, tab: Tab) -> Option<String> {
    Some(t!(lang, in_game(command, tab).or_else(|| in_general(command))?))
}

/// Other words for a command, which the palette searches and never shows. Most commands have none.
pub fn synonyms(lang: Lang, command: Command, tab: Tab) -> String {
    let ids = [
        format!("synonyms-{}-{}", <&str>::from(tab), command.name()),
        format!("synonyms-{}", command.name()),
    ];
    ids.iter().find_map(|id| Message::find(id)).map(|message| t!(lang, message)).unwrap_or_default()
}

/// Whether this game describes the command in its own way, so that the help lists it among the game's keys.
pub fn is_particular(command: Command, tab: Tab) -> bool {
    in_game(command, tab).is_some()
}

fn in_game(command: Command, tab: Tab) -> Option<Message> {
    Message::find(&format!("key-{}-{}", <&str>::from(tab), command.name()))
}

fn in_general(command: Command) -> Option<Message> {
    Message::find(&format!("key-{}", command.name()))
}
