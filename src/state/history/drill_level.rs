//! The level at which a method is drilled, which rises and falls with the player's rounds of that method.
//!
//! A player starts on easy rounds. Two of them found in a row lead to medium ones, and two of those missed in a row
//! lead back to easy ones.

use strum::IntoEnumIterator;

use super::outcome::Outcome;
use crate::compte::{Method, Mode, RoundLevel};

/// One round may be luck, or a slip.
const IN_A_ROW: usize = 2;

/// The outcomes come the oldest first.
pub(super) fn drill_level<'a>(method: Method, outcomes: impl Iterator<Item = &'a Outcome>) -> RoundLevel {
    let (mut level, mut found, mut missed) = (RoundLevel::Easy, 0, 0);
    for outcome in outcomes {
        let Outcome::Compte(round) = outcome else { continue };
        // A sprint's rounds are skipped on purpose, and the solution of one that comes back has been seen.
        if round.method != Some(method) || matches!(round.mode, Mode::Sprint | Mode::Review) {
            continue;
        }

        // Finding an easier round says nothing of this level, nor does missing a harder one. A hint gives the method
        // away, where the solver only says what can be reached.
        match outcome.is_perfect() {
            true if round.level >= level && !round.hinted => (found, missed) = (found + 1, 0),
            false if round.level <= level => (found, missed) = (0, missed + 1),
            _ => continue,
        }

        let next = match (found, missed) {
            (IN_A_ROW, _) => RoundLevel::iter().find(|&other| other > level),
            (_, IN_A_ROW) => RoundLevel::iter().rfind(|&other| other < level),
            _ => continue,
        };
        (level, found, missed) = (next.unwrap_or(level), 0, 0);
    }
    level
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compte::RoundLevel::{Easy, Expert, Hard, Medium};
    use crate::state::{RoundOutcome, tests as made_up};

    /// A level's initial (`x` for expert), then `+` for found, `-` for missed or `?` for found with a hint.
    fn round(text: &str) -> Outcome {
        let level = [Easy, Medium, Hard, Expert]["emhx".find(&text[..1]).unwrap()];
        let Outcome::Compte(round) = made_up::round(20, text.ends_with('-').into()) else { unreachable!() };
        let (method, hinted) = (Some(Method::Factor), text.ends_with('?'));
        Outcome::Compte(RoundOutcome { level, method, hinted, ..round })
    }

    #[test]
    fn two_rounds_in_a_row_move_the_level_of_their_method_alone() {
        for (rounds, expected) in [
            ("", Easy),
            ("e+ e- e+", Easy),
            ("e+ e? e?", Easy),
            ("e- e- e- e+ e+", Medium),
            ("e+ e+ e+ e+", Medium),
            ("e+ e+ x- x- m-", Medium),
            ("e+ e+ m- m-", Easy),
            ("e+ e+ m+ h+", Hard),
            ("x+ x+ x+ x+ x+ x+ x+ x+", Expert),
        ] {
            let outcomes: Vec<Outcome> = rounds.split_whitespace().map(round).collect();
            assert_eq!(drill_level(Method::Factor, outcomes.iter()), expected, "{rounds}");
            assert_eq!(drill_level(Method::Near, outcomes.iter()), Easy);
        }
    }
}
