//! Parts the bytes that a terminal sends into what the player did and the terminal's own answers.
//!
//! An answer comes whenever the terminal likes, among the keys. crossterm's reader would drop some answers and
//! report others as key presses, which would play moves.

use std::time::Duration;

use crossterm::event::Event;

use super::answers::Answers;

const ESCAPE: u8 = 0x1b;
const BELL: u8 = 0x07;
/// How the answers begin that are a free text: the background, the name, and kitty's graphics.
const TEXT_OPENINGS: [&[u8]; 3] = [b"\x1b]11;", b"\x1bP>|", b"\x1b_G"];
const LONGEST_ANSWER: usize = 256;
/// An Escape is a key of its own if nothing follows it within this time.
const ESCAPE_WAIT: Duration = Duration::from_millis(5);
/// The same while the terminal is in the middle of its answers, which a network may cut anywhere.
const ESCAPE_WAIT_AMONG_ANSWERS: Duration = Duration::from_millis(200);

/// What some bytes are, as far as answers go.
enum Recognised {
    Answer,
    /// They may yet become an answer.
    Beginning,
    /// They began like an answer, and their last byte is no part of it.
    Broken,
    Other,
}

fn recognise(bytes: &[u8]) -> Recognised {
    let is_text = TEXT_OPENINGS.iter().any(|opening| bytes.starts_with(opening));
    match bytes {
        [.., BELL] | [.., ESCAPE, b'\\'] if is_text => Recognised::Answer,
        [.., ESCAPE, _] | [.., 0..ESCAPE] if is_text => Recognised::Broken,
        _ if is_text && bytes.len() > LONGEST_ANSWER => Recognised::Broken,
        _ if is_text || TEXT_OPENINGS.iter().any(|opening| opening.starts_with(bytes)) => {
            Recognised::Beginning
        }
        [ESCAPE, b'[', b'?', .., b'@'..=b'~'] | [ESCAPE, b'[', b'6', b';', .., b't'] | b"\x1b[0n" => {
            Recognised::Answer
        }
        [ESCAPE, b'[', b'?', .., 0..b' '] => Recognised::Broken,
        _ => Recognised::Other,
    }
}

#[derive(Debug, PartialEq)]
pub enum Decoded {
    Input(Event),
    /// All that the terminal has said so far.
    Answers(Answers),
}

pub struct Decoder {
    /// The start of a key or an answer.
    pending: Vec<u8>,
    /// The last thing decoded was an Escape that nothing followed in time.
    is_after_escape: bool,
    answers: Answers,
    answered_at_all: bool,
    decoded: Vec<Decoded>,
}

impl Decoder {
    pub fn new(answers: Answers) -> Self {
        Self {
            pending: Vec::new(),
            is_after_escape: false,
            answers,
            answered_at_all: false,
            decoded: Vec::new(),
        }
    }

    /// Answers that come together are given as one, so that the screen changes once.
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Decoded> {
        let before = self.answers;
        bytes.iter().for_each(|&byte| self.push(byte));
        self.decoded.extend((self.answers != before).then_some(Decoded::Answers(self.answers)));
        std::mem::take(&mut self.decoded)
    }

    /// How long to wait for more, if what is pending is a key as it stands: Escape, or Alt with `_` or `P`.
    pub fn patience(&self) -> Option<Duration> {
        let is_answering = self.answered_at_all && !self.answers.is_complete;
        matches!(self.pending[..], [ESCAPE] | [ESCAPE, b'_' | b'P']).then_some(if is_answering {
            ESCAPE_WAIT_AMONG_ANSWERS
        } else {
            ESCAPE_WAIT
        })
    }

    /// To call when nothing has come within that time.
    pub fn stop_waiting(&mut self) -> Vec<Decoded> {
        (self.is_after_escape, self.answered_at_all) = (self.pending == [ESCAPE], false);
        self.decode_pending();
        std::mem::take(&mut self.decoded)
    }

    fn push(&mut self, byte: u8) {
        // The first answer was cut after its first byte.
        if std::mem::take(&mut self.is_after_escape) && byte == b']' {
            self.pending.push(ESCAPE);
        }
        let was_beginning = matches!(recognise(&self.pending), Recognised::Beginning);
        self.pending.push(byte);
        match recognise(&self.pending) {
            Recognised::Answer => {
                self.answers.learn(&String::from_utf8_lossy(&std::mem::take(&mut self.pending)));
                self.answered_at_all = true;
            }
            Recognised::Beginning => {}
            Recognised::Broken => {
                self.pending.clear();
                self.push(byte);
            }
            Recognised::Other if self.pending == [ESCAPE, ESCAPE] => self.decode_first(1),
            // It was Alt with a key, and other keys after it.
            Recognised::Other if was_beginning && self.pending.len() > 2 => self.decode_first(2),
            Recognised::Other => self.decode_pending(),
        }
    }

    /// Takes so many of the pending bytes as one key, and starts again on the others.
    fn decode_first(&mut self, count: usize) {
        let rest = self.pending.split_off(count);
        self.decode_pending();
        rest.into_iter().for_each(|byte| self.push(byte));
    }

    fn decode_pending(&mut self) {
        match terminput::Event::parse_from(&self.pending) {
            Ok(None) => return,
            Ok(Some(event)) => {
                self.decoded.extend(terminput_crossterm::to_crossterm(event).map(Decoded::Input))
            }
            // A key that has no name.
            Err(_) => {}
        }
        self.pending.clear();
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

    use super::super::answers::Graphics;
    use super::*;
    use crate::figure::Rgb;
    use crate::tui::draw::picture::CharacterSize;

    const XTERM: &str = "\x1b]11;rgb:1e1e/1e1e/ffff\x07\x1bP>|XTerm(379)\x1b\\\x1b[?1;0;16S\x1b[?1016;2$y\
        \x1b[?63;1;2;4;6c\x1b[6;19;10t\x1b[0n";

    fn key(code: KeyCode, modifiers: KeyModifiers) -> Decoded {
        Decoded::Input(Event::Key(KeyEvent::new(code, modifiers)))
    }

    fn typed(character: char) -> Decoded {
        key(KeyCode::Char(character), KeyModifiers::NONE)
    }

    fn answers_to(text: &str) -> Answers {
        let mut decoder = Decoder::new(Answers::default());
        assert!(decoder.read(text.as_bytes()).iter().all(|each| matches!(each, Decoded::Answers(_))));
        decoder.answers
    }

    #[test]
    fn answers_never_become_keys_wherever_they_are_cut() {
        let bytes = format!("5{XTERM}é").into_bytes();
        for cut in 0..bytes.len() {
            let mut decoder = Decoder::new(Answers::default());
            let mut keys: Vec<_> =
                [&bytes[..cut], &bytes[cut..]].iter().flat_map(|part| decoder.read(part)).collect();
            keys.retain(|each| matches!(each, Decoded::Input(_)));
            assert_eq!((keys, decoder.answers), (vec![typed('5'), typed('é')], answers_to(XTERM)), "{cut}");
        }
    }

    #[test]
    fn each_answer_is_understood() {
        let xterm = answers_to(XTERM);
        assert_eq!(xterm.background, Some(Rgb([0x1e, 0x1e, 0xff])));
        assert_eq!(xterm.character, CharacterSize::new(10, 19));
        assert!(xterm.has_pixel_mouse && xterm.is_complete);
        assert_eq!(answers_to("\x1b]11;rgba:ff/f/F00/ff\x1b\\").background, Some(Rgb([255, 255, 239])));
        for (text, graphics) in [
            (XTERM, Some(Graphics::Sixel { colours: 16 })),
            ("\x1b[?62;22;42c", None),
            ("\x1b_Gi=31;OK\x1b\\\x1b[?62;4c", Some(Graphics::Kitty)),
            ("\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\", None),
            ("\x1bP>|WezTerm 2024\x1b\\\x1b_Gi=31;OK\x1b\\", Some(Graphics::Iterm2)),
        ] {
            assert_eq!(answers_to(text).graphics(), graphics, "{text:?}");
        }
    }

    #[test]
    fn keys_that_begin_like_an_answer_still_get_through() {
        let alt_8_on_azerty = || key(KeyCode::Char('_'), KeyModifiers::ALT);
        let mut decoder = Decoder::new(Answers::default());
        assert_eq!(
            decoder.read(b"\x1b_5\x1b\x1b[A"),
            [
                alt_8_on_azerty(),
                typed('5'),
                key(KeyCode::Esc, KeyModifiers::NONE),
                key(KeyCode::Up, KeyModifiers::NONE)
            ]
        );
        assert!(decoder.read(b"\x1b_").is_empty() && decoder.patience().is_some());
        assert_eq!(decoder.stop_waiting(), [alt_8_on_azerty()]);
        assert_eq!(decoder.read(b"\x1b]11;rgb:1\x03"), [key(KeyCode::Char('c'), KeyModifiers::CONTROL)]);
    }
}
