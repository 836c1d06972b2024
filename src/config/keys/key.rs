//! One key press, as the terminal reports it and as the config names it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Key {
    pub code: KeyCode,
    pub ctrl: bool,
    pub alt: bool,
    /// Only for the arrows: a character has Shift in it already.
    pub shift: bool,
}

/// In bytes. No key's name is longer, and the limit bounds the recursion on `ctrl-ctrl-…`.
const LONGEST_NAME: usize = 24;

/// The keys that the config names by a word.
const NAMES: [(&str, KeyCode); 16] = [
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("shift-tab", KeyCode::BackTab),
    ("space", KeyCode::Char(' ')),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];

impl Key {
    /// Ctrl-C, which quits whatever the config says.
    pub const INTERRUPT: Self = Self { ctrl: true, ..Self::plain(KeyCode::Char('c')) };

    pub const fn plain(code: KeyCode) -> Self {
        Self { code, ctrl: false, alt: false, shift: false }
    }

    /// Reads `x`, `é`, `f2`, `enter` or `ctrl-alt-x`. The `crokey` crate would do this, but it refuses `é`, `ç`
    /// and `à`, which AZERTY keyboards need.
    pub fn parse(text: &str) -> Option<Self> {
        let prefixed = |prefix: &str| {
            let (start, rest) = text.split_at_checked(prefix.len())?;
            start.eq_ignore_ascii_case(prefix).then(|| Self::parse(rest))?
        };
        let mut characters = text.chars();
        let code = match (characters.next()?, characters.next()) {
            (only, None) => KeyCode::Char(Some(only).filter(|c| !c.is_control())?),
            _ if text.len() > LONGEST_NAME => return None,
            ('f' | 'F', Some('1'..='9')) => KeyCode::F(text[1..].parse().ok().filter(|&n| n <= 12)?),
            _ => match NAMES.iter().find(|(name, _)| text.eq_ignore_ascii_case(name)) {
                Some(&(_, code)) => code,
                None => {
                    let ctrl = prefixed("ctrl-")
                        .map(|key| Self { ctrl: true, ..key.cased(char::to_ascii_lowercase) });
                    let alt = || prefixed("alt-").map(|key| Self { alt: true, ..key });
                    return ctrl.or_else(alt).or_else(|| prefixed("shift-")?.shifted());
                }
            },
        };
        Some(Self::plain(code))
    }

    /// The key with Shift held, for a letter or an arrow. For other keys that depends on the keyboard.
    fn shifted(self) -> Option<Self> {
        if is_arrow(self.code) {
            return Some(Self { shift: true, ..self });
        }
        self.character().is_some_and(char::is_alphabetic).then(|| self.cased(char::to_ascii_uppercase))
    }

    /// With its letter, if it has one, in upper or lower case.
    fn cased(self, case: fn(&char) -> char) -> Self {
        if let KeyCode::Char(c) = self.code { Self { code: KeyCode::Char(case(&c)), ..self } } else { self }
    }

    /// The character that it types, if it does.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| !self.ctrl && !self.alt)
    }

    /// The config's word for it, if it is no character or function key: `enter`, `pageup`.
    pub fn name(self) -> Option<&'static str> {
        NAMES.iter().find(|(_, code)| *code == self.code).map(|&(name, _)| name)
    }

    #[cfg(test)]
    pub fn names() -> [&'static str; NAMES.len()] {
        NAMES.map(|(name, _)| name)
    }
}

fn is_arrow(code: KeyCode) -> bool {
    matches!(code, KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right)
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        let (ctrl, alt) =
            (event.modifiers.contains(KeyModifiers::CONTROL), event.modifiers.contains(KeyModifiers::ALT));
        let shift = event.modifiers.contains(KeyModifiers::SHIFT) && is_arrow(event.code);
        // Windows alone reports AltGr as Ctrl and Alt together.
        let is_altgr = cfg!(windows) && ctrl && alt && event.code.as_char().is_some();
        // Some terminals send Ctrl-H for Backspace and Ctrl-J for Enter.
        match event.code {
            KeyCode::Char('h') if ctrl && !alt => Self::plain(KeyCode::Backspace),
            KeyCode::Char('j') if ctrl && !alt => Self::plain(KeyCode::Enter),
            code => Self { code, ctrl: ctrl && !is_altgr, alt: alt && !is_altgr, shift },
        }
    }
}

impl From<Key> for KeyEvent {
    fn from(key: Key) -> Self {
        let mut modifiers = KeyModifiers::NONE;
        modifiers.set(KeyModifiers::CONTROL, key.ctrl);
        modifiers.set(KeyModifiers::ALT, key.alt);
        Self::new(key.code, modifiers)
    }
}

impl TryFrom<String> for Key {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a key")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_with_alt_types_text_on_windows_alone() {
        let event = KeyEvent::new(KeyCode::Char('~'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(Key::from(event).character(), cfg!(windows).then_some('~'));
    }
}
