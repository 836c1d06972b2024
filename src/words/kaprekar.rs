//! Kaprekar's routine in words.

use crate::i18n::{Lang, t};
use crate::kaprekar::{Number, NumberError, Orbit};

pub fn number_error(lang: Lang, error: &NumberError) -> String {
    match error {
        NumberError::Empty => t!(lang, "number-empty"),
        NumberError::NotADigit(c, base) => {
            t!(lang, "number-not-a-digit", character = c.escape_debug().to_string(), base = base.get())
        }
        NumberError::TooLong { found, most } => t!(lang, "number-too-long", found = found, most = most),
    }
}

/// The number, with its middle left out if it is longer than `most`.
pub fn short(number: &Number, most: usize) -> String {
    let text = number.to_string();
    let half = most.saturating_sub(1) / 2;
    if text.len() <= most { text } else { format!("{}…{}", &text[..half], &text[text.len() - half..]) }
}

/// Where the sequence ends, as a clause with no full stop.
pub fn ending(lang: Lang, orbit: &Orbit) -> String {
    let (start, end) = (short(&orbit.numbers()[0], 24), short(&orbit.cycle()[0], 24));
    match (orbit.tail().len(), orbit.cycle().len()) {
        (0, 1) => t!(lang, "orbit-is-fixed", start = start),
        (0, length) => t!(lang, "orbit-on-cycle", start = start, length = length),
        (steps, 1) => t!(lang, "orbit-to-fixed", start = start, end = end, steps = steps),
        (steps, length) => t!(lang, "orbit-to-cycle", start = start, length = length, steps = steps),
    }
}

/// Why a sequence fell to zero, if it did.
pub fn why_zero(lang: Lang, orbit: &Orbit) -> Option<String> {
    let last = orbit.tail().last().filter(|_| orbit.cycle()[0].is_zero())?;
    Some(t!(lang, "orbit-why-zero", number = short(last, 24)))
}
