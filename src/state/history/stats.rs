//! The history summed up. These names are the fields of `chiffres stats --json`.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;
use serde::Serialize;

use super::outcome::{Aid, Outcome};
use super::rating::RatingTrend;
use super::records::History;
use super::review::Review;
use super::streaks::Streaks;
use super::sudoku::SudokuOutcome;
use super::totals::Totals;
use crate::compte::{self, Method};
use crate::state::tab::Tab;
use crate::sudoku::{self, Kind, Technique};

/// How many of the latest results a chart can show.
const TREND: usize = 200;
/// A share in a chart is taken over this many results.
pub const WINDOW: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub played: usize,
    pub perfect: usize,
    /// Both times leave out rounds that missed the best answer. The best time also leaves out paused results.
    pub best_ms: Option<u64>,
    pub median_ms: Option<u64>,
}

/// Assisted, hinted and paused results are counted apart from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Split {
    pub unaided: Tally,
    pub aided: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub is_aided: bool,
    pub seconds: Option<f64>,
    /// The share of perfect results among the last [`WINDOW`] that were, like this one, aided or unaided.
    pub share: f64,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Summary {
    #[serde(flatten)]
    pub all: Split,
    pub assisted: usize,
    pub hinted: usize,
    pub paused: usize,
    #[serde(skip)]
    pub trend: Vec<Point>,
}

#[derive(Debug, Serialize)]
pub struct SudokuStats {
    pub solved: usize,
    pub hints: usize,
    pub mistakes: u64,
    /// Its tallies, like `by_level`, are of classic 9×9 games alone: a time on a 4×4 is no record there.
    #[serde(flatten)]
    pub summary: Summary,
    pub by_level: BTreeMap<sudoku::Level, Split>,
    /// Every kind played, the classic 9×9 included.
    pub by_kind: Vec<KindStats>,
    /// The kind last played, which is the one that the summary's trend follows.
    #[serde(skip)]
    pub charted: Kind,
    /// The most hinted first.
    pub hinted_techniques: Vec<Hints>,
}

#[derive(Debug, Serialize)]
pub struct KindStats {
    #[serde(flatten)]
    pub kind: Kind,
    pub solved: usize,
    #[serde(flatten)]
    pub all: Split,
    pub by_level: BTreeMap<sudoku::Level, Split>,
}

#[derive(Debug, Serialize)]
pub struct Hints {
    pub technique: Technique,
    pub hints: usize,
}

#[derive(Debug, Serialize)]
pub struct CompteStats {
    pub rounds: usize,
    #[serde(flatten)]
    pub totals: Totals,
    #[serde(flatten)]
    pub summary: Summary,
    pub by_level: BTreeMap<compte::Level, Split>,
    pub by_large_tiles: BTreeMap<usize, Split>,
    pub by_method: BTreeMap<Method, Split>,
    pub rating: Option<RatingTrend>,
    pub reviews_due: usize,
    #[serde(skip)]
    pub next_review: Option<Review>,
}

#[derive(Debug, Serialize)]
pub struct KaprekarStats {
    pub quizzes: usize,
    #[serde(flatten)]
    pub summary: Summary,
    pub by_digits: BTreeMap<usize, Split>,
}

#[derive(Debug, Serialize)]
pub struct Stats {
    pub sudoku: SudokuStats,
    pub compte: CompteStats,
    pub kaprekar: KaprekarStats,
    pub daily: Streaks,
    pub daily_sudoku: Streaks,
}

fn milliseconds(outcome: &&Outcome) -> Option<u64> {
    outcome.solving_time().map(|time| time.as_millis() as u64)
}

impl Tally {
    fn of(outcomes: &[&Outcome]) -> Self {
        let times = outcomes.iter().filter_map(milliseconds).sorted().collect_vec();
        Self {
            played: outcomes.len(),
            perfect: outcomes.iter().filter(|outcome| outcome.is_perfect()).count(),
            best_ms: outcomes
                .iter()
                .filter(|outcome| !outcome.had(Aid::Paused))
                .filter_map(milliseconds)
                .min(),
            median_ms: times.get(times.len() / 2).map(|upper| upper.midpoint(times[(times.len() - 1) / 2])),
        }
    }
}

impl Split {
    fn of(outcomes: &[&Outcome]) -> Self {
        let (aided, unaided): (Vec<_>, Vec<_>) = outcomes.iter().partition(|outcome| outcome.is_aided());
        Self { unaided: Tally::of(&unaided), aided: Tally::of(&aided) }
    }
}

fn grouped<K: Ord, T>(results: &[(&Outcome, &T)], key: impl Fn(&T) -> Option<K>) -> BTreeMap<K, Split> {
    let mut groups = BTreeMap::<K, Vec<&Outcome>>::new();
    for (key, outcome) in results.iter().filter_map(|&(outcome, details)| Some((key(details)?, outcome))) {
        groups.entry(key).or_default().push(outcome);
    }
    groups.into_iter().map(|(key, outcomes)| (key, Split::of(&outcomes))).collect()
}

impl Summary {
    fn of<T>(results: &[(&Outcome, T)]) -> Self {
        let outcomes = results.iter().map(|&(outcome, _)| outcome).collect_vec();
        let with = |aid| outcomes.iter().filter(|outcome| outcome.had(aid)).count();
        let point = |index: usize| {
            let is_aided = outcomes[index].is_aided();
            let alike =
                outcomes[..=index].iter().rev().take(TREND).filter(|outcome| outcome.is_aided() == is_aided);
            let Tally { played, perfect, .. } = Tally::of(&alike.take(WINDOW).copied().collect_vec());
            Point {
                is_aided,
                seconds: outcomes[index].solving_time().map(|time| time.as_secs_f64()),
                share: perfect as f64 / played as f64,
            }
        };
        Self {
            all: Split::of(&outcomes),
            assisted: with(Aid::Assisted),
            hinted: with(Aid::Hinted),
            paused: with(Aid::Paused),
            trend: (outcomes.len().saturating_sub(TREND)..outcomes.len()).map(point).collect(),
        }
    }
}

impl SudokuStats {
    fn of(games: &[(&Outcome, &SudokuOutcome)]) -> Self {
        let kind_of = |game: &SudokuOutcome| game.givens.shape().kind();
        let of_kind =
            |kind: Kind| games.iter().copied().filter(|(_, game)| kind_of(game) == kind).collect_vec();
        let kind_stats = |kind: Kind| {
            let games = of_kind(kind);
            let by_level = grouped(&games, |game| game.level);
            KindStats { kind, solved: games.len(), all: Summary::of(&games).all, by_level }
        };
        let KindStats { all, by_level, .. } = kind_stats(Kind::CLASSIC);
        let charted = games.last().map_or(Kind::CLASSIC, |(_, game)| kind_of(game));
        let hints = games.iter().flat_map(|(_, game)| &game.hints).copied().sorted().dedup_with_count();
        let hints = hints.map(|(hints, technique)| Hints { technique, hints });
        Self {
            solved: games.len(),
            hints: games.iter().map(|(_, game)| game.hints.len()).sum(),
            mistakes: games.iter().map(|(_, game)| u64::from(game.mistakes)).sum(),
            summary: Summary { all, trend: Summary::of(&of_kind(charted)).trend, ..Summary::of(games) },
            by_level,
            by_kind: games.iter().map(|(_, game)| kind_of(game)).sorted().dedup().map(kind_stats).collect(),
            charted,
            hinted_techniques: hints.sorted_by_key(|found| std::cmp::Reverse(found.hints)).collect(),
        }
    }
}

impl Stats {
    pub fn of(history: &History, today: Date) -> Self {
        let (mut games, mut rounds, mut quizzes) = (Vec::new(), Vec::new(), Vec::new());
        for outcome in history.records().map(|record| &record.outcome) {
            match outcome {
                Outcome::Sudoku(game) => games.push((outcome, game)),
                Outcome::Compte(round) => rounds.push((outcome, round)),
                Outcome::Kaprekar(quiz) => quizzes.push((outcome, quiz)),
            }
        }
        let reviews = history.reviews();
        Self {
            sudoku: SudokuStats::of(&games),
            compte: CompteStats {
                rounds: rounds.len(),
                totals: history.totals(),
                summary: Summary::of(&rounds),
                by_level: grouped(&rounds, |round| Some(round.level)),
                by_large_tiles: grouped(&rounds, |round| Some(round.large_tiles)),
                by_method: grouped(&rounds, |round| round.method),
                rating: RatingTrend::of(rounds.iter().map(|&(outcome, _)| outcome)),
                reviews_due: reviews.iter().filter(|review| review.due <= today).count(),
                next_review: reviews.into_iter().next(),
            },
            kaprekar: KaprekarStats {
                quizzes: quizzes.len(),
                summary: Summary::of(&quizzes),
                by_digits: grouped(&quizzes, |quiz| Some(quiz.start.len())),
            },
            daily: history.streaks(today),
            daily_sudoku: history.sudoku_streaks(today),
        }
    }

    pub fn summary(&self, tab: Tab) -> &Summary {
        match tab {
            Tab::Sudoku => &self.sudoku.summary,
            Tab::Compte => &self.compte.summary,
            Tab::Kaprekar => &self.kaprekar.summary,
        }
    }
}
