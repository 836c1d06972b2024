//! The one typeface of pictures and PDFs: DejaVu Sans Condensed, which has the Latin, Greek and Cyrillic alphabets.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

/// The height of a digit or a capital, as a share of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.729;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Plain,
    Bold,
}

static FACES: LazyLock<[Face; 2]> =
    LazyLock::new(|| Weight::BOTH.map(|weight| Face::parse(weight.file(), 0).expect("a valid font")));

impl Weight {
    pub const BOTH: [Self; 2] = [Self::Plain, Self::Bold];

    /// The bytes of its TrueType file.
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Plain => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        &FACES[self as usize]
    }

    pub fn has(self, letter: char) -> bool {
        self.face().glyph_index(letter).is_some()
    }

    pub fn glyph(self, letter: char) -> GlyphId {
        self.face().glyph_index(letter).unwrap_or_default()
    }

    /// The room that a letter takes along the line, as a share of the font's size.
    pub fn advance(self, letter: char) -> f32 {
        let units = self.face().glyph_hor_advance(self.glyph(letter)).unwrap_or_default();
        f32::from(units) / f32::from(self.face().units_per_em())
    }

    /// The same for a whole text.
    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }
}
