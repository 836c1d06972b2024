//! One pupil's answer: the name and the sums that the teacher types on one line, and how they are marked.

use std::fmt;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::compte::rules::{Draw, Hand, Illegal, Op, RoundStep, Value, sums_of};

/// The keys of an AZERTY keyboard's row of digits that a name may also hold, each with its digit.
const DIGITS_IN_NAMES: [(char, char); 5] = [('é', '2'), ('\'', '4'), ('è', '7'), ('ç', '9'), ('à', '0')];

/// What is said between two steps, in either language.
const LINKING_WORDS: [&str; 5] = ["puis", "et", "ensuite", "then", "and"];

/// `Zoé 10+5, 15+3`. Either part may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilLine {
    pub name: String,
    pub sums: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedAnswer {
    pub name: String,
    /// Those that are right, up to the first fault.
    pub steps: Vec<RoundStep>,
    pub outcome: Result<Value, FaultySum>,
    /// What to say of right steps that were run together, as in `10+5=15+3=18`.
    pub remark: Option<Illegal>,
    /// The tiles that the steps leave.
    pub(super) hand: Hand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaultySum {
    /// As it was typed.
    pub sum: String,
    pub illegal: Illegal,
}

/// Whether a name may hold this character.
pub fn is_name_character(character: char) -> bool {
    character.is_alphabetic() || " -'’.".contains(character)
}

fn digit_of(key: char) -> Option<char> {
    DIGITS_IN_NAMES.into_iter().find_map(|(letter, digit)| (letter == key).then_some(digit))
}

/// A letter that no sum holds, on any keyboard.
fn is_only_a_letter(character: char) -> bool {
    character.is_alphabetic() && digit_of(character).is_none() && Op::of(character).is_none()
}

/// Whether a key can only be the start of a name, and not the rest of a sum.
pub fn begins_a_name(key: char) -> bool {
    key.is_uppercase() || is_only_a_letter(key)
}

fn begins_a_sum(text: &str) -> bool {
    text.starts_with(|key: char| key.is_ascii_digit() || key == '(')
}

/// Puts a comma between steps that only a space or a word parts: `10+5=15 15+3`, `10+5 puis 15+3`.
fn with_commas(sums: &str) -> String {
    let is_whole = |step: &str| match step.chars().next_back() {
        Some('0'..='9' | ')') => step.contains(|key| Op::of(key).is_some()),
        // These are AZERTY's 5 and 6, where they can hardly be signs.
        Some('(') => !sums.contains(')'),
        Some('-') => step.contains('='),
        _ => false,
    };

    let mut parted = String::new();
    for word in sums.split_inclusive(' ') {
        let step = parted.rsplit([',', ';']).next().unwrap_or_default().trim();
        let is_link = LINKING_WORDS.contains(&word.trim_end_matches([' ', ',']));
        if (is_link || begins_a_sum(word)) && is_whole(step) {
            parted = format!("{}, ", parted.trim_end());
        }
        if !is_link {
            parted.push_str(word);
        }
    }
    parted
}

impl PupilLine {
    /// The name ends with the last word that cannot be a sum. So in `Zoé éxè`, the first `é` is a letter, and the
    /// rest is `2x7` as AZERTY types it without Shift.
    pub fn of(keys: &str) -> Self {
        let keys: String = keys.trim_start().nfc().collect();
        let words = keys.split(|key| !is_name_character(key)).next().unwrap_or_default();
        let name_length = words.rfind(is_only_a_letter).map_or(0, |last| {
            let after_word = words[last..].trim_start_matches(|key: char| key.is_alphabetic() || key == '.');
            words.len() - after_word.len()
        });
        let (name, mut sums) = keys.split_at(name_length);

        if !name.is_empty() {
            sums = sums.trim_start_matches([' ', ':', ',']);
        }
        let sums: String = sums.chars().map(|key| digit_of(key).unwrap_or(key)).collect();

        let (name, sums) = match sums.split_once(' ') {
            // `puis 15+3` goes on from the line before.
            _ if LINKING_WORDS.contains(&name) && !sums.is_empty() => (String::new(), sums.as_str()),
            // `Léa 2 10+5` is the second Léa's.
            Some((rank @ ("1" | "2" | "3" | "4"), rest)) if !name.is_empty() && begins_a_sum(rest) => {
                (format!("{name} {rank}"), rest)
            }
            _ => (name.into(), sums.as_str()),
        };
        Self { name, sums: with_commas(sums) }
    }

    /// Why this is no calculation at all, right or wrong.
    pub(super) fn slip(&self, draw: &Draw) -> Option<Illegal> {
        let FaultySum { sum, illegal } = self.mark(draw).outcome.err()?;
        let has_loose_number = sum
            .split_whitespace()
            .tuple_windows()
            .any(|(word, next)| word.ends_with(|key: char| key.is_ascii_digit()) && begins_a_sum(next));

        match illegal {
            slip @ (Illegal::Incomplete | Illegal::Unexpected(_) | Illegal::TooLong) => Some(slip),
            _ => {
                (has_loose_number || self.sums.trim().parse::<Value>().is_ok()).then_some(Illegal::Incomplete)
            }
        }
    }

    pub(super) fn mark(&self, draw: &Draw) -> MarkedAnswer {
        let mut marked = MarkedAnswer {
            name: self.name.clone(),
            steps: Vec::new(),
            outcome: Err(FaultySum { sum: String::new(), illegal: Illegal::Incomplete }),
            remark: None,
            hand: Hand::of(draw),
        };
        for sum in sums_of(&self.sums) {
            marked.outcome = marked.play(sum).map_err(|illegal| FaultySum { sum: sum.into(), illegal });
            if marked.outcome.is_err() {
                break;
            }
        }
        marked
    }
}

impl fmt::Display for PupilLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() { self.sums.fmt(f) } else { write!(f, "{} {}", self.name, self.sums) }
    }
}

impl MarkedAnswer {
    /// A child who runs right steps together has still found the number, so those steps count.
    fn play(&mut self, sum: &str) -> Result<Value, Illegal> {
        let parts = match self.hand.read(sum) {
            Err(Illegal::RunOn(parts)) => {
                self.remark = Some(Illegal::RunOn(parts.clone()));
                parts
            }
            read => vec![read?],
        };
        let steps: Vec<RoundStep> = parts.iter().flat_map(|part| part.steps()).collect();

        self.hand = self.hand.clone().playing(&steps)?;
        self.steps.extend(steps);
        parts.last().map(|last| last.value()).ok_or(Illegal::Incomplete)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_told_from_its_sums() {
        for (keys, name, sums) in [
            ("Manon 10+5", "Manon", "10+5"),
            ("manon10+5", "manon", "10+5"),
            ("Zoé : 10+5", "Zoé", "10+5"),
            ("Zoé éxè", "Zoé", "2x7"),
            ("élise 'xç", "élise", "4x9"),
            ("Max (2+3)x4", "Max", "(2+3)x4"),
            ("Jean-Noël N'Golo -+é", "Jean-Noël N'Golo", "-+2"),
            ("Le\u{301}a B. 7x8", "Léa B.", "7x8"),
            ("éxè", "", "2x7"),
            ("Tom 10+5=15 15+3=18", "Tom", "10+5=15, 15+3=18"),
            ("Tom 10 + 5 = 15  15 + 3", "Tom", "10 + 5 = 15, 15 + 3"),
            ("Tom 4 x ( 2 + 3 )", "Tom", "4 x ( 2 + 3 )"),
            ("Tom 10 - 3", "Tom", "10 - 3"),
            ("Tom 1à+(=1( 1(+3", "Tom", "10+(=1(, 1(+3"),
            ("Noé 10+5 et puis 15+3, then 18-1", "Noé", "10+5, 15+3, 18-1"),
            ("puis 15+3", "", "15+3"),
            ("Léa 2 10+5+3", "Léa 2", "10+5+3"),
            ("Léa 2 + 5", "Léa", "2 + 5"),
            ("10+5 Manon", "", "10+5 Manon"),
        ] {
            let line = PupilLine::of(keys);
            assert_eq!((line.name.as_str(), line.sums.as_str()), (name, sums), "{keys}");
            assert_eq!(PupilLine::of(&line.to_string()), line);
        }
    }
}
