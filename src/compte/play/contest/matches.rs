//! A match: its players, its rules and its points.

use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::ScoredRound;
use crate::compte::play::opponent::Strength;
use crate::compte::play::player::Player;
use crate::compte::rules::{RoundRules, Scale};

/// The longest match, which is a file of rounds. They are all kept in each save.
pub const MOST_ROUNDS: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Scoring {
    /// As on television: only the closest count scores, and all of them on a tie.
    #[default]
    Closest,
    /// As in clubs: each count scores by its distance, whatever the others are.
    Duplicate,
}

/// Under British rules, the choice of how many of the current round's tiles are large.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LargeChoice {
    #[default]
    NotOffered,
    Awaited,
    Made,
}

/// A match keeps the rules that it began with, whatever the settings become.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// People come before the computer.
    pub players: Vec<Player>,
    pub length: usize,
    pub rules: RoundRules,
    #[serde(default)]
    pub scoring: Scoring,
    pub scale: Scale,
    /// The time for each round, or 0 for no clock.
    #[serde(rename = "clock_ms", with = "crate::millis")]
    pub clock: Duration,
    pub played: Vec<ScoredRound>,
    #[serde(default)]
    pub large_choice: LargeChoice,
}

impl Match {
    pub fn points(&self, round: &ScoredRound, player: usize) -> u32 {
        let Some(distance) = round.distance(player) else { return 0 };
        let closest = (0..self.players.len()).filter_map(|other| round.distance(other)).min();
        let scores = self.scoring == Scoring::Duplicate || Some(distance) == closest;
        if scores { self.scale.points(distance) } else { 0 }
    }

    pub fn total(&self, player: usize) -> u32 {
        self.played.iter().map(|round| self.points(round, player)).fold(0, u32::saturating_add)
    }

    /// The players who have the highest total.
    pub fn leaders(&self) -> Vec<usize> {
        (0..self.players.len()).max_set_by_key(|&player| self.total(player))
    }

    /// The player whose turn it is to choose the large tiles.
    pub fn chooser(&self) -> usize {
        self.played.len() % self.players.len()
    }

    /// The computer's strength, in a match of one person against it.
    pub fn lone_opponent(&self) -> Option<Strength> {
        if let [Player::You, Player::Computer(strength)] = self.players[..] { Some(strength) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compte::rules::{Draw, Expr};

    #[test]
    fn the_closest_counts_score_or_under_duplicate_scoring_all_do() {
        for (counts, closest, duplicate) in [
            ([Some(500), Some(501), None], [10, 0, 0], [10, 7, 0]),
            ([Some(495), Some(505), Some(510)], [7, 7, 0], [7, 7, 5]),
            ([None, Some(480), Some(506)], [0, 0, 5], [0, 0, 5]),
            ([Some(489), None, None], [0, 0, 0], [0, 0, 0]),
        ] {
            let round = ScoredRound {
                draw: "500 5 100".parse::<Draw>().unwrap(),
                best: Expr::Tile(100),
                counts: counts.into(),
            };
            for (scoring, points) in [(Scoring::Closest, closest), (Scoring::Duplicate, duplicate)] {
                let game = Match {
                    players: Player::named("Ana,Ben,Cy").unwrap(),
                    length: 1,
                    rules: RoundRules::Uk,
                    scoring,
                    scale: Scale(vec![(0, 10), (5, 7), (10, 5)]),
                    clock: Duration::ZERO,
                    played: vec![round.clone()],
                    large_choice: LargeChoice::NotOffered,
                };
                assert_eq!([0, 1, 2].map(|player| game.total(player)), points);
            }
        }
    }
}
