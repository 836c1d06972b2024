//! One key press, and its name in the config.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCode {
    Char(char),
    /// A function key, from F1.
    F(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

impl KeyCode {
    pub fn is_arrow(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        if self.code.is_arrow() {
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
        match self.code {
            KeyCode::Char(character) if !self.ctrl && !self.alt => Some(character),
            _ => None,
        }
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
