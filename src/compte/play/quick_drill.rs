//! Quick drills on the facts that fast players know by heart.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::{EnumIter, IntoStaticStr, VariantNames};

use crate::Dice;

const QUESTIONS: usize = 10;
/// 13 × 75 is the last multiple among the usual targets.
const LAST_MULTIPLE_OF_75: u32 = 13;
/// Those for which the answer is not plain from the last digit.
const DIVISORS: [u32; 6] = [3, 4, 7, 8, 9, 11];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum QuickDrill {
    SeventyFive,
    Divisibility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// 75 × this.
    Times(u32),
    /// How many times 75 goes into 75 × this.
    Quotient(u32),
    /// What is left of a three-digit number. The remainder also tells how far the nearest product is.
    Remainder { number: u32, divisor: u32 },
}

impl QuickDrill {
    pub fn questions(self, dice: &mut Dice) -> Vec<Question> {
        match self {
            Self::SeventyFive => {
                let mut counts: Vec<u32> = (2..=LAST_MULTIPLE_OF_75).collect();
                counts.shuffle(dice);
                let ask =
                    |&count| if dice.random() { Question::Times(count) } else { Question::Quotient(count) };
                counts[..QUESTIONS].iter().map(ask).collect()
            }
            Self::Divisibility => (0..QUESTIONS).map(|_| remainder_question(dice)).collect(),
        }
    }
}

/// At least half of the numbers are exact multiples.
fn remainder_question(dice: &mut Dice) -> Question {
    let (number, divisor) = (dice.random_range(111..=999), *DIVISORS.choose(dice).expect("some divisors"));
    Question::Remainder { number: if dice.random() { number - number % divisor } else { number }, divisor }
}

impl Question {
    pub fn answer(self) -> u32 {
        match self {
            Self::Times(count) => 75 * count,
            Self::Quotient(count) => count,
            Self::Remainder { number, divisor } => number % divisor,
        }
    }

    /// The quick way, as an equation. For a remainder, it ends in a smaller number that leaves the same one.
    pub fn working(self) -> String {
        let (number, divisor) = match self {
            Self::Times(count) | Self::Quotient(count) => {
                return format!("75 × {count} = {} − {} = {}", 100 * count, 25 * count, 75 * count);
            }
            Self::Remainder { number, divisor } => (number, divisor),
        };
        let [hundreds, tens, units] = [number / 100, number / 10 % 10, number % 10];
        let without_multiples_of =
            |step| format!("{number} − {} = {}", number - number % step, number % step);
        match divisor {
            3 | 9 => format!("{hundreds} + {tens} + {units} = {}", hundreds + tens + units),
            4 => without_multiples_of(100),
            11 if hundreds + units >= tens => {
                format!("{hundreds} + {units} − {tens} = {}", hundreds + units - tens)
            }
            11 => format!("11 + {hundreds} + {units} − {tens} = {}", 11 + hundreds + units - tens),
            _ => without_multiples_of(10 * divisor),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_way_leaves_the_true_remainder() {
        for (number, divisor) in itertools::iproduct!(100..=999, DIVISORS) {
            let working = Question::Remainder { number, divisor }.working();
            let smaller: u32 = working.rsplit(' ').next().unwrap().parse().unwrap();
            assert!(
                smaller < 100 && smaller % divisor == number % divisor,
                "{number} by {divisor}: {working}"
            );
        }
    }
}
