//! Results, statistics and trouble with saving, in words.

use std::time::Duration;

use itertools::Itertools;

use super::{clock, io_error, kinds};
use crate::files::shortened;
use crate::i18n::{Lang, t};
use crate::state::{Aid, Difficulty, Outcome, Split, Stats, Streaks, Tab, Tally};
use crate::store::StoreError;
use crate::sudoku::Kind;

pub fn trouble(lang: Lang, trouble: &StoreError) -> String {
    let name = |path: &std::path::Path| shortened(path.file_name().unwrap_or_default().as_ref());
    match trouble {
        StoreError::Damaged(kept) => t!(lang, "store-damaged", file = name(kept)),
        StoreError::Newer(path) => t!(lang, "store-newer", file = name(path)),
        StoreError::Io(path, error) => {
            t!(lang, "store-failed", file = name(path), cause = io_error(lang, error))
        }
    }
}

/// How it went. It gives nothing of the task away.
pub fn verdict(lang: Lang, outcome: &Outcome) -> String {
    verdict_with(lang, outcome, outcome.aids().map(|aid| t!(lang, "aid-{}", aid)))
}

/// With one word for every kind of help.
pub fn short_verdict(lang: Lang, outcome: &Outcome) -> String {
    verdict_with(lang, outcome, outcome.is_aided().then(|| t!(lang, "verdict-aided")))
}

fn verdict_with(lang: Lang, outcome: &Outcome, aids: impl IntoIterator<Item = String>) -> String {
    let quality = match outcome {
        Outcome::Sudoku(game) => t!(lang, "verdict-mistakes", count = game.mistakes),
        Outcome::Compte(_) if outcome.is_perfect() => t!(lang, "verdict-best"),
        Outcome::Compte(round) => t!(lang, "verdict-short", by = round.distance - round.best_distance),
        Outcome::Kaprekar(quiz) if quiz.revealed && quiz.wrong == 0 => t!(lang, "verdict-revealed"),
        Outcome::Kaprekar(quiz) => t!(lang, "verdict-mistakes", count = quiz.wrong),
    };
    [clock(outcome.elapsed()), quality].into_iter().chain(aids).join(", ")
}

/// What was played.
pub fn task(lang: Lang, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Sudoku(game) => format!(
            "{} {}",
            kinds::unusual_kind(lang, &game.givens).unwrap_or_else(|| t!(lang, "tab-sudoku")),
            game.level.map(|level| t!(lang, "level-{}", level).to_lowercase()).unwrap_or_default()
        ),
        Outcome::Compte(round) => {
            format!("{} ← {}", round.draw.target(), round.draw.tiles().iter().join(" "))
        }
        Outcome::Kaprekar(quiz) => format!("{} {}", t!(lang, "tab-kaprekar"), quiz.start),
    }
}

pub fn streaks(lang: Lang, streaks: &Streaks) -> String {
    t!(lang, "daily-streak", streak = streaks.streak, best = streaks.best_streak)
}

pub fn sudoku_streaks(lang: Lang, streaks: &Streaks) -> String {
    t!(lang, "daily-sudoku-streak", streak = streaks.streak, best = streaks.best_streak)
}

/// Why a technique is worth a drill.
pub fn difficulty(lang: Lang, difficulty: &Difficulty) -> String {
    match difficulty.games {
        0 => t!(lang, "weak-in-drills", count = difficulty.missed_drills),
        games => t!(lang, "weak-in-games", count = games),
    }
}

pub fn totals(lang: Lang, stats: &Stats, tab: Tab) -> String {
    let (sudoku, summary) = (&stats.sudoku, stats.summary(tab));
    let count = match tab {
        Tab::Sudoku => {
            t!(lang, "stats-sudoku", count = sudoku.solved, hints = sudoku.hints, mistakes = sudoku.mistakes)
        }
        Tab::Compte => {
            let (count, totals) = (stats.compte.rounds, stats.compte.totals);
            let matches = (totals.matches > 0)
                .then(|| t!(lang, "stats-matches", won = totals.matches_won, count = totals.matches));
            let sprint =
                (totals.best_sprint > 0).then(|| t!(lang, "stats-sprint", count = totals.best_sprint));
            let rating = stats.compte.rating.map(|trend| {
                let change = format!("{:+}", trend.change).replace('-', "−");
                t!(
                    lang,
                    "stats-rating",
                    points = trend.points.to_string(),
                    change = change,
                    rounds = trend.rounds
                )
            });
            [Some(t!(lang, "stats-compte", count = count)), rating, matches, sprint]
                .into_iter()
                .flatten()
                .join(" ")
        }
        Tab::Kaprekar => t!(lang, "stats-kaprekar", count = stats.kaprekar.quizzes),
    };
    let aids =
        [(Aid::Assisted, summary.assisted), (Aid::Hinted, summary.hinted), (Aid::Paused, summary.paused)];
    let aids = aids.into_iter().filter(|&(_, count)| count > 0);
    let aids = aids.map(|(aid, count)| t!(lang, "stats-aid", aid = <&str>::from(aid), count = count));
    [count].into_iter().chain(aids).join(" ")
}

/// What the charts of sudokus follow, once the player has played another kind than the classic 9×9.
pub fn charted_kind(lang: Lang, stats: &Stats) -> Option<String> {
    has_other_kinds(stats)
        .then(|| t!(lang, "stats-chart-kind", kind = kinds::kind(lang, stats.sudoku.charted)))
}

fn has_other_kinds(stats: &Stats) -> bool {
    stats.sudoku.by_kind.iter().any(|played| played.kind != Kind::CLASSIC)
}

/// Each kind, then its levels.
fn groups_by_kind(lang: Lang, stats: &Stats) -> Vec<(String, &Split)> {
    let mut groups = Vec::new();
    for played in &stats.sudoku.by_kind {
        groups.push((kinds::kind(lang, played.kind), &played.all));
        groups.extend(
            played
                .by_level
                .iter()
                .map(|(&level, split)| (format!("  {}", t!(lang, "level-{}", level)), split)),
        );
    }
    groups
}

const LABEL: usize = 18;

fn cells([played, perfect, best, median]: [String; 4]) -> String {
    format!("{played:>6}{perfect:>8}{best:>7}{median:>7}")
}

fn row(lang: Lang, label: &str, split: &Split) -> String {
    let time = |ms: Option<u64>| ms.map_or("–".into(), |ms| clock(Duration::from_millis(ms)));
    let tally = |tally: Tally| match tally.played {
        0 => cells(["–".into(), String::new(), String::new(), String::new()]),
        played => {
            let share = t!(lang, "stats-share", share = (tally.perfect * 100 + played / 2) / played);
            cells([played.to_string(), share, time(tally.best_ms), time(tally.median_ms)])
        }
    };
    format!("{label:<LABEL$.LABEL$}{} │{}", tally(split.unaided), tally(split.aided))
}

/// Two lines of headings, then a line for all the results, then one for each group.
pub fn table(lang: Lang, stats: &Stats, tab: Tab) -> Vec<String> {
    let compte = &stats.compte;
    // Times on different kinds do not compare, so no line takes them all together.
    let is_by_kind = tab == Tab::Sudoku && has_other_kinds(stats);
    let groups: Vec<(String, &Split)> = match tab {
        Tab::Sudoku if is_by_kind => groups_by_kind(lang, stats),
        Tab::Sudoku => {
            stats.sudoku.by_level.iter().map(|(&level, split)| (t!(lang, "level-{}", level), split)).collect()
        }
        Tab::Compte => itertools::chain!(
            compte
                .by_level
                .iter()
                .map(|(&level, split)| (super::capitalised(&t!(lang, "compte-level-{}", level)), split)),
            compte
                .by_large_tiles
                .iter()
                .map(|(&count, split)| (t!(lang, "stats-large", count = count), split)),
            compte.by_method.iter().map(|(&method, split)| (t!(lang, "stats-method-{}", method), split)),
        )
        .collect(),
        Tab::Kaprekar => stats
            .kaprekar
            .by_digits
            .iter()
            .map(|(&count, split)| (t!(lang, "stats-digits", count = count), split))
            .collect(),
    };
    let columns = cells([
        t!(lang, "stats-played"),
        t!(lang, "stats-perfect-{}", tab),
        t!(lang, "stats-best"),
        t!(lang, "stats-median"),
    ]);
    let headings = [
        format!("{:LABEL$}{:>28} │{:>28}", "", t!(lang, "stats-unaided"), t!(lang, "stats-aided")),
        format!("{:LABEL$}{columns} │{columns}", ""),
    ];
    let all = (!is_by_kind).then(|| (t!(lang, "stats-all"), &stats.summary(tab).all));
    headings
        .into_iter()
        .chain(all.iter().chain(&groups).map(|(label, split)| row(lang, label, split)))
        .collect()
}

pub fn reviews(lang: Lang, stats: &Stats) -> Option<String> {
    let next = stats.compte.next_review.as_ref()?;
    Some(match stats.compte.reviews_due {
        0 => t!(lang, "review-next", date = super::date(lang, next.due)),
        count => t!(lang, "review-due", count = count),
    })
}
