//! The numbers in a line, each with the text that leads to it.

use std::ops::Range;

use crate::kaprekar::Size;

const MINUS: [char; 2] = ['-', '−'];
/// What programs and spreadsheets print where they have no number.
const NO_NUMBER: [&str; 9] = ["None", "nan", "NaN", "null", "undefined", "inf", "VALUE", "VALEUR", "Err"];
/// Only these group thousands, since an ordinary space parts two numbers.
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];
const DECIMAL_MARKS: [char; 2] = ['.', ','];

#[derive(Clone, Copy)]
pub struct Field<'a> {
    /// All since the field before.
    pub before: &'a str,
    pub text: &'a str,
    /// All that follows on the line.
    pub after: &'a str,
}

/// The whole number that a text spells, such as `099`, `-297`, `297.0` or, as NumPy saves it, `2.97e+02`.
pub fn whole_number(text: &str, base: u8) -> Option<i32> {
    if base == 10 && text.contains(['e', 'E']) {
        let number: f64 = text.replace(',', ".").parse().ok()?;
        return Some(number as i32).filter(|&whole| f64::from(whole) == number);
    }
    let (sign, unsigned) = text.strip_prefix(MINUS).map_or((1, text), |rest| (-1, rest));
    let (whole, decimals) = unsigned.split_once(DECIMAL_MARKS).unwrap_or((unsigned, ""));
    if whole.is_empty() || decimals.bytes().any(|digit| digit != b'0') {
        return None;
    }
    let append =
        |value: i32, c: char| value.checked_mul(base.into())?.checked_add(c.to_digit(base.into())? as i32);
    whole.chars().filter(|c| !c.is_whitespace()).try_fold(0, append).map(|value| sign * value)
}

pub fn fields(line: &str, size: Size) -> Vec<Field<'_>> {
    // A French spreadsheet parts its cells with `;` because its decimals have a comma.
    let has_decimal_comma = line.contains([';', '\t']);
    let has_letter_digits = size.base.get() > 10;
    let has_prose = has_letter_digits && runs(line).any(|run| !is_key(line, &run) && !fits(&line[run], size));

    let (mut fields, mut taken) = (Vec::new(), 0);
    for run in runs(line) {
        let word = &line[run.clone()];
        if run.start < taken {
            continue;
        }
        let digits_end = word.find(|c: char| !c.is_ascii_digit()).unwrap_or(word.len());
        let length = if has_letter_digits && !is_key(line, &run) && fits(word, size) {
            // Among other words, the `de` of a sentence is no number in base 16.
            if has_prose && digits_end == 0 && word.len() != size.digits { 0 } else { word.len() }
        } else if NO_NUMBER.contains(&word) {
            word.len()
        } else {
            digits_end
        };
        if length == 0 {
            continue;
        }

        let start = with_sign(line, run.start).max(taken);
        let end = with_groups_and_decimals(line, run.start + length, has_decimal_comma);
        fields.push(Field { before: &line[taken..start], text: &line[start..end], after: &line[end..] });
        taken = end;
    }
    fields
}

/// Where each run of letters and digits lies.
pub fn runs(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].find(char::is_alphanumeric)?;
        end = line[start..].find(|c: char| !c.is_alphanumeric()).map_or(line.len(), |length| start + length);
        Some(start..end)
    })
}

/// Whether the word could be one of the numbers studied.
pub fn fits(word: &str, size: Size) -> bool {
    word.len() <= size.digits && word.chars().all(|c| c.is_digit(size.base.get().into()))
}

/// The `start` of `"start":`, or the `K` of `K(`.
fn is_key(line: &str, run: &Range<usize>) -> bool {
    line[run.end..].starts_with("\":") || line[run.end..].starts_with('(')
}

/// The dash of `634 -297` is a sign. That of `634-297` and of `634 - 297` only parts two numbers.
fn with_sign(line: &str, start: usize) -> usize {
    let before = line[..start].strip_suffix(MINUS);
    before.filter(|before| !before.ends_with(char::is_alphanumeric)).map_or(start, str::len)
}

fn with_groups_and_decimals(line: &str, end: usize, has_decimal_comma: bool) -> usize {
    let digits_in = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut rest = &line[end..];
    while let Some(group) = rest.strip_prefix(NO_BREAK_SPACES).filter(|group| digits_in(group) == 3) {
        rest = &group[3..];
    }
    let decimals = rest.strip_prefix(|c| c == '.' || (c == ',' && has_decimal_comma));
    if let Some(decimals) = decimals.filter(|decimals| digits_in(decimals) > 0) {
        rest = &decimals[digits_in(decimals)..];
        if let Some(exponent) = rest.strip_prefix("e+").or(rest.strip_prefix("E+")) {
            rest = &exponent[digits_in(exponent)..];
        }
    }
    line.len() - rest.len()
}
