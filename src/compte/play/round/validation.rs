//! Checks a round as it is read from a save, so that a damaged file cannot put an impossible round in play.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::data::Round;
use crate::compte::play::answer::Answer;
use crate::compte::rules::{Expr, Hand, LONGEST_SUM};

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Round {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let round = Self::deserialize(deserializer)?;
        match round.fault() {
            Some(fault) => Err(D::Error::custom(fault)),
            None => Ok(round),
        }
    }
}

impl Round {
    fn fault(&self) -> Option<&'static str> {
        let tiles = self.draw.tiles();
        let is_legal = |answer: &Expr| Hand::new(tiles).read(&String::from(answer.clone())).is_ok();
        let are_playable = |steps| Hand::after(tiles, steps).is_ok();
        let checks = [
            (are_playable(&self.steps) && are_playable(&self.closest_steps), "steps that break the rules"),
            (
                is_legal(&self.best) && self.answers.iter().filter_map(Answer::way).all(is_legal),
                "an answer from other tiles",
            ),
            (self.stage.player() < self.answers.len(), "the turn of a player who is not there"),
            ((1..=tiles.len()).contains(&self.searched), "a search of tiles that are not there"),
            (self.clock <= Self::LONGEST_CLOCK, "a clock of more than an hour"),
            (self.clock().is_none_or(|clock| self.elapsed <= clock), "more time than the clock has"),
            (self.line.chars().count() <= LONGEST_SUM, "a typed line that is too long"),
        ];
        checks.into_iter().find(|&(holds, _)| !holds).map(|(_, fault)| fault)
    }
}
