//! What a student's program printed, as lines. Both games' comparisons start from here.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::text;

pub struct PrintedLine<'a> {
    /// From 1.
    pub number: usize,
    pub text: Cow<'a, str>,
}

/// The lines that the program meant to print: without their colours, and without Python's tracebacks, whose
/// quoted code could pass for results.
pub fn lines(printout: &str) -> impl Iterator<Item = PrintedLine<'_>> {
    sorted_lines(printout).filter(|(_, kind)| *kind == LineKind::Output).map(|(line, _)| line)
}

/// The number of the line that ends the first traceback, such as `ZeroDivisionError: division by zero`.
pub fn crash(printout: &str) -> Option<usize> {
    if !printout.contains(TRACEBACK) {
        return None;
    }
    sorted_lines(printout).find(|(_, kind)| *kind == LineKind::Error).map(|(line, _)| line.number)
}

/// The text of the line that has this number.
pub fn line(printout: &str, number: usize) -> Cow<'_, str> {
    without_colours(text::lines(printout).nth(number - 1).unwrap_or_default())
}

/// In lower case and without accents, to be looked up in a list of words.
pub fn folded(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    word.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

const TRACEBACK: &str = "Traceback (most recent call last)";

#[derive(PartialEq)]
enum LineKind {
    Output,
    Traceback,
    Error,
}

fn sorted_lines(printout: &str) -> impl Iterator<Item = (PrintedLine<'_>, LineKind)> {
    let mut in_traceback = false;
    text::lines(printout).zip(1..).map(move |(text, number)| {
        let text = without_colours(text);
        let kind = if text.starts_with(TRACEBACK) {
            LineKind::Traceback
        } else if !in_traceback {
            LineKind::Output
        } else if text.starts_with("  ") {
            LineKind::Traceback
        } else if names_an_error(&text) {
            LineKind::Error
        } else {
            LineKind::Output
        };
        in_traceback = kind == LineKind::Traceback;
        (PrintedLine { number, text }, kind)
    })
}

fn names_an_error(line: &str) -> bool {
    let name = line.split(':').next().unwrap_or_default().trim_end();
    ["Error", "Exception", "Interrupt", "Iteration"].iter().any(|ending| name.ends_with(ending))
}

/// A colour is written as `ESC[1;32m`, and its numbers are none of the program's results.
fn without_colours(line: &str) -> Cow<'_, str> {
    if !line.as_bytes().contains(&0x1b) {
        return line.into();
    }
    let mut pieces = line.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain += after_numbers.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(piece);
    }
    plain.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_traceback_and_colours_are_no_part_of_the_output() {
        let printout = "\x1b[1;32m1 2\x1b[0m\nTraceback (most recent call last):\n  File \"a.py\", line 3\n    \
                        f(100, 999)\nValueError: 3 4\n  5 6";
        let kept: Vec<_> = lines(printout).map(|line| (line.number, line.text)).collect();
        assert_eq!(kept, [(1, "1 2".into()), (6, "  5 6".into())]);
        assert_eq!(crash(printout), Some(5));
    }
}
