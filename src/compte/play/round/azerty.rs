//! Reads `(` and `-` as 5 and 6, which share their keys on AZERTY, wherever a sum allows nothing else.
//!
//! The keys `è(-à` arrive as `7(-0`. Each `(` or `-` may stand for itself or for its digit, which gives four
//! readings. A bracket cannot follow a digit, so two are left: `75-0` and `7560`. The tiles choose among those that
//! remain, and a sign stays as it was typed for as long as any reading keeps it.

use crate::compte::rules::{Op, Value};

/// What the player's row of digits types without Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitRow {
    Plain,
    /// The 5 arrives as `(` and the 6 as `-`.
    Azerty,
}

/// More than a real sum has at any moment, and a bound on the work for a line of nothing but brackets.
const MOST_READINGS: usize = 256;

/// The start of a sum, as far as it has been read.
#[derive(Clone, Default)]
struct BegunSum {
    text: String,
    open_brackets: usize,
}

impl BegunSum {
    fn then(&self, next: char) -> Option<Self> {
        let last = self.text.trim_end().chars().next_back();
        let follows_value = last.is_some_and(|last| last.is_ascii_digit() || last == ')');
        let (is_allowed, open_brackets) = match next {
            ' ' => (true, self.open_brackets),
            '(' => (!follows_value && !self.text.contains('='), self.open_brackets + 1),
            ')' => (follows_value, self.open_brackets.checked_sub(1)?),
            '0'..='9' if follows_value => {
                (self.text.ends_with(|c: char| c.is_ascii_digit()), self.open_brackets)
            }
            '0'..='9' => (next != '0', self.open_brackets),
            _ => (
                follows_value && !self.text.contains('=') && (next == '=' || Op::of(next).is_some()),
                self.open_brackets,
            ),
        };
        is_allowed.then(|| Self { text: format!("{}{next}", self.text), open_brackets })
    }

    fn is_whole(&self) -> bool {
        self.open_brackets == 0
            && self.text.trim_end().ends_with(|c: char| c.is_ascii_digit() || ")=".contains(c))
    }

    /// Whether its numbers are among the free tiles. Unless it `is_finished`, the last may be only begun.
    fn fits(&self, free: &[Value], is_finished: bool) -> bool {
        let sum = self.text.split('=').next().unwrap_or_default();
        let mut free: Vec<String> = free.iter().map(Value::to_string).collect();
        let mut numbers: Vec<&str> = sum.split(|c: char| !c.is_ascii_digit()).collect();
        let begun = numbers.pop_if(|_| !is_finished && sum == self.text).unwrap_or_default();
        let mut take =
            |number: &str| free.iter().position(|tile| tile == number).map(|at| free.swap_remove(at));
        numbers.into_iter().all(|number| number.is_empty() || take(number).is_some())
            && (begun.is_empty() || free.iter().any(|tile| tile.starts_with(begun)))
    }
}

fn readings(line: &str) -> Vec<BegunSum> {
    line.chars().fold(vec![BegunSum::default()], |readings, typed| {
        let meanings: &[char] = match typed {
            '(' => &['(', '5'],
            '-' => &['-', '6'],
            _ => &[typed],
        };
        let longer =
            readings.iter().flat_map(|reading| meanings.iter().filter_map(|&next| reading.then(next)));
        longer.take(MOST_READINGS).collect()
    })
}

/// `34-…` as `6…`, where the 34 was put on the line by that `-`.
fn uncarried(line: &str, last_result: Option<Value>) -> Option<String> {
    line.strip_prefix(&format!("{}-", last_result?)).map(|rest| format!("6{rest}"))
}

/// The line with every `(` and `-` taken for a digit.
pub fn as_count(line: &str, last_result: Option<Value>) -> String {
    uncarried(line, last_result).as_deref().unwrap_or(line).replace('(', "5").replace('-', "6")
}

/// The line with each `(` and `-` that can only be a digit written as that digit. `last_result` is the number that
/// a `-` on an empty line carries on from, unless that `-` turns out to be a 6.
pub fn read(line: &str, free: &[Value], last_result: Option<Value>, is_finished: bool) -> String {
    let uncarried = uncarried(line, last_result);
    let possible = |line: &str, needs_tiles: bool| {
        let mut readings = readings(line);
        readings.retain(|reading| {
            (!is_finished || reading.is_whole()) && (!needs_tiles || reading.fits(free, is_finished))
        });
        (!readings.is_empty()).then_some(readings)
    };
    // With no tiles to go by, a bare number can still be declared, and a wrong sum gets a truer complaint.
    let candidates = [true, false].into_iter().find_map(|needs_tiles| {
        let from_six = uncarried.as_deref().and_then(|line| possible(line, needs_tiles));
        match (possible(line, needs_tiles), from_six) {
            // The next keys will tell the two apart, so nothing is settled yet.
            (Some(_), Some(_)) if !is_finished => Some(Vec::new()),
            (carried, from_six) => carried.or(from_six),
        }
    });
    match candidates.as_deref() {
        // The first reading keeps the most signs.
        Some([first, ..]) if is_finished => first.text.clone(),
        Some([first, others @ ..]) => {
            let settled = |(at, character): (usize, char)| match character {
                '5' if others.iter().any(|other| other.text[at..].starts_with('(')) => '(',
                '6' if others.iter().any(|other| other.text[at..].starts_with('-')) => '-',
                _ => character,
            };
            first.text.char_indices().map(settled).collect()
        }
        _ => line.into(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::compte::{Draw, Hand, nearest};

    /// The line after these characters are typed one by one, and Enter is pressed.
    fn typed(keys: &str, free: &[Value], last_result: Option<Value>) -> String {
        let line = keys
            .chars()
            .fold(String::new(), |line, key| read(&format!("{line}{key}"), free, last_result, false));
        read(&line, free, last_result, true)
    }

    #[test]
    fn a_sign_is_a_digit_only_where_it_must_be() {
        let tiles = [75, 50, 25, 6, 5, 3];
        assert_eq!(read("7(", &tiles, None, false), "75");
        assert_eq!(read("(", &tiles, None, false), "(");
        for (keys, meant) in [
            ("7(--", "75-6"),
            ("((0-()*-", "(50-5)*6"),
            ("(-3", "5-3"),
            ("(-+3)*2(", "(6+3)*25"),
            ("-*(=30", "6*5=30"),
        ] {
            assert_eq!(typed(keys, &tiles, None), meant);
        }
    }

    #[test]
    fn a_six_on_an_empty_line_is_not_carried_on_from_the_last_result() {
        let tiles = [34, 6, 3];
        assert_eq!(
            ["34-*3", "34--", "34--3", "34-3"].map(|keys| typed(keys, &tiles, Some(34))),
            ["6*3", "34-6", "6-3", "34-3"]
        );
    }

    proptest! {
        #![proptest_config(crate::testing::cases(100))]
        #[test]
        fn a_solution_typed_without_shift_is_read_as_it_was_meant(target in 101..1000u32) {
            let draw = format!("{target} 75 50 25 6 5 3").parse::<Draw>().unwrap();
            let solution = crate::job::to_the_end(|progress| nearest(draw.goal(), draw.tiles(), progress));
            let keys = solution.to_string().replace([' '], "").replace(['−', '6'], "-").replace('5', "(");
            let read = Hand::of(&draw).read(&typed(&keys, draw.tiles(), None));
            prop_assert_eq!(read.map(|sum| sum.value()), Ok(solution.value()), "{}", keys);
        }
    }
}
