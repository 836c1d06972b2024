//! The language that the coach speaks, and the characters that it names digits by.

use std::ops::Deref;

use crate::i18n::Lang;
use crate::sudoku::{Alphabet, Digit};

/// A grid of sixteen may show its twelfth digit as `C`, `B` or `L`, and the words must agree with the grid. In all
/// else a voice is its language.
#[derive(Clone, Copy)]
pub struct Voice {
    pub lang: Lang,
    pub alphabet: Alphabet,
}

/// What a list in a sentence is made of.
pub trait Spoken {
    fn said_by(self, voice: Voice) -> String;
}

impl Spoken for Digit {
    fn said_by(self, voice: Voice) -> String {
        voice.digit(self)
    }
}

impl Spoken for String {
    fn said_by(self, _: Voice) -> String {
        self
    }
}

impl From<Lang> for Voice {
    fn from(lang: Lang) -> Self {
        Self { lang, alphabet: Alphabet::default() }
    }
}

impl Deref for Voice {
    type Target = Lang;

    fn deref(&self) -> &Lang {
        &self.lang
    }
}

impl Voice {
    pub fn digit(self, digit: Digit) -> String {
        self.alphabet.symbol(digit).into()
    }

    /// `a, b and c`
    pub fn list(self, items: impl IntoIterator<Item: Spoken>) -> String {
        self.lang.list(self.said(items))
    }

    /// `a, b or c`
    pub fn choices(self, items: impl IntoIterator<Item: Spoken>) -> String {
        self.lang.choices(self.said(items))
    }

    fn said(self, items: impl IntoIterator<Item: Spoken>) -> Vec<String> {
        items.into_iter().map(|item| item.said_by(self)).collect()
    }
}
