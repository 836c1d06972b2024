//! Kaprekar's routine in words.

use itertools::Itertools;

use crate::i18n::{Lang, t};
use crate::kaprekar::{Census, Number, NumberError, Orbit, Size, Study};
use crate::text::Joined;

pub fn number_error(lang: Lang, error: &NumberError) -> String {
    match error {
        NumberError::Empty => t!(lang, "number-empty"),
        NumberError::NotADigit(c, base) => {
            t!(lang, "number-not-a-digit", character = c.escape_debug().to_string(), base = base.get())
        }
        NumberError::OneOrSeveral(groups) => {
            t!(lang, "number-one-or-several", one = groups.concat(), several = groups.join(", "))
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
    let (start, end) = (short(&orbit.numbers()[0], 24), short(orbit.after(orbit.numbers().len() - 1), 24));
    match (orbit.tail().len(), orbit.cycle().len()) {
        (steps, 0) => {
            let (steps, base) = (lang.count(steps), orbit.numbers()[0].base().get());
            t!(lang, "orbit-too-long", start = start, steps = steps, base = base)
        }
        (0, 1) => t!(lang, "orbit-is-fixed", start = start),
        (0, length) => t!(lang, "orbit-on-cycle", start = start, length = length),
        (steps, 1) => t!(lang, "orbit-to-fixed", start = start, end = end, steps = steps),
        (steps, length) => t!(lang, "orbit-to-cycle", start = start, length = length, steps = steps),
    }
}

/// Why a sequence fell to zero, if it did.
pub fn why_zero(lang: Lang, orbit: &Orbit) -> Option<String> {
    let last = orbit.tail().last().filter(|_| orbit.cycle().first().is_some_and(Number::is_zero))?;
    Some(t!(lang, "orbit-why-zero", number = short(last, 24)))
}

/// Up to what size a study goes in this base, as a clause.
pub fn limit(lang: Lang, study: Study, size: Size) -> String {
    let (what, most) = (t!(lang, "study-{}", study), study.most_digits(size.base));
    t!(
        lang,
        "study-limit",
        what = what,
        base = size.base.get(),
        most = most,
        digits = size.digits.to_string()
    )
}

/// A percentage, which reads as none or all only when it is.
pub fn share(lang: Lang, part: u128, whole: u128) -> String {
    let figure = match part as f64 * 100.0 / whole as f64 {
        _ if part == 0 => "0".into(),
        _ if part == whole => "100".into(),
        ..0.01 => format!("<{}", lang.decimal(0.01, 2)),
        percent if percent > 99.99 => format!(">{}", lang.decimal(99.99, 2)),
        percent => lang.decimal(percent, 2),
    };
    t!(lang, "census-percent", figure = figure)
}

/// Numbers with arrows between them, cut short to fit `most` columns.
pub fn chain(numbers: &[Number], most: usize) -> String {
    let longest = most.saturating_sub(if numbers.len() > 1 { 4 } else { 0 });
    let each = numbers[0].len().min(longest) + " → ".chars().count();
    let shown =
        if numbers.len() * each <= most + 3 { numbers.len() } else { (most.saturating_sub(1) / each).max(1) };
    let names = numbers[..shown].iter().map(|number| short(number, longest));
    names.chain((shown < numbers.len()).then(|| "…".into())).joined(" → ")
}

/// `2 fixed points and 1 cycle`
pub fn ends(lang: Lang, fixed: usize, cycles: usize) -> String {
    let fixed = (fixed > 0).then(|| t!(lang, "ends-fixed", count = fixed, written = lang.count(fixed)));
    let cycles = (cycles > 0).then(|| t!(lang, "ends-cycles", count = cycles, written = lang.count(cycles)));
    let kinds = fixed.into_iter().chain(cycles).collect_vec();
    if kinds.is_empty() { t!(lang, "ends-none") } else { lang.list(kinds) }
}

/// What a census shows, in a sentence.
pub fn conclusion(lang: Lang, census: &Census) -> String {
    let (zero, others) = (&census.basins[0], &census.basins[1..]);
    let (all, count) = (lang.count(census.starts), census.starts - zero.starts);
    let [first, last] = census.size.first_and_last().map(|start| short(&start, 9));
    let length = t!(lang, "census-length", digits = census.size.digits);
    let numbers = t!(lang, "census-numbers", length = length, first = first, last = last);
    let Some(steps) = others.iter().map(|basin| basin.most_steps()).max() else {
        return t!(lang, "census-all-zero", numbers = numbers, steps = zero.most_steps());
    };
    let fate = match others {
        [only] if only.members.len() == 1 => t!(lang, "census-reach", end = short(&only.members[0], 40)),
        [only] => t!(lang, "census-enter", length = only.members.len()),
        _ => {
            let fixed = others.iter().filter(|basin| basin.members.len() == 1).count();
            t!(lang, "census-share-out", ends = ends(lang, fixed, others.len() - fixed))
        }
    };
    let fate = t!(lang, "census-within", fate = fate, steps = steps);
    let count = lang.count(count);
    match (zero.starts == census.size.equal_digit_starts(), others.len()) {
        (true, 1) => t!(lang, "census-one-end", count = count, numbers = numbers, fate = fate),
        (true, _) => t!(lang, "census-many-ends", count = count, numbers = numbers, fate = fate),
        (false, _) => {
            let zero = lang.count(zero.starts);
            t!(
                lang,
                "census-some-zero",
                all = all,
                numbers = numbers,
                count = count,
                fate = fate,
                zero = zero
            )
        }
    }
}

/// What introduces the slowest starts.
pub fn slowest(lang: Lang, census: &Census) -> String {
    let count = census.steps[census.most_steps()];
    t!(lang, "census-slowest", steps = census.most_steps(), count = count.min(2), written = lang.count(count))
}
