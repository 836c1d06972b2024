//! The sums that a line of keys may spell on AZERTY, where `(` and `-` share their keys with 5 and 6.
//!
//! The keys `è(-à` arrive as `7(-0`. Each `(` or `-` may stand for itself or for its digit, which gives four
//! spellings. A bracket cannot follow a digit, so two are left: `75-0` and `7560`. The tiles choose among those that
//! remain.

use serde::{Deserialize, Serialize};

use crate::compte::rules::{Op, Value};

/// What the player's row of digits types without Shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DigitRow {
    #[default]
    Plain,
    /// The 5 arrives as `(` and the 6 as `-`.
    Azerty,
}

/// More than a real sum has at any moment, and a bound on the work for a line of nothing but brackets.
const MOST_SPELLINGS: usize = 32;

impl DigitRow {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::Plain
    }

    /// What a key may stand for, itself first.
    fn meanings(self, key: char) -> impl DoubleEndedIterator<Item = char> {
        let digit = match (self, key) {
            (Self::Azerty, '(') => Some('5'),
            (Self::Azerty, '-') => Some('6'),
            _ => None,
        };
        std::iter::once(key).chain(digit)
    }

    /// The keys, each taken for a digit if it can be one.
    pub(super) fn digits(self, keys: &str) -> String {
        keys.chars().filter_map(|key| self.meanings(key).next_back()).collect()
    }

    /// The sums, whole or begun, that the keys spell and that `keeps` accepts at each key. The first has the most
    /// signs. An operator at the start carries on from `last_result`.
    pub(super) fn spellings(
        self,
        keys: &str,
        last_result: Option<Value>,
        keeps: impl Fn(&BegunSum) -> bool,
    ) -> Vec<BegunSum> {
        keys.chars().fold(vec![BegunSum::default()], |sums, key| {
            let longer =
                sums.iter().flat_map(|sum| self.meanings(key).filter_map(|next| sum.then(next, last_result)));
            longer.filter(&keeps).take(MOST_SPELLINGS).collect()
        })
    }
}

/// The start of a sum, as far as it has been read.
#[derive(Clone, Default)]
pub(super) struct BegunSum {
    pub text: String,
    open_brackets: usize,
}

impl BegunSum {
    fn then(&self, next: char, last_result: Option<Value>) -> Option<Self> {
        let last = self.text.trim_end().chars().next_back();
        if last.is_none() && Op::of(next).is_some() {
            return Some(Self { text: format!("{}{next}", last_result?), open_brackets: 0 });
        }
        let follows_value = last.is_some_and(|last| last.is_ascii_digit() || last == ')');
        let (is_allowed, open_brackets) = match next {
            ' ' => (true, self.open_brackets),
            '(' => (!follows_value && !self.text.contains('='), self.open_brackets + 1),
            ')' => (follows_value, self.open_brackets.checked_sub(1)?),
            '0'..='9' if follows_value => {
                (self.text.ends_with(|c: char| c.is_ascii_digit()), self.open_brackets)
            }
            '0'..='9' => (next != '0', self.open_brackets),
            _ => (follows_value && (next == '=' || Op::of(next).is_some()), self.open_brackets),
        };
        is_allowed.then(|| Self { text: format!("{}{next}", self.text), open_brackets })
    }

    pub fn is_whole(&self) -> bool {
        self.open_brackets == 0
            && self.text.trim_end().ends_with(|c: char| c.is_ascii_digit() || ")=".contains(c))
    }

    /// Whether its numbers are among the free tiles. The last may be only begun.
    pub fn fits(&self, free: &[Value]) -> bool {
        let sum = self.text.split('=').next().unwrap_or_default();
        let mut free: Vec<String> = free.iter().map(Value::to_string).collect();
        let mut numbers: Vec<&str> = sum.split(|c: char| !c.is_ascii_digit()).collect();
        let begun = numbers.pop_if(|_| sum == self.text).unwrap_or_default();
        let mut take =
            |number: &str| free.iter().position(|tile| tile == number).map(|at| free.swap_remove(at));
        numbers.into_iter().all(|number| number.is_empty() || take(number).is_some())
            && (begun.is_empty() || free.iter().any(|tile| tile.starts_with(begun)))
    }
}
