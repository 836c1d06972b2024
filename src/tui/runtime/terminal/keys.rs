//! Turns the keys that crossterm reports into our own.

use crossterm::event::{KeyCode as Reported, KeyEvent, KeyModifiers};

use crate::config::keys::{Key, KeyCode};

/// `None` for a key that the config has no name for, such as Caps Lock.
pub fn key_of(event: KeyEvent) -> Option<Key> {
    let [ctrl, alt, shift] = [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT]
        .map(|held| event.modifiers.contains(held));
    let code = match event.code {
        // Some terminals send Ctrl-H for Backspace and Ctrl-J for Enter.
        Reported::Char('h') if ctrl && !alt => return Some(Key::plain(KeyCode::Backspace)),
        Reported::Char('j') if ctrl && !alt => return Some(Key::plain(KeyCode::Enter)),
        // Windows alone reports AltGr as Ctrl and Alt together.
        Reported::Char(typed) if cfg!(windows) && ctrl && alt => {
            return Some(Key::plain(KeyCode::Char(typed)));
        }
        Reported::Char(typed) => KeyCode::Char(typed),
        Reported::F(number) => KeyCode::F(number),
        Reported::Enter => KeyCode::Enter,
        Reported::Esc => KeyCode::Esc,
        Reported::Tab => KeyCode::Tab,
        Reported::BackTab => KeyCode::BackTab,
        Reported::Backspace => KeyCode::Backspace,
        Reported::Delete => KeyCode::Delete,
        Reported::Insert => KeyCode::Insert,
        Reported::Up => KeyCode::Up,
        Reported::Down => KeyCode::Down,
        Reported::Left => KeyCode::Left,
        Reported::Right => KeyCode::Right,
        Reported::Home => KeyCode::Home,
        Reported::End => KeyCode::End,
        Reported::PageUp => KeyCode::PageUp,
        Reported::PageDown => KeyCode::PageDown,
        _ => return None,
    };
    Some(Key { code, ctrl, alt, shift: shift && code.is_arrow() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_with_alt_types_text_on_windows_alone() {
        let event = KeyEvent::new(Reported::Char('~'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(key_of(event).unwrap().character(), cfg!(windows).then_some('~'));
    }
}
