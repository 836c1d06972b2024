//! A puzzle ready to play, and its level.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::coach::{Ceiling, hardest_step};
use super::{Alphabet, Grid, Rating, Solutions, Technique, solve};

/// Raise this whenever a change to the coach or the levels could grade some puzzle differently. Stored puzzles are
/// then graded again.
pub const GRADING_VERSION: u32 = 2;

/// An easy grid with this many givens is a warm-up.
pub const NEARLY_FULL: usize = 72;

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
    strum::VariantNames,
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

impl Level {
    /// The highest rating in its band.
    pub fn ceiling(self) -> Ceiling {
        match self {
            Self::Warmup | Self::Easy => Ceiling::At(Rating(12)),
            Self::Medium => Ceiling::At(Rating(23)),
            Self::Hard => Ceiling::At(Rating(38)),
            Self::Expert => Ceiling::At(Rating(60)),
            Self::Extreme => Ceiling::Unlimited,
        }
    }

    /// The band that a rating falls in.
    pub fn of(rating: Rating) -> Self {
        Self::iter().skip(1).find(|level| level.ceiling().allows(rating)).unwrap_or(Self::Extreme)
    }
}

/// How hard a puzzle is: as hard as its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub rating: Rating,
    pub level: Level,
    /// A grid that is already full takes no step.
    pub hardest: Option<Technique>,
}

impl Grade {
    /// For givens with exactly one solution. Any step above the ceiling counts as a guess, which saves the
    /// search for it.
    pub(super) fn up_to(ceiling: Ceiling, givens: &Grid) -> Self {
        let (rating, hardest) = hardest_step(givens, ceiling).unzip();
        let rating = rating.unwrap_or_default();
        let level = match Level::of(rating) {
            Level::Easy if givens.filled() >= NEARLY_FULL => Level::Warmup,
            level => level,
        };
        Self { rating, level, hardest }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub givens: Grid,
    /// What its file said of it.
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Alphabet::is_usual")]
    pub alphabet: Alphabet,
    /// Only a puzzle with exactly one solution has one.
    pub grade: Option<Grade>,
    /// The [`GRADING_VERSION`] that gave the grade.
    pub graded_by: u32,
}

impl Puzzle {
    /// Rates the puzzle, which for the very hardest takes about a tenth of a second.
    pub fn new(givens: Grid, title: Option<String>) -> Self {
        let is_unique = matches!(solve(&givens), Solutions::One(_));
        let grade = is_unique.then(|| Grade::up_to(Ceiling::Unlimited, &givens));
        Self { givens, title, alphabet: Alphabet::Usual, graded_by: GRADING_VERSION, grade }
    }

    pub fn has_stale_grade(&self) -> bool {
        self.graded_by != GRADING_VERSION
    }

    /// The same puzzle as the present coach grades it. It takes as long as [`Puzzle::new`].
    pub fn regraded(&self) -> Self {
        Self { alphabet: self.alphabet, ..Self::new(self.givens.clone(), self.title.clone()) }
    }

    /// Takes the grade of another copy of this puzzle, and keeps its own title.
    pub fn adopt_grade(&mut self, regraded: &Self) {
        (self.grade, self.graded_by) = (regraded.grade, regraded.graded_by);
    }

    pub fn level(&self) -> Option<Level> {
        self.grade.map(|grade| grade.level)
    }
}
