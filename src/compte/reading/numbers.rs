//! Reads a target or tiles as people and spreadsheets write them.

use super::cells::words;
use crate::compte::rules::{Draw, DrawError, Op, Operations, Value};

/// An error quotes this many characters of a bad word, so that its message stays short.
const LONGEST_QUOTE: usize = 40;
const THOUSANDS_MARKS: [char; 8] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', ',', '.'];

pub fn quote(text: &str) -> String {
    text.trim().chars().take(LONGEST_QUOTE).collect()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it could be one number with its thousands set apart, such as `1 250` or `1,250`.
pub fn is_grouped(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(THOUSANDS_MARKS) else { return false };
    is_digits(first)
        && first.len() <= 3
        && rest.split(THOUSANDS_MARKS).all(|group| is_digits(group) && group.len() == 3)
}

/// A whole number, which may end in `.0` or `,00`. Three zeros would be thousands.
fn whole(word: &str, out_of_range: fn(String) -> DrawError) -> Result<Value, DrawError> {
    let digits = match word.split_once(['.', ',']) {
        Some((digits, "0" | "00")) => digits,
        _ => word,
    };
    digits.parse().map_err(|_| match is_digits(digits.trim_start_matches(['-', '−'])) {
        true => out_of_range(quote(word)),
        false => DrawError::NotANumber(quote(word)),
    })
}

pub fn target(text: &str) -> Result<Value, DrawError> {
    let text = text.trim();
    let without_decimals = [".00", ",00"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text);
    if text.is_empty() {
        Err(DrawError::NoTarget)
    } else if is_grouped(without_decimals) {
        whole(&without_decimals.replace(THOUSANDS_MARKS, ""), DrawError::Target)
    } else {
        whole(text, DrawError::Target)
    }
}

/// The round of this target and these cells of tiles. The last word may be the signs of the operations allowed.
///
/// A lone cell is a list, such as `3,5,8`. Among other tiles a comma is a decimal one, so `2,5` is refused.
pub fn draw(target: Value, cells: &[impl AsRef<str>]) -> Result<Draw, DrawError> {
    let mut list: Vec<&str> = Vec::new();
    for cell in cells.iter().map(AsRef::as_ref) {
        match cell {
            "" => return Err(DrawError::EmptyCell),
            _ if cells.len() > 1 && is_grouped(cell) => return Err(DrawError::Tile(quote(cell))),
            _ => list.extend(words(cell.trim_matches(['[', ']'])).map(|word| word.trim_end_matches(','))),
        }
    }
    let operations = list.last().and_then(|word| signs(word));
    if operations.is_some() {
        list.pop();
    }
    if let [only] = list[..] {
        list = only.split([',', ';']).collect();
    }
    let tile =
        |word: &str| if word.is_empty() { Err(DrawError::EmptyCell) } else { whole(word, DrawError::Tile) };
    let tiles = list.into_iter().map(tile).collect::<Result<_, _>>()?;
    Ok(Draw::new(target, tiles)?.allowing(operations.unwrap_or_default()))
}

/// The signs in a place that is known to be for them.
pub fn operations(text: &str) -> Result<Operations, DrawError> {
    text.parse().map_err(|_| DrawError::Operations(quote(text)))
}

/// A lone `-`, `x` or `/`, or a row of them, more likely stands for a missing tile than for an operation.
fn signs(word: &str) -> Option<Operations> {
    let operations: Operations = word.parse().ok()?;
    let is_true_sign = Op::ALL.iter().any(|op| word.chars().eq([op.sign()]));
    (is_true_sign || operations.iter().count() > 1).then_some(operations)
}
