//! Several rounds played as one: a match between players, or a sprint against the clock.

mod matches;
mod sprint;

use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::player::{PEOPLE, Player};
use super::round::Round;
use crate::compte::rules::{Draw, Expr, Value};

pub use self::matches::{LargeChoice, MOST_ROUNDS, Match, Scoring};
pub use self::sprint::{SPRINT, Sprint};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    Match(Match),
    Sprint(Sprint),
}

impl Contest {
    /// The mode that its rounds have.
    pub fn mode(&self) -> Mode {
        match self {
            Self::Match(_) => Mode::Match,
            Self::Sprint(_) => Mode::Sprint,
        }
    }

    pub fn players(&self) -> &[Player] {
        match self {
            Self::Match(game) => &game.players,
            Self::Sprint(_) => &[Player::You],
        }
    }

    pub fn played(&self) -> &[ScoredRound] {
        match self {
            Self::Match(Match { played, .. }) | Self::Sprint(Sprint { played, .. }) => played,
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Match(game) => game.played.len() >= game.length,
            Self::Sprint(sprint) => sprint.left.is_zero(),
        }
    }

    /// Adds a round that has just ended to the score sheet.
    pub fn add(&mut self, round: &Round) {
        let played =
            ScoredRound { draw: round.draw.clone(), best: round.best().clone(), counts: round.counts() };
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
                let starts_with_a_person = matches!(game.players[..], [Player::You | Player::Named(_), ..]);
                starts_with_a_person
                    && game.players.len() <= PEOPLE.end() + 1
                    && (game.played.len().max(1)..=MOST_ROUNDS).contains(&game.length)
                    && game.clock <= Round::LONGEST_CLOCK
            }
            Self::Sprint(sprint) => sprint.left <= SPRINT,
        }
    }
}

/// A finished round, on the score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredRound {
    pub draw: Draw,
    pub best: Expr,
    /// For each player, the count that stood, if any did.
    pub counts: Vec<Option<u32>>,
}

impl ScoredRound {
    pub fn count(&self, player: usize) -> Option<u32> {
        *self.counts.get(player)?
    }

    pub fn distance(&self, player: usize) -> Option<Value> {
        Some(self.draw.distance(self.count(player)?.into()))
    }
}
