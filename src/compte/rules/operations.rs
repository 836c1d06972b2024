//! Which of the four operations a round allows. Young pupils may know only `+` and `−`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::step::Op;

/// One or more of the four operations, written as their signs: `+-` or `+−×`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Operations(u8);

impl Operations {
    pub const ALL: Self = Self::of(&Op::ALL);

    pub const fn of(mut ops: &[Op]) -> Self {
        let mut bits = 0;
        while let [op, rest @ ..] = ops {
            bits |= 1 << *op as u8;
            ops = rest;
        }
        Self(bits)
    }

    #[inline]
    pub fn allows(self, op: Op) -> bool {
        self.0 >> op as u8 & 1 == 1
    }

    pub fn are_all(&self) -> bool {
        *self == Self::ALL
    }

    pub fn iter(self) -> impl Iterator<Item = Op> {
        Op::ALL.into_iter().filter(move |&op| self.allows(op))
    }
}

impl Default for Operations {
    fn default() -> Self {
        Self::ALL
    }
}

impl FromStr for Operations {
    /// The signs to choose from, which read the same in every language.
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ops: Option<Vec<Op>> = text.chars().filter(|c| !" ,".contains(*c)).map(Op::of).collect();
        ops.filter(|ops| !ops.is_empty()).map(|ops| Self::of(&ops)).ok_or("+ - x /")
    }
}

impl TryFrom<String> for Operations {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Operations> for String {
    fn from(operations: Operations) -> Self {
        operations.iter().map(Op::ascii).collect()
    }
}

impl fmt::Display for Operations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|op| op.sign().fmt(f))
    }
}
