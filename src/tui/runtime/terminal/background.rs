//! Learns whether the terminal is dark or light, without waiting for it.
//!
//! The answer, `ESC ] 11;rgb:1e1e/1e1e/1e1e BEL`, comes whenever the terminal likes, and crossterm reports
//! it as key presses. They are picked out here, before the key table could take them for moves.

use std::io::{self, Write};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::keys::key_of;
use crate::tui::runtime::event::LoopEvent;

/// How the answer begins, after `ESC ]`.
const OPENING: &str = "11;rgb";

pub fn ask(terminal: &mut impl Write) -> io::Result<()> {
    // These two terminals would print the question instead of answering it.
    if cfg!(unix) && !matches!(std::env::var("TERM").as_deref(), Ok("linux" | "dumb")) {
        terminal.write_all(b"\x1b]11;?\x07")?;
    }
    terminal.flush()
}

#[derive(Default)]
pub struct ReplyFilter {
    /// The answer so far, once one has begun.
    reply: Option<String>,
    /// The last key was an Escape, which may be the first half of `ESC ]` or of `ESC \`.
    after_escape: bool,
    /// That Escape has not been passed on yet, because another key was right behind it.
    is_escape_held: bool,
    /// The last key was an Escape that ended an answer, so a `\` that follows belongs to it.
    just_ended: bool,
}

impl ReplyFilter {
    /// The events that a key stands for. `is_more_coming` says whether another follows at once.
    pub fn pass(&mut self, key: KeyEvent, is_more_coming: impl FnOnce() -> bool) -> Vec<LoopEvent> {
        let character = key.code.as_char();
        let is_escape = key.code == KeyCode::Esc;
        let escaped =
            std::mem::replace(&mut self.after_escape, is_escape) || key.modifiers == KeyModifiers::ALT;
        let was_held = std::mem::take(&mut self.is_escape_held);
        if std::mem::take(&mut self.just_ended) && escaped && character == Some('\\') {
            return Vec::new();
        }
        if escaped && character == Some(']') {
            self.reply = Some(String::new());
            return Vec::new();
        }
        if let Some(mut reply) = self.reply.take() {
            let is_bell = character == Some('g') && key.modifiers == KeyModifiers::CONTROL;
            if is_bell || is_escape || escaped && character == Some('\\') {
                self.just_ended = is_escape;
                return is_light(&reply)
                    .map(|is_light| LoopEvent::Background { is_light })
                    .into_iter()
                    .collect();
            }
            reply.extend(character);
            if character.is_some() && !key.modifiers.contains(KeyModifiers::CONTROL) && could_be_reply(&reply)
            {
                self.reply = Some(reply);
                return Vec::new();
            }
        }
        self.is_escape_held = is_escape && is_more_coming();
        let held = was_held.then(|| KeyEvent::from(KeyCode::Esc));
        held.into_iter()
            .chain((!self.is_escape_held).then_some(key))
            .filter_map(key_of)
            .map(LoopEvent::Key)
            .collect()
    }
}

fn could_be_reply(text: &str) -> bool {
    let is_colour =
        |rest: &str| rest.len() < 24 && rest.chars().all(|c| c.is_ascii_hexdigit() || ":/".contains(c));
    OPENING.starts_with(text) || text.strip_prefix(OPENING).is_some_and(is_colour)
}

/// Whether a colour such as `rgb:ffff/ffff/dddd` is over half as bright as white, by the weights of Rec. 601.
fn is_light(reply: &str) -> Option<bool> {
    let channel = |hex: &str| {
        Some(f64::from(u16::from_str_radix(hex, 16).ok()?) / (16f64.powi(hex.len() as i32) - 1.0))
    };
    let mut channels = reply.split_once(':')?.1.split('/').map(channel);
    Some(0.299 * channels.next()?? + 0.587 * channels.next()?? + 0.114 * channels.next()?? > 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `[` stands for Alt-], `{` for Alt-\, `$` for a lone Escape and `^` for the bell.
    fn events(script: &str) -> Vec<LoopEvent> {
        let key = |character| match character {
            '[' => KeyEvent::new(KeyCode::Char(']'), KeyModifiers::ALT),
            '{' => KeyEvent::new(KeyCode::Char('\\'), KeyModifiers::ALT),
            '^' => KeyEvent::new(KeyCode::Char('g'), KeyModifiers::CONTROL),
            '$' => KeyCode::Esc.into(),
            _ => KeyCode::Char(character).into(),
        };
        let mut filter = ReplyFilter::default();
        script.chars().flat_map(|character| filter.pass(key(character), || true)).collect()
    }

    #[test]
    fn an_answer_never_becomes_keys_however_it_is_cut() {
        let five = LoopEvent::Key(key_of(KeyCode::Char('5').into()).unwrap());
        for (script, is_light) in [
            ("5[11;rgb:1e1e/1e1e/1e1e^5", false),
            ("5[11;rgb:ff/ff/F0{5", true),
            ("5$]11;rgba:ffff/ffff/ffff/ffff$\\5", true),
        ] {
            assert_eq!(
                events(script),
                [five.clone(), LoopEvent::Background { is_light }, five.clone()],
                "{script}"
            );
        }
    }

    #[test]
    fn real_keys_still_get_through() {
        assert_eq!(events("[5$u").len(), 3);
    }
}
