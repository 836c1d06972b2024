//! The four operations, and the rule for one step: its result is a whole number above zero.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::expr::Expr;
use super::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Op {
    #[serde(rename = "+")]
    Add,
    #[serde(rename = "-")]
    Subtract,
    #[serde(rename = "*")]
    Multiply,
    #[serde(rename = "/")]
    Divide,
}

impl Op {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn of(character: char) -> Option<Self> {
        match character {
            '+' => Some(Self::Add),
            '-' | '−' | '–' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' => Some(Self::Multiply),
            '/' | ':' | '÷' => Some(Self::Divide),
            _ => None,
        }
    }

    pub fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    pub fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    pub fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    pub fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }
}

/// Why a typed answer cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotPositive(Value, Value),
    NotWhole(Value, Value),
    /// An earlier step took this tile.
    Used(Value),
    /// The round does not allow this operation.
    Forbidden(Op),
    /// The answer needs one more tile of this value than the `had` that there are.
    Missing {
        value: Value,
        had: usize,
    },
    WrongResult {
        claimed: Value,
        actual: Value,
    },
    /// Two or more right sums, run together as a child writes them: `10 + 5 = 15 + 3 = 18`.
    RunOn(Vec<Expr>),
    Unexpected(char),
    Incomplete,
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundStep {
    pub a: Value,
    pub op: Op,
    pub b: Value,
    pub result: Value,
}

impl RoundStep {
    pub fn new(a: Value, op: Op, b: Value) -> Result<Self, Illegal> {
        let result = match op {
            Op::Add => a.checked_add(b).ok_or(Illegal::TooLong),
            Op::Subtract => a.checked_sub(b).filter(|&rest| rest > 0).ok_or(Illegal::NotPositive(a, b)),
            Op::Multiply => a.checked_mul(b).ok_or(Illegal::TooLong),
            Op::Divide => a.checked_div(b).filter(|whole| whole * b == a).ok_or(Illegal::NotWhole(a, b)),
        }?;
        Ok(Self { a, op, b, result })
    }

    /// The step in ASCII with no spaces, such as `25+5=30`.
    pub fn compact(&self) -> String {
        format!("{}{}{}={}", self.a, self.op.ascii(), self.b, self.result)
    }
}

impl fmt::Display for RoundStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} = {}", self.a, self.op.sign(), self.b, self.result)
    }
}
