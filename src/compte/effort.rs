//! How hard a calculation is to do in one's head. The model is our own estimate: see `docs/compte.md`.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Expr, Op, Step};

pub type Effort = u32;

/// What any step costs, however simple.
pub const STEP: Effort = 3;
const DIVISION: Effort = 3;
/// For each digit past the third, in the step's largest number.
const LONG_NUMBER: Effort = 2;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub fn of(effort: Effort) -> Self {
        match effort {
            ..=12 => Self::Easy,
            13..=16 => Self::Medium,
            17..=21 => Self::Hard,
            _ => Self::Expert,
        }
    }
}

impl Expr {
    pub fn effort(&self) -> Effort {
        self.steps().iter().map(Step::effort).sum()
    }

    pub fn level(&self) -> Level {
        Level::of(self.effort())
    }
}

impl Step {
    pub fn effort(&self) -> Effort {
        let [a, b, result] = [self.a, self.b, self.result].map(|value| value.try_into().unwrap_or(u64::MAX));
        step_effort(a, self.op, b, result)
    }
}

/// `a` and `b` may come in either order.
pub fn step_effort(a: u64, op: Op, b: u64, result: u64) -> Effort {
    let (high, low) = (a.max(b), a.min(b));
    let work = match op {
        Op::Add => columns(high, low) + carries(high, low),
        Op::Subtract => columns(high, low) + carries(low, result),
        Op::Multiply => product(high, low),
        Op::Divide => DIVISION + product(low, result),
    };
    STEP + work + LONG_NUMBER * high.max(result).max(1).ilog10().saturating_sub(2)
}

/// From the units up.
fn digits(number: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(number), |&rest| (rest >= 10).then_some(rest / 10)).map(|rest| rest % 10)
}

fn nonzero_digits(number: u64) -> Effort {
    digits(number).map(|digit| Effort::from(digit > 0)).sum()
}

/// Adding one digit, or a round number, is free; each further digit is not.
fn columns(a: u64, b: u64) -> Effort {
    nonzero_digits(a).min(nonzero_digits(b)).saturating_sub(1)
}

fn carries(mut a: u64, mut b: u64) -> Effort {
    let (mut carry, mut count) = (false, 0);
    while a > 0 || b > 0 {
        carry = a % 10 + b % 10 + u64::from(carry) > 9;
        (a, b, count) = (a / 10, b / 10, count + Effort::from(carry));
    }
    count
}

fn without_zeros(mut number: u64) -> u64 {
    while number > 0 && number.is_multiple_of(10) {
        number /= 10;
    }
    number
}

fn product(a: u64, b: u64) -> Effort {
    // Players know the tables of 25 and 75 as they know those of one digit.
    let pieces = |factor| if matches!(factor, 25 | 75) { 1 } else { nonzero_digits(factor) };
    let (a, b) = (without_zeros(a), without_zeros(b));
    match (a.min(b), pieces(a) * pieces(b)) {
        (1, _) => 0,
        (2, partial_products) | (..=9, partial_products @ 1) => partial_products,
        (_, partial_products) => 2 * partial_products,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn effort(text: &str) -> Effort {
        Expr::try_from(text.to_string()).unwrap().effort()
    }

    #[test]
    fn the_examples_of_the_manual() {
        for (text, expected) in [
            ("100+3", 3),
            ("100*7", 3),
            ("75*8", 4),
            ("900-1", 5),
            ("34*2", 5),
            ("103*7", 7),
            ("72/8", 7),
            ("29*31", 11),
            ("318*75", 13),
            ("(100+3)*7", 10),
        ] {
            assert_eq!(effort(text), expected, "{text}");
        }
    }

    #[test]
    fn the_order_of_two_terms_does_not_matter() {
        assert_eq!((effort("7*103"), effort("8+94")), (effort("103*7"), effort("94+8")));
    }

    #[test]
    fn the_largest_products_do_not_overflow() {
        assert_eq!(Level::of(effort(&["999"; 8].join("*"))), Level::Expert);
    }
}
