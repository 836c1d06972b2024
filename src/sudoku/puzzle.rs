//! A puzzle ready to play, and its level.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::coach::{Ceiling, hardest_step, hinted_techniques, minutes};
use super::{Alphabet, Effort, Grid, Rating, Solutions, Technique, solve, try_solve};
use crate::job::{Progress, to_the_end};

/// Raise this whenever a change to the coach or the levels could grade some puzzle differently. Stored puzzles are
/// then graded again.
pub const GRADING_VERSION: u32 = 3;
/// The version of no coach, so a puzzle that has it is always stale.
const NEVER_GRADED: u32 = 0;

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
    strum::VariantNames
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
        // A warm-up is told from an easy puzzle by its number of blanks, and not by its rating.
        let mut levels = Self::iter().filter(|&level| level != Self::Warmup);
        levels.find(|level| level.ceiling().allows(rating)).unwrap_or(Self::Extreme)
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
        to_the_end(|progress| Self::try_up_to(ceiling, givens, progress))
    }

    /// `None` once cancelled.
    pub(super) fn try_up_to(ceiling: Ceiling, givens: &Grid, progress: &Progress) -> Option<Self> {
        let (rating, hardest) = hardest_step(givens, ceiling, progress)?;
        let level = match Level::of(rating) {
            // A warm-up has no more blanks than one row has cells.
            Level::Easy if givens.blanks().count() <= givens.shape().side() => Level::Warmup,
            level => level,
        };
        Some(Self { rating, level, hardest })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub givens: Grid,
    /// What its file said of it.
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setter: Option<String>,
    /// Its rules in the setter's own words, perhaps on several lines. They are only shown: its clues are what counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ruleset: Option<String>,
    #[serde(default, skip_serializing_if = "Alphabet::is_usual")]
    pub alphabet: Alphabet,
    /// Only a puzzle with exactly one solution has one.
    pub grade: Option<Grade>,
    /// The [`GRADING_VERSION`] that gave the grade.
    pub graded_by: u32,
    /// What the solver found, if that took it more than a glance, so that opening the game never waits for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow_solutions: Option<Solutions<String>>,
}

impl Puzzle {
    /// Rates the puzzle, which for the very hardest takes up to a second, or several for a killer.
    pub fn new(givens: Grid, title: Option<String>) -> Self {
        to_the_end(|progress| Self::try_new(givens, title, progress))
    }

    /// Answers at once, and can be played at once. A worker finds its grade with [`Puzzle::studied`].
    pub fn ungraded(givens: Grid) -> Self {
        Self {
            givens,
            title: None,
            setter: None,
            ruleset: None,
            alphabet: Alphabet::Usual,
            grade: None,
            graded_by: NEVER_GRADED,
            slow_solutions: None,
        }
    }

    /// `None` once cancelled. A sparse 16×16 or a loose killer can take much longer than a classic puzzle.
    pub fn try_new(givens: Grid, title: Option<String>, progress: &Progress) -> Option<Self> {
        let (solutions, was_slow) = match try_solve(&givens, Effort::A_GLANCE) {
            Some(solutions) => (solutions, false),
            None => (try_solve(&givens, Effort::UntilCancelled(progress))?, true),
        };
        let slow_solutions = was_slow.then(|| solutions.clone().map(|solution| solution.to_string()));
        Self { title, slow_solutions, ..Self::ungraded(givens) }.graded(&solutions, progress)
    }

    /// The puzzle with the next thing that it lacks: the solutions that a new puzzle is played without, and otherwise
    /// its grade. They come apart so that a game can tell mistakes long before a slow grade. `None` once cancelled.
    pub fn studied(&self, progress: &Progress) -> Option<Self> {
        let search = || try_solve(&self.givens, Effort::UntilCancelled(progress));
        match self.known_solutions() {
            Some(solutions) => self.clone().graded(&solutions, progress),
            None if self.awaits_first_grade() && self.slow_solutions.is_none() => {
                Some(Self { slow_solutions: Some(search()?.map(|grid| grid.to_string())), ..self.clone() })
            }
            None => self.clone().graded(&search()?, progress),
        }
    }

    fn graded(self, solutions: &Solutions, progress: &Progress) -> Option<Self> {
        let grade = match solutions {
            Solutions::One(_) => Some(Grade::try_up_to(Ceiling::Unlimited, &self.givens, progress)?),
            Solutions::None | Solutions::Several => None,
        };
        Some(Self { grade, graded_by: GRADING_VERSION, ..self })
    }

    /// Those that are stored, or that take no search. Even a few guesses on a large killer would hold up a key.
    fn known_solutions(&self) -> Option<Solutions> {
        match &self.slow_solutions {
            Some(Solutions::None) => Some(Solutions::None),
            Some(Solutions::Several) => Some(Solutions::Several),
            Some(Solutions::One(text)) => {
                Grid::parse(self.givens.shape(), text).filter(Grid::is_solved).map(Solutions::One)
            }
            None => try_solve(&self.givens, Effort::Guesses(0)),
        }
    }

    /// This answers at once. Until a worker has found them, a new puzzle is played as if it had several solutions.
    /// That assumes nothing: a digit is a mistake only if that is proved, and no hint relies on uniqueness.
    pub fn solutions(&self) -> Solutions {
        match self.known_solutions() {
            Some(solutions) => solutions,
            None if self.awaits_first_grade() => Solutions::Several,
            // A graded puzzle that stores no solutions is quick to solve.
            None => solve(&self.givens),
        }
    }

    pub fn awaits_first_grade(&self) -> bool {
        self.graded_by == NEVER_GRADED
    }

    /// Whether it has no grade yet, or that of another release's coach.
    pub fn has_stale_grade(&self) -> bool {
        self.graded_by != GRADING_VERSION
    }

    /// Takes the grade and the solutions of another copy of this puzzle, and keeps its own title.
    pub fn adopt_grade(&mut self, graded: &Self) {
        (self.grade, self.graded_by) = (graded.grade, graded.graded_by);
        self.slow_solutions.clone_from(&graded.slow_solutions);
    }

    /// Whether this is the hardest step of its rating, and hints use it too. A technique that ratings leave out
    /// has to be its hardest hint.
    pub fn needs(&self, technique: Technique, progress: &Progress) -> bool {
        let Some(grade) = self.grade else { return false };
        let hints = || hinted_techniques(&self.givens, progress).unwrap_or_default();
        if technique.is_rated() {
            // Hints nearly always find a way round a forcing chain, and are slow to.
            let goes_unchecked = technique >= Technique::CellForcingChain;
            grade.hardest == Some(technique) && (goes_unchecked || hints().contains(&technique))
        } else {
            technique.levels().contains(&grade.level) && hints().last() == Some(&technique)
        }
    }

    /// The estimated time of a usual player, where the model applies. It is quick to work out, so it is not stored.
    pub fn minutes(&self) -> Option<f64> {
        let grade = self.grade.filter(|_| self.givens.shape().is_classic())?;
        let Solutions::One(solution) = self.solutions() else { return None };
        minutes(&self.givens, &solution, grade.rating)
    }

    pub fn level(&self) -> Option<Level> {
        self.grade.map(|grade| grade.level)
    }
}
