//! How hard a calculation is to do in one's head. The model is our own estimate: see `docs/compte.md`.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::compte::rules::{Expr, Op, Step};

pub type Effort = u32;

/// What any step costs, however simple.
pub const STEP_EFFORT: Effort = 3;
/// What a division costs on top of the multiplication that it undoes.
const DIVISION_EFFORT: Effort = 3;
/// For each digit past the third, in the step's largest number.
const LONG_NUMBER_EFFORT: Effort = 2;

/// The most effort in each level. They split fair deals into about 23% easy, 36% medium, 31% hard and 10% expert.
const EASY_LIMIT: Effort = 12;
const MEDIUM_LIMIT: Effort = 16;
const HARD_LIMIT: Effort = 21;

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
    strum::VariantNames,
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
            _ if effort <= EASY_LIMIT => Self::Easy,
            _ if effort <= MEDIUM_LIMIT => Self::Medium,
            _ if effort <= HARD_LIMIT => Self::Hard,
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

/// The effort of one step. `a` and `b` may come in either order.
pub fn step_effort(a: u64, op: Op, b: u64, result: u64) -> Effort {
    let (high, low) = (a.max(b), a.min(b));
    let work = match op {
        Op::Add => extra_columns(high, low) + carries(high, low),
        Op::Subtract => extra_columns(high, low) + carries(low, result),
        Op::Multiply => product_effort(high, low),
        Op::Divide => DIVISION_EFFORT + product_effort(low, result),
    };
    STEP_EFFORT + work + LONG_NUMBER_EFFORT * high.max(result).max(1).ilog10().saturating_sub(2)
}

/// The digits of a number, starting with the units.
fn digits(number: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(number), |&rest| (rest >= 10).then_some(rest / 10)).map(|rest| rest % 10)
}

fn nonzero_digits(number: u64) -> Effort {
    digits(number).map(|digit| Effort::from(digit > 0)).sum()
}

/// How many columns of a sum need work, not counting the first: 0 for 348 + 200, and 1 for 348 + 25.
fn extra_columns(a: u64, b: u64) -> Effort {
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

fn without_final_zeros(mut number: u64) -> u64 {
    while number > 0 && number.is_multiple_of(10) {
        number /= 10;
    }
    number
}

/// Final zeros are free, so 30 × 7 costs what 3 × 7 does. Doubling and the times tables cost 1 for each partial
/// product, and any other multiplication costs 2 for each.
fn product_effort(a: u64, b: u64) -> Effort {
    // Players know the tables of 25 and 75 as they know those of one digit.
    let pieces = |factor| if matches!(factor, 25 | 75) { 1 } else { nonzero_digits(factor) };
    let (a, b) = (without_final_zeros(a), without_final_zeros(b));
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
