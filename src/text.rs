//! Bytes into lines of text, items into one text, and text that is safe to show.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file in any encoding. A byte order mark decides, and otherwise the detector of web browsers does,
/// leaning to Western Europe.
pub fn decode(bytes: Vec<u8>) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    match detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(&bytes).0 {
        // The bytes are the text already, so a large file is not copied.
        Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).unwrap_or_default(),
        text => text.into_owned(),
    }
}

/// Lines that end in LF, CR LF or CR alone.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
        let (line, rest) = text.split_at(end.or((!text.is_empty()).then_some(text.len()))?);
        // CR CR LF is a Windows line end converted once too often.
        let ending = ["\r\r\n", "\r\n", "\n", "\r"].iter().find_map(|ending| rest.strip_prefix(ending));
        text = ending.unwrap_or(rest);
        Some(line)
    })
}

/// Does what `Itertools::join` does, in a tenth of the code to compile for each caller.
pub trait Joined: Iterator<Item: Display> + Sized {
    fn joined(self, separator: &str) -> String {
        let (mut text, mut gap) = (String::new(), "");
        for item in self {
            append(&mut text, gap, &item);
            gap = separator;
        }
        text
    }
}

impl<I: Iterator<Item: Display>> Joined for I {}

fn append(text: &mut String, gap: &str, item: &dyn Display) {
    text.push_str(gap);
    write!(text, "{item}").expect("a string takes any text");
}

/// Replaces control codes and changes of writing direction with �, since a terminal would obey them.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars()
        .map(|c| {
            if c == '\t' {
                ' '
            } else if is_unsafe(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_ends_one_line() {
        assert_eq!(lines("a\nb\r\nc\rd\r\r\n\ne").collect::<Vec<_>>(), ["a", "b", "c", "d", "", "e"]);
    }

    #[test]
    fn each_encoding_gives_the_same_text() {
        let wide = |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect();
        for bytes in [
            "été".into(),
            "\u{feff}été".into(),
            vec![0xe9, b't', 0xe9],
            wide(u16::to_le_bytes, "\u{feff}été"),
            wide(u16::to_be_bytes, "\u{feff}été"),
        ] {
            assert_eq!(decode(bytes), "été");
        }
    }

    #[test]
    fn a_separator_stands_between_items_even_if_they_are_empty() {
        for items in [&[][..], &["a"], &["", "a", "", "b", ""]] {
            assert_eq!(items.iter().joined(", "), items.join(", "));
        }
    }

    #[test]
    fn escape_codes_do_not_get_through() {
        assert_eq!(printable("a\x1b[2J\u{9b}b\t"), "a\u{fffd}[2J\u{fffd}b ");
    }
}
