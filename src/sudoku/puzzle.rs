//! A puzzle ready to play, and its level.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Grid, generator};
use crate::Dice;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Warmup,
    Easy,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub givens: Grid,
    /// What its file said of it.
    pub title: Option<String>,
}

impl Puzzle {
    pub fn new(givens: Grid, title: Option<String>) -> Self {
        Self { givens, title }
    }
}

pub fn generate(level: Level, dice: &mut Dice) -> Grid {
    generator::dig(&generator::full_grid(dice), if level == Level::Warmup { 75 } else { 36 }, dice)
}
