//! The tiles on the table, and the rule checker that plays answers on them.

use super::draw::Draw;
use super::expr::Expr;
use super::operations::Operations;
use super::parser::parse;
use super::step::{Illegal, Op, RoundStep};
use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tile {
    value: Value,
    used: bool,
}

/// The tiles that were dealt, followed by a new tile for the result of each step. Used tiles stay in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    tiles: Vec<Tile>,
    operations: Operations,
}

impl Hand {
    pub fn new(tiles: &[Value]) -> Self {
        let tiles = tiles.iter().map(|&value| Tile { value, used: false }).collect();
        Self { tiles, operations: Operations::ALL }
    }

    /// The round's tiles, for the operations that it allows.
    pub fn of(draw: &Draw) -> Self {
        Self { operations: draw.operations(), ..Self::new(draw.tiles()) }
    }

    /// The hand after these steps, each one checked.
    pub fn after(tiles: &[Value], steps: &[RoundStep]) -> Result<Self, Illegal> {
        Self::new(tiles).playing(steps)
    }

    /// This hand after these steps, each one checked.
    pub fn playing(mut self, steps: &[RoundStep]) -> Result<Self, Illegal> {
        steps.iter().try_for_each(|&step| self.play(step))?;
        Ok(self)
    }

    pub fn free(&self) -> Vec<Value> {
        self.tiles.iter().filter(|tile| !tile.used).map(|tile| tile.value).collect()
    }

    /// Reads an expression over the free tiles, without playing it.
    pub fn read(&self, text: &str) -> Result<Expr, Illegal> {
        // A forbidden sign spoils a sum whatever its tiles, so it is named first.
        text.chars().filter_map(Op::of).try_for_each(|op| self.check_allowed(op))?;
        parse(text, |numbers| self.clone().take(numbers))
    }

    /// Plays an answer of one expression, or of several separated by `,` or `;`, and gives the last value.
    pub fn answer(&mut self, text: &str) -> Result<Value, Illegal> {
        let mut value = Err(Illegal::Incomplete);
        for sum in sums_of(text) {
            let expr = self.read(sum)?;
            expr.steps().into_iter().try_for_each(|step| self.play(step))?;
            value = Ok(expr.value());
        }
        value
    }

    fn check_allowed(&self, op: Op) -> Result<(), Illegal> {
        if self.operations.allows(op) { Ok(()) } else { Err(Illegal::Forbidden(op)) }
    }

    fn play(&mut self, step: RoundStep) -> Result<(), Illegal> {
        self.check_allowed(step.op)?;
        let actual = RoundStep::new(step.a, step.op, step.b)?.result;
        if actual != step.result {
            return Err(Illegal::WrongResult { claimed: step.result, actual });
        }
        self.take(&[step.a, step.b])?;
        self.tiles.push(Tile { value: actual, used: false });
        Ok(())
    }

    /// Marks a free tile of each value as used.
    fn take(&mut self, values: &[Value]) -> Result<(), Illegal> {
        let free_before = self.free();
        for &value in values {
            // When a result equals a dealt tile, the player means the result, so the newest tile is taken.
            if let Some(tile) = self.tiles.iter_mut().rfind(|tile| tile.value == value && !tile.used) {
                tile.used = true;
                continue;
            }
            let had = self.tiles.iter().filter(|tile| tile.value == value).count();
            let were_free = free_before.iter().filter(|&&tile| tile == value).count();
            return Err(if were_free < had { Illegal::Used(value) } else { Illegal::Missing { value, had } });
        }
        Ok(())
    }
}

/// The expressions of an answer. They may come as a program prints a list: `['3+9=12', '8*9=72']`.
pub fn sums_of(answer: &str) -> impl Iterator<Item = &str> {
    let is_list_mark = |c: char| c.is_whitespace() || "[]'\"‘’“”".contains(c);
    answer
        .split([',', ';', '\n'])
        .map(move |sum| sum.trim_matches(is_list_mark))
        .filter(|sum| !sum.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(text: &str) -> Result<Value, Illegal> {
        Hand::new(&[3, 5, 8, 9, 9, 25]).answer(text)
    }

    #[test]
    fn every_spelling_is_understood() {
        for text in ["25+5", "25 + 5 = 30", "25+5=", "(9−3)x5", "(9-3)×5", "9:3*(25÷5)+25-25+15"] {
            assert_eq!(answer(text).ok(), Some(30).filter(|_| !text.contains("15")), "{text}");
        }
        assert_eq!(answer("9:3*25÷5"), Ok(15));
        assert_eq!(answer("25+9=34, 34*9=306, 306-8=298, 298*3=894, 894+5=899"), Ok(899));
        assert_eq!(answer("['3+9=12', '8*9=72', '5+72=77', '12*77=924', '924-25=899']"), Ok(899));
        assert_eq!(answer(r#"["3+9=12","8*12=96"]"#), Ok(96));
    }

    #[test]
    fn an_illegal_answer_says_why() {
        assert_eq!(answer("25/8"), Err(Illegal::NotWhole(25, 8)));
        assert_eq!(answer("9-9"), Err(Illegal::NotPositive(9, 9)));
        assert_eq!(answer("3-5+8"), Err(Illegal::NotPositive(3, 5)));
        assert_eq!(answer("9+9+9"), Err(Illegal::Missing { value: 9, had: 2 }));
        assert_eq!(answer("25+5, 25*3"), Err(Illegal::Used(25)));
        let only_sums = Hand::of(&"24 3 5 8 +-".parse::<Draw>().unwrap());
        assert_eq!(only_sums.read("3*8+5"), Err(Illegal::Forbidden(Op::Multiply)));
        assert_eq!(only_sums.read("5x3+3"), Err(Illegal::Forbidden(Op::Multiply)));
        assert_eq!(answer("25/0"), Err(Illegal::Missing { value: 0, had: 0 }));
        assert_eq!(answer("(25+5)*30"), Err(Illegal::Missing { value: 30, had: 0 }));
        assert_eq!(answer("25+5=31"), Err(Illegal::WrongResult { claimed: 31, actual: 30 }));
        assert_eq!(answer("(25+5"), Err(Illegal::Incomplete));
        assert_eq!(answer("25 5"), Err(Illegal::Incomplete));
        assert_eq!(answer("25+a"), Err(Illegal::Unexpected('a')));
        assert_eq!(answer(&"(".repeat(100_000)), Err(Illegal::TooLong));
    }

    #[test]
    fn steps_that_are_run_together_are_told_from_true_equalities_and_from_mistakes() {
        let sums = ["25+5", "30-3"].map(|sum| Expr::try_from(sum.to_string()).unwrap());
        for text in ["25+5=30-3=27", "25+5=30-3", "25+5=30-3="] {
            assert_eq!(answer(text), Err(Illegal::RunOn(sums.to_vec())), "{text}");
        }
        assert_eq!(answer("25+5+3=30+3=33"), Ok(33));
        assert_eq!(answer("33=25+5+3"), Ok(33));
        assert_eq!(answer("25+5=31-3=28"), Err(Illegal::WrongResult { claimed: 31, actual: 30 }));
        assert_eq!(answer("25+5=30-3=28"), Err(Illegal::WrongResult { claimed: 28, actual: 27 }));
        assert_eq!(answer("25+5=30-5=25"), Err(Illegal::Missing { value: 5, had: 1 }));
        assert_eq!(answer("25+5==30"), Err(Illegal::Unexpected('=')));
    }

    #[test]
    fn results_may_be_of_any_size() {
        assert_eq!(Hand::new(&[25, 50, 75, 100, 3, 6]).answer("((100+6)*3*75-50)/25"), Ok(952));
        assert_eq!(Hand::new(&[999; 8]).answer(&["999"; 8].join("*")), Ok(999u128.pow(8)));
    }
}
