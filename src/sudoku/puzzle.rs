//! A puzzle ready to play, and its level.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Grid, Rating, Technique, generator};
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
    Medium,
    Hard,
    Expert,
    Extreme,
}

/// How hard a puzzle is: as hard as its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub rating: Rating,
    pub level: Level,
    /// A grid that is already full takes no step.
    pub hardest: Option<Technique>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub givens: Grid,
    /// What its file said of it.
    pub title: Option<String>,
    /// Only a puzzle with exactly one solution has one.
    pub grade: Option<Grade>,
}

impl Puzzle {
    pub fn new(givens: Grid, title: Option<String>) -> Self {
        Self { givens, title, grade: None }
    }

    pub fn level(&self) -> Option<Level> {
        self.grade.map(|grade| grade.level)
    }
}

pub fn generate(level: Level, dice: &mut Dice) -> Puzzle {
    Puzzle::new(
        generator::dig(&generator::full_grid(dice), if level == Level::Warmup { 75 } else { 36 }, dice),
        None,
    )
}
