//! Which cells stay lit while the cursor moves.

use super::Digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// The cells that have this candidate.
    Digit(Digit),
    /// In digit-first play, the cells where it may be written, even if their lists of marks lack it so far.
    Places(Digit),
    TwoCandidates,
}

impl Filter {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Places(digit) => Some(digit),
            Self::TwoCandidates => None,
        }
    }
}
