//! Several rounds played as one: a match against the computer, or a sprint against the clock.

use std::cmp::Ordering;
use std::num::NonZeroU8;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::opponent::Strength;
use super::round::Round;
use crate::compte::rules::{Draw, Expr, Rules, Scale, Value, narrow};

/// The time for all the rounds of a sprint together.
pub const SPRINT: Duration = Duration::from_secs(180);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    Match(Match),
    Sprint(Sprint),
}

/// A finished round, on the score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub draw: Draw,
    pub best: Expr,
    pub answer: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<u32>,
}

/// Rounds against the computer. A match keeps the rules that it began with, whatever the settings become.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub strength: Strength,
    pub length: NonZeroU8,
    pub rules: Rules,
    pub scale: Scale,
    /// The time for each round, or 0 for no clock.
    #[serde(rename = "clock_ms", with = "crate::millis")]
    pub clock: Duration,
    pub played: Vec<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprint {
    /// The time that was left when the current round began.
    #[serde(rename = "left_ms", with = "crate::millis")]
    pub left: Duration,
    pub played: Vec<Played>,
    pub was_paused: bool,
}

impl Played {
    pub fn distance(&self) -> Value {
        self.draw.distance(self.answer.into())
    }
}

impl Match {
    /// The player's points, then the opponent's. Only the closer answer scores, and both on a tie.
    pub fn points(&self, round: &Played) -> [u32; 2] {
        let yours = round.distance();
        let theirs = round.opponent.map_or(Value::MAX, |answer| round.draw.distance(answer.into()));
        [yours, theirs]
            .map(|distance| if distance == yours.min(theirs) { self.scale.points(distance) } else { 0 })
    }

    pub fn totals(&self) -> [u32; 2] {
        [0, 1]
            .map(|side| self.played.iter().map(|round| self.points(round)[side]).fold(0, u32::saturating_add))
    }

    /// The player's total against the opponent's.
    pub fn lead(&self) -> Ordering {
        let [yours, theirs] = self.totals();
        yours.cmp(&theirs)
    }
}

impl Default for Sprint {
    fn default() -> Self {
        Self { left: SPRINT, played: Vec::new(), was_paused: false }
    }
}

impl Sprint {
    pub fn exact_answers(&self) -> usize {
        self.played.iter().filter(|round| round.distance() == 0).count()
    }
}

impl Contest {
    /// The mode that its rounds have.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Match(_) => Mode::Match,
            Self::Sprint(_) => Mode::Sprint,
        }
    }

    pub fn played(&self) -> &[Played] {
        match self {
            Self::Match(Match { played, .. }) | Self::Sprint(Sprint { played, .. }) => played,
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Match(game) => game.played.len() >= game.length.get().into(),
            Self::Sprint(sprint) => sprint.left.is_zero(),
        }
    }

    /// The time allowed for its next round, if there is a limit.
    pub fn clock(&self) -> Option<Duration> {
        let (Self::Match(Match { clock, .. }) | Self::Sprint(Sprint { left: clock, .. })) = self;
        (!clock.is_zero()).then_some(*clock)
    }

    /// Adds a round that has just ended to the score sheet.
    pub fn add(&mut self, round: &Round) {
        let played = Played {
            draw: round.draw.clone(),
            best: round.best().clone(),
            answer: narrow(round.closest()),
            opponent: round.opponent.as_ref().map(|answer| narrow(answer.value())),
        };
        match self {
            Self::Match(game) => game.played.push(played),
            Self::Sprint(sprint) => {
                sprint.played.push(played);
                sprint.left = sprint.left.saturating_sub(round.elapsed());
                sprint.was_paused |= round.was_paused;
            }
        }
    }

    /// Whether it is within the limits that play keeps to. A damaged save may not be.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Match(game) => {
                game.played.len() <= game.length.get().into() && game.clock <= Round::LONGEST_CLOCK
            }
            Self::Sprint(sprint) => sprint.left <= SPRINT,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_closer_answer_scores_and_both_on_a_tie() {
        let game = Match {
            strength: Strength::Club,
            length: NonZeroU8::MIN,
            rules: Rules::Uk,
            scale: Scale(vec![(0, 10), (5, 7), (10, 5)]),
            clock: Duration::ZERO,
            played: Vec::new(),
        };
        for (answer, theirs, points) in [
            (500, 501, [10, 0]),
            (500, 500, [10, 10]),
            (495, 505, [7, 7]),
            (480, 506, [0, 5]),
            (489, 520, [0, 0]),
        ] {
            let (draw, best) = (Draw::parse("500 5 100").unwrap(), Expr::Tile(100));
            assert_eq!(game.points(&Played { draw, best, answer, opponent: Some(theirs) }), points);
        }
    }
}
