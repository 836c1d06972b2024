//! The history summed up. These names are the fields of `chiffres stats --json`.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::civil::Date;
use serde::Serialize;

use super::outcome::{Aid, Outcome};
use super::rating::RatingTrend;
use super::records::History;
use super::review::MissedRound;
use super::streaks::Streaks;
use super::sudoku::SudokuOutcome;
use super::totals::Totals;
use crate::compte::{self, Method};
use crate::sorting::{sorted, sorted_by, sorted_set};
use crate::state::tab::Tab;
use crate::sudoku::{self, Kind, Technique};

/// How many of the latest results a chart can show.
const LONGEST_TREND: usize = 200;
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
    pub by_level: BTreeMap<compte::RoundLevel, Split>,
    pub by_large_tiles: BTreeMap<usize, Split>,
    pub by_method: BTreeMap<Method, Split>,
    pub rating: Option<RatingTrend>,
    pub reviews_due: usize,
    #[serde(skip)]
    pub next_review: Option<MissedRound>,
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

fn milliseconds(outcome: &Outcome) -> Option<u64> {
    outcome.solving_time().map(|time| time.as_millis() as u64)
}

/// With an even number of values, it lies halfway between the two in the middle.
fn median(values: impl Iterator<Item = u64>) -> Option<u64> {
    let rising = values.sorted_unstable().collect_vec();
    let last = rising.len().checked_sub(1)?;
    Some(rising[last / 2].midpoint(rising[last.div_ceil(2)]))
}

impl Tally {
    fn of(outcomes: &[&Outcome]) -> Self {
        let never_paused = outcomes.iter().copied().filter(|outcome| !outcome.had(Aid::Paused));
        Self {
            played: outcomes.len(),
            perfect: outcomes.iter().filter(|outcome| outcome.is_perfect()).count(),
            best_ms: never_paused.filter_map(milliseconds).min(),
            median_ms: median(outcomes.iter().copied().filter_map(milliseconds)),
        }
    }
}

impl Point {
    /// The point for `outcomes[index]`, whose share looks back at the outcomes before it.
    fn at(index: usize, outcomes: &[&Outcome]) -> Self {
        let outcome = outcomes[index];
        let is_aided = outcome.is_aided();
        let latest = outcomes[..=index].iter().rev().take(LONGEST_TREND);
        let alike = latest.filter(|other| other.is_aided() == is_aided).take(WINDOW).collect_vec();
        let perfect = alike.iter().filter(|other| other.is_perfect()).count();
        Self {
            is_aided,
            seconds: outcome.solving_time().map(|time| time.as_secs_f64()),
            share: perfect as f64 / alike.len() as f64,
        }
    }
}

impl Split {
    fn of(outcomes: &[&Outcome]) -> Self {
        let (aided, unaided): (Vec<_>, Vec<_>) = outcomes.iter().partition(|outcome| outcome.is_aided());
        Self { unaided: Tally::of(&unaided), aided: Tally::of(&aided) }
    }
}

/// Tallies the results for each key. A result with no key is left out.
fn grouped<K: Copy + Ord, T>(results: &[(&Outcome, &T)], key_of: fn(&T) -> Option<K>) -> BTreeMap<K, Split> {
    let mut splits = BTreeMap::new();
    for key in results.iter().filter_map(|(_, details)| key_of(details)) {
        let group = results.iter().filter(|(_, details)| key_of(details) == Some(key));
        splits.entry(key).or_insert_with(|| Split::of(&group.map(|&(outcome, _)| outcome).collect_vec()));
    }
    splits
}

fn outcomes_of<'a, T>(results: &[(&'a Outcome, T)]) -> Vec<&'a Outcome> {
    results.iter().map(|&(outcome, _)| outcome).collect()
}

fn trend(outcomes: &[&Outcome]) -> Vec<Point> {
    let first = outcomes.len().saturating_sub(LONGEST_TREND);
    (first..outcomes.len()).map(|index| Point::at(index, outcomes)).collect()
}

impl Summary {
    fn of<T>(results: &[(&Outcome, T)]) -> Self {
        let outcomes = outcomes_of(results);
        let count_with = |aid| outcomes.iter().filter(|outcome| outcome.had(aid)).count();
        Self {
            all: Split::of(&outcomes),
            assisted: count_with(Aid::Assisted),
            hinted: count_with(Aid::Hinted),
            paused: count_with(Aid::Paused),
            trend: trend(&outcomes),
        }
    }
}

/// A solved sudoku, seen both as any result and with its own details.
type Solved<'a> = (&'a Outcome, &'a SudokuOutcome);

fn kind_of((_, game): &Solved) -> Kind {
    game.givens.shape().kind()
}

fn of_kind<'a>(kind: Kind, games: &[Solved<'a>]) -> Vec<Solved<'a>> {
    games.iter().copied().filter(|game| kind_of(game) == kind).collect()
}

fn hinted_techniques(games: &[Solved]) -> Vec<Hints> {
    let techniques = games.iter().flat_map(|(_, game)| &game.hints).copied();
    let counted = sorted(techniques.collect()).into_iter().dedup_with_count();
    let hints = counted.map(|(hints, technique)| Hints { technique, hints });
    sorted_by(hints.collect(), &|a, b| b.hints.cmp(&a.hints))
}

impl KindStats {
    fn of(kind: Kind, all_games: &[Solved]) -> Self {
        let games = of_kind(kind, all_games);
        Self {
            kind,
            solved: games.len(),
            all: Split::of(&outcomes_of(&games)),
            by_level: grouped(&games, |game| game.level),
        }
    }
}

impl SudokuStats {
    fn of(games: &[Solved]) -> Self {
        let classic = KindStats::of(Kind::CLASSIC, games);
        let kinds_played = sorted_set(games.iter().map(kind_of).collect());
        let charted = games.last().map_or(Kind::CLASSIC, kind_of);
        let trend = trend(&outcomes_of(&of_kind(charted, games)));
        Self {
            solved: games.len(),
            hints: games.iter().map(|(_, game)| game.hints.len()).sum(),
            mistakes: games.iter().map(|(_, game)| u64::from(game.mistakes)).sum(),
            summary: Summary { all: classic.all, trend, ..Summary::of(games) },
            by_level: classic.by_level,
            by_kind: kinds_played.into_iter().map(|kind| KindStats::of(kind, games)).collect(),
            charted,
            hinted_techniques: hinted_techniques(games),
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
