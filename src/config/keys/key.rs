//! One key press, as the config names it and as a person reads it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use serde::Deserialize;

use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Key {
    code: KeyCode,
    ctrl: bool,
    alt: bool,
}

// Not crokey: it refuses `é`, `ç` and `à`, which AZERTY keyboards need.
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
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), ctrl: true, alt: false };

    pub fn parse(text: &str) -> Option<Self> {
        let prefixed = |prefix: &str| {
            let (start, rest) = text.split_at_checked(prefix.len())?;
            start.eq_ignore_ascii_case(prefix).then(|| Self::parse(rest))?
        };
        let mut characters = text.chars();
        let code = match (characters.next()?, characters.next()) {
            (only, None) => KeyCode::Char(Some(only).filter(|c| !c.is_control())?),
            _ if text.len() > 24 => return None,
            ('f' | 'F', Some('1'..='9')) => KeyCode::F(text[1..].parse().ok().filter(|&n| n <= 12)?),
            _ => match NAMES.iter().find(|(name, _)| text.eq_ignore_ascii_case(name)) {
                Some(&(_, code)) => code,
                None => {
                    let ctrl = prefixed("ctrl-")
                        .map(|key| Self { ctrl: true, ..key.cased(char::to_ascii_lowercase) });
                    let alt = || prefixed("alt-").map(|key| Self { alt: true, ..key });
                    let shift =
                        || prefixed("shift-").filter(|key| key.character().is_some_and(char::is_alphabetic));
                    return ctrl.or_else(alt).or_else(|| Some(shift()?.cased(char::to_ascii_uppercase)));
                }
            },
        };
        Some(Self { code, ctrl: false, alt: false })
    }

    fn cased(self, case: fn(&char) -> char) -> Self {
        if let KeyCode::Char(c) = self.code { Self { code: KeyCode::Char(case(&c)), ..self } } else { self }
    }

    /// The character that it types, if it does.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| !self.ctrl && !self.alt)
    }

    pub fn label(self, lang: Lang) -> String {
        let name = match (NAMES.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some(&(name, _)), _) => lang.name("keycap", name),
            (_, KeyCode::Char(letter)) if self.ctrl => letter.to_uppercase().to_string(),
            (_, code) => code.to_string(),
        };
        format!("{}{}{name}", if self.ctrl { "Ctrl-" } else { "" }, if self.alt { "Alt-" } else { "" })
    }
}

impl From<KeyEvent> for Key {
    /// Shift is already in the character, and Windows reports AltGr as Ctrl and Alt together.
    fn from(event: KeyEvent) -> Self {
        let (ctrl, alt) =
            (event.modifiers.contains(KeyModifiers::CONTROL), event.modifiers.contains(KeyModifiers::ALT));
        let is_altgr = ctrl && alt && event.code.as_char().is_some();
        // Some terminals send Ctrl-H for Backspace and Ctrl-J for Enter.
        match event.code {
            KeyCode::Char('h') if ctrl && !alt => Self { code: KeyCode::Backspace, ctrl: false, alt },
            KeyCode::Char('j') if ctrl && !alt => Self { code: KeyCode::Enter, ctrl: false, alt },
            code => Self { code, ctrl: ctrl && !is_altgr, alt: alt && !is_altgr },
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
    fn names_are_read_and_shown() {
        let label = |text| Key::parse(text).map(|key| key.label(Lang::Fr));
        assert_eq!(label("é").as_deref(), Some("é"));
        assert_eq!(label("Ctrl-Z").as_deref(), Some("Ctrl-Z"));
        assert_eq!(label("shift-r").as_deref(), Some("R"));
        assert_eq!(label("alt-enter").as_deref(), Some("Alt-Entrée"));
        assert_eq!(label("f12").as_deref(), Some("F12"));
        assert_eq!([label(""), label("f13"), label("ctrl-"), label("éé")], [None, None, None, None]);
    }

    #[test]
    fn altgr_types_text() {
        let event = KeyEvent::new(KeyCode::Char('~'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(Key::from(event).character(), Some('~'));
    }
}
