//! Where one player's answer stands in a round.

use serde::{Deserialize, Serialize};

use crate::compte::rules::{Expr, Illegal, RoundStep, Value, narrow};

/// A count of more digits is ten times the greatest target, so it can only be a slip.
pub const LONGEST_COUNT: usize = 6;

/// A person's answer goes from `Awaited` to `Declared`, then to `Shown`. The computer's is `Shown` from the deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerAnswer {
    Awaited,
    /// Declared nothing.
    Passed,
    /// Once the round is over, this player did not have to show it, because another had shown a closer count.
    Declared(u32),
    Shown(Expr),
    /// Declared this count, and did not show it.
    Failed(u32),
}

/// Why a typed line was not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    /// A pupil gave a count, and not the way to it.
    NoSteps {
        count: u32,
    },
    /// Declaring this count could gain nothing, as the player has already made `closest`.
    NoCloser {
        count: Value,
        closest: Value,
    },
    /// Another count was typed after the bell had made this one binding.
    TooLate {
        declared: Value,
    },
}

impl PlayerAnswer {
    /// The count that stands, if any.
    pub fn count(&self) -> Option<u32> {
        match self {
            Self::Declared(count) => Some(*count),
            Self::Shown(way) => Some(narrow(way.value())),
            Self::Awaited | Self::Passed | Self::Failed(_) => None,
        }
    }

    pub fn way(&self) -> Option<&Expr> {
        if let Self::Shown(way) = self { Some(way) } else { None }
    }

    /// The count, shown by these legal steps. Those that did not serve are left out.
    pub(super) fn shown_by(steps: &[RoundStep], count: Value) -> Self {
        // As in a hand, a number is the newest free result of that value, or else a dealt tile.
        fn take(results: &mut Vec<Expr>, value: Value) -> Expr {
            let newest = results.iter().rposition(|result| result.value() == value);
            newest.map_or(Expr::Tile(value), |index| results.remove(index))
        }
        let mut results = Vec::new();
        for step in steps {
            let (left, right) = (take(&mut results, step.a), take(&mut results, step.b));
            results.extend(Expr::combine(left, step.op, right));
        }
        Self::Shown(take(&mut results, count))
    }
}

/// The count that a line declares, if it is a bare number.
pub fn bare_count(line: &str) -> Option<u32> {
    let digits = line.trim();
    let is_bare = digits.len() <= LONGEST_COUNT && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|&count| is_bare && count > 0)
}
