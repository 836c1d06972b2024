//! A finished round, on the score sheet.

use serde::{Deserialize, Serialize};

use crate::compte::rules::{Draw, Expr, Value};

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
