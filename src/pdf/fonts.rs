//! Puts into a PDF the letters that it uses, so that it prints the same everywhere.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use unicode_normalization::UnicodeNormalization;

use crate::figure::Weight;
use crate::figure::font::DIGIT_HEIGHT;
use crate::text::printable;

/// A PDF measures letters in thousandths of the font's size.
const THOUSANDTHS: f32 = 1000.0;
const OWN_CODES: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// A text as it will print: in one line, with `?` for a letter that the font lacks.
pub fn as_printed(text: &str, weight: Weight) -> String {
    let known = |letter: char| match letter {
        _ if letter.is_whitespace() => ' ',
        _ if weight.has(letter) => letter,
        _ => '?',
    };
    printable(text).nfc().map(known).collect()
}

pub struct EmbeddedFont {
    weight: Weight,
    /// The letter that each code stands for. An ASCII letter keeps its own code, and the others follow.
    letters: Vec<Option<char>>,
}

impl EmbeddedFont {
    pub fn new(weight: Weight) -> Self {
        Self { weight, letters: vec![None; 128] }
    }

    /// What a page calls it.
    pub fn name(&self) -> Name<'static> {
        Name(if self.weight == Weight::Bold { b"B" } else { b"P" })
    }

    /// Two bytes for each letter.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        as_printed(text, self.weight).chars().flat_map(|letter| self.code(letter).to_be_bytes()).collect()
    }

    fn code(&mut self, letter: char) -> u16 {
        let known = || self.letters.iter().position(|&known| known == Some(letter));
        let code = if letter.is_ascii() { letter as usize } else { known().unwrap_or(self.letters.len()) };
        self.letters.resize(self.letters.len().max(code + 1), None);
        self.letters[code] = Some(letter);
        code as u16
    }

    /// Writes the font as the object `id`, and takes from `next` the others that it needs.
    pub fn write(&self, pdf: &mut Pdf, id: Ref, next: &mut Ref) {
        let [shapes, description, file, glyph_numbers, unicode] = std::array::from_fn(|_| next.bump());
        // Six capitals and a plus sign say that a font has only some of its letters.
        let name = Name(match self.weight {
            Weight::Plain => b"CHIFFR+DejaVuSansCondensed",
            Weight::Bold => b"CHIFFB+DejaVuSansCondensed-Bold",
        });
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(shapes)
            .to_unicode(unicode);

        let mut font = pdf.cid_font(shapes);
        font.subtype(CidFontType::Type2).base_font(name).system_info(OWN_CODES);
        font.font_descriptor(description).cid_to_gid_map_stream(glyph_numbers);
        let width =
            |letter: &Option<char>| letter.map_or(0.0, |letter| self.weight.advance(letter) * THOUSANDTHS);
        font.widths().consecutive(0, self.letters.iter().map(width));
        font.finish();
        self.describe(pdf, description, name, file);

        let (mut kept, mut numbers) = (GlyphRemapper::new(), Vec::new());
        let mut meanings = UnicodeCmap::<u16>::new(Name(b"Custom"), OWN_CODES);
        for (code, letter) in (0..).zip(&self.letters) {
            numbers.extend(letter.map_or(0, |letter| kept.remap(self.weight.glyph(letter).0)).to_be_bytes());
            letter.iter().for_each(|&letter| meanings.pair(code, letter));
        }
        pdf.stream(glyph_numbers, &numbers);
        pdf.cmap(unicode, &meanings.finish());
        pdf.stream(file, &subsetter::subset(self.weight.file(), 0, &kept).expect("a valid font"));
    }

    fn describe(&self, pdf: &mut Pdf, id: Ref, name: Name, file: Ref) {
        let face = self.weight.face();
        let measure = |units: i16| f32::from(units) * THOUSANDTHS / f32::from(face.units_per_em());
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        pdf.font_descriptor(id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(measure(x_min), measure(y_min), measure(x_max), measure(y_max)))
            .italic_angle(0.0)
            .ascent(measure(face.ascender()))
            .descent(measure(face.descender()))
            .cap_height(DIGIT_HEIGHT * THOUSANDTHS)
            // Required, though a reader needs the width of a stem only to imitate a font that is missing.
            .stem_v(80.0)
            .font_file2(file);
    }
}
