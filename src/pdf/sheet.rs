//! Pages of lines and text. Places are in points, from the top left corner inside the margins.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use unicode_normalization::UnicodeNormalization;

use crate::config::Paper;
use crate::text::printable;

const MARGIN: f32 = 48.0;
/// In Helvetica, plain or bold, as a share of the font's size.
const DIGIT_WIDTH: f32 = 0.556;
const DIGIT_HEIGHT: f32 = 0.71;

/// Every PDF reader has Helvetica, so no font is embedded.
#[derive(Clone, Copy)]
pub enum Ink {
    Plain,
    Bold,
    Grey,
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub struct Booklet {
    width: f32,
    height: f32,
    pages: Vec<Content>,
}

pub struct Sheet<'a> {
    content: &'a mut Content,
    /// The room inside the margins.
    pub area: Area,
}

/// Helvetica has the letters of Windows-1252. Any other becomes `?`.
fn encode(text: &str) -> Vec<u8> {
    let byte = |letter: char| match encoding_rs::WINDOWS_1252.encode(&letter.to_string()) {
        (bytes, _, false) => bytes[0],
        _ => b'?',
    };
    let known = |letter: char| match letter {
        '−' => '–',
        '\u{2010}' | '\u{2011}' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    printable(text).nfc().map(known).map(byte).collect()
}

/// The most that a letter of its kind takes in bold Helvetica, as a share of the font's size.
fn letter_width(letter: char) -> f32 {
    match letter.nfd().next().unwrap_or(letter) {
        narrow if narrow.is_whitespace() || "Iijlft.,:;!'’()-/".contains(narrow) => 0.34,
        '0'..='9' => DIGIT_WIDTH,
        'm' | 'w' | 'M' | 'W' => 0.95,
        'a'..='z' => 0.62,
        'A'..='Z' => 0.78,
        _ => 1.02,
    }
}

/// The text, or else as much of it as fits in `room` with an ellipsis. `room` is in units of the font's size.
fn fitted(text: &str, room: f32) -> String {
    if text.nfc().map(letter_width).sum::<f32>() <= room {
        return text.into();
    }
    let mut left = room - letter_width('…');
    let fits = |&letter: &char| {
        left -= letter_width(letter);
        left >= 0.0
    };
    text.nfc().take_while(fits).chain(['…']).collect()
}

impl Booklet {
    pub fn new(paper: Paper) -> Self {
        let (width, height) = match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Self { width, height, pages: Vec::new() }
    }

    /// Adds a page, with its number at the foot.
    pub fn sheet(&mut self) -> Sheet<'_> {
        let area =
            Area { x: 0.0, y: 0.0, width: self.width - 2.0 * MARGIN, height: self.height - 2.0 * MARGIN };
        let (number, mut content) = (self.pages.len() + 1, Content::new());
        content.transform([1.0, 0.0, 0.0, 1.0, MARGIN, self.height - MARGIN]);
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        let mut sheet = Sheet { content: self.pages.push_mut(content), area };
        sheet.digits(
            Area { y: area.height + 14.0, height: 10.0, ..area },
            8.0,
            Ink::Grey,
            &number.to_string(),
        );
        sheet
    }

    pub fn finish(self, title: &str) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, info, plain, bold] = std::array::from_fn(|_| next.bump());
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info).title(TextStr(title)).creator(TextStr("chiffres"));
        for (id, name) in [(plain, "Helvetica"), (bold, "Helvetica-Bold")] {
            pdf.type1_font(id).base_font(Name(name.as_bytes())).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let mut kids = Vec::new();
        for content in self.pages {
            let (id, stream) = (next.bump(), next.bump());
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, self.width, self.height)).contents(stream);
            page.resources().fonts().pair(Name(b"P"), plain).pair(Name(b"B"), bold);
            page.finish();
            pdf.stream(stream, &content.finish());
            kids.push(id);
        }
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        pdf.finish()
    }
}

impl Area {
    /// One of equal parts, in reading order.
    pub fn part(self, index: usize, (columns, rows): (usize, usize), gap: f32) -> Self {
        let (across, down) = ((self.width + gap) / columns as f32, (self.height + gap) / rows as f32);
        let (x, y) = (self.x + (index % columns) as f32 * across, self.y + (index / columns) as f32 * down);
        Self { x, y, width: across - gap, height: down - gap }
    }

    pub fn below(self, top: f32) -> Self {
        Self { y: self.y + top, height: self.height - top, ..self }
    }
}

impl Sheet<'_> {
    /// A line of text whose baseline starts at this place.
    pub fn text(&mut self, (x, y): (f32, f32), size: f32, ink: Ink, text: &str) {
        let (font, grey) = match ink {
            Ink::Plain => (b"P", 0.0),
            Ink::Bold => (b"B", 0.0),
            Ink::Grey => (b"P", 0.4),
        };
        self.content.begin_text().set_font(Name(font), size).set_fill_gray(grey).next_line(x, -y);
        self.content.show(Str(&encode(text))).end_text();
    }

    /// A line at the top of an area, cut short where it might not fit.
    pub fn heading(&mut self, area: Area, size: f32, ink: Ink, text: &str) {
        let text = fitted(text, area.width / size);
        self.text((area.x, area.y + size * DIGIT_HEIGHT), size, ink, &text);
    }

    /// A number in the middle of an area.
    pub fn digits(&mut self, area: Area, size: f32, ink: Ink, digits: &str) {
        let x = area.x + (area.width - digits.len() as f32 * DIGIT_WIDTH * size) / 2.0;
        self.text((x, area.y + (area.height + DIGIT_HEIGHT * size) / 2.0), size, ink, digits);
    }

    /// A black line from the top left corner of an area to its bottom right.
    pub fn line(&mut self, area: Area, thickness: f32) {
        self.content.set_line_width(thickness).set_stroke_gray(0.0);
        self.content.move_to(area.x, -area.y).line_to(area.x + area.width, -area.y - area.height).stroke();
    }

    /// A thin black line of dashes and gaps of this length.
    pub fn dotted(&mut self, [from, to]: [(f32, f32); 2], dash: f32) {
        self.content.save_state().set_line_width(dash / 3.5).set_stroke_gray(0.0);
        self.content.set_line_cap(LineCapStyle::ButtCap).set_dash_pattern([dash, dash], 0.0);
        self.content.move_to(from.0, -from.1).line_to(to.0, -to.1).stroke().restore_state();
    }

    /// `grey` goes from 0 for black to 1 for white.
    pub fn fill(&mut self, area: Area, grey: f32) {
        self.content.set_fill_gray(grey).rect(area.x, -area.y, area.width, -area.height).fill_nonzero();
    }

    /// A pale line to write on, along the bottom of an area.
    pub fn writing_line(&mut self, area: Area) {
        self.frame(area.below(area.height), 0.4, 0.6);
    }

    /// A label and a line for the pupil's name, on the right of the page's title.
    pub fn name_blank(&mut self, label: &str) {
        let width = self.area.width;
        self.text((width * 0.6, 13.0), 10.0, Ink::Plain, label);
        self.writing_line(Area { x: width * 0.68, y: 0.0, width: width * 0.32, height: 15.0 });
    }

    /// The area's outline. `grey` goes from 0 for black to 1 for white.
    pub fn frame(&mut self, area: Area, thickness: f32, grey: f32) {
        self.content.set_line_width(thickness).set_stroke_gray(grey);
        self.content.rect(area.x, -area.y, area.width, -area.height).stroke();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrow_spaces_and_decomposed_accents_print() {
        assert_eq!(encode("e\u{301}te\u{301}\u{202f}!"), b"\xe9t\xe9 !");
    }

    #[test]
    fn wide_capitals_are_cut_sooner() {
        // In bold Helvetica a W is 0.944 of the size, and the ellipsis 1.
        assert_eq!(fitted(&"W".repeat(12), 10.0), "W".repeat(9) + "…");
        assert_eq!(fitted(&"i".repeat(12), 10.0), "i".repeat(12));
    }

    #[test]
    fn accents_are_kept_and_a_users_text_stays_text() {
        assert_eq!(encode("é×÷−œ数\x1b"), b"\xe9\xd7\xf7\x96\x9c??");
        let mut booklet = Booklet::new(Paper::A4);
        booklet.sheet().text((0.0, 0.0), 9.0, Ink::Plain, ") Tj (");
        assert!(String::from_utf8_lossy(&booklet.finish("")).contains(r"(\) Tj \() Tj"));
    }
}
