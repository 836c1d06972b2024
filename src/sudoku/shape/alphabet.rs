//! The characters that a puzzle writes its digits with.

use serde::{Deserialize, Serialize};

use super::digit::Digit;

/// It changes how digits look and are typed, and nothing else: the lowest digit is 1 in all three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Alphabet {
    #[default]
    #[serde(rename = "1-G")]
    Usual,
    #[serde(rename = "0-F")]
    Hex,
    #[serde(rename = "A-P")]
    Letters,
}

impl Alphabet {
    fn symbols(self) -> &'static str {
        match self {
            Self::Usual => "123456789ABCDEFG",
            Self::Hex => "0123456789ABCDEF",
            Self::Letters => "ABCDEFGHIJKLMNOP",
        }
    }

    pub fn symbol(self, digit: Digit) -> char {
        self.symbols().as_bytes()[digit.index()].into()
    }

    /// The reverse of `symbol`, in either case.
    pub fn digit(self, symbol: char) -> Option<Digit> {
        self.symbols().find(symbol.to_ascii_uppercase()).map(Digit::nth)
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::Usual
    }
}
