//! Results, statistics and trouble with saving, in words.

use super::{clock, io_error, kinds};
use crate::files::shortened;
use crate::i18n::{Lang, t};
use crate::state::{Aid, Difficulty, Outcome, Stats, Streaks, Tab};
use crate::store::StoreError;
use crate::sudoku::Kind;
use crate::text::Joined;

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
    [clock(outcome.elapsed()), quality].into_iter().chain(aids).joined(", ")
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
            format!("{} ← {}", round.draw.target(), round.draw.tiles().iter().joined(" "))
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
        Tab::Compte => compte_totals(lang, stats),
        Tab::Kaprekar => t!(lang, "stats-kaprekar", count = stats.kaprekar.quizzes),
    };
    let aids =
        [(Aid::Assisted, summary.assisted), (Aid::Hinted, summary.hinted), (Aid::Paused, summary.paused)];
    let aids = aids.into_iter().filter(|&(_, count)| count > 0);
    let aids = aids.map(|(aid, count)| t!(lang, "stats-aid", aid = <&str>::from(aid), count = count));
    [count].into_iter().chain(aids).joined(" ")
}

fn compte_totals(lang: Lang, stats: &Stats) -> String {
    let totals = stats.compte.totals;
    let mut sentences = vec![t!(lang, "stats-compte", count = stats.compte.rounds)];
    if let Some(trend) = stats.compte.rating {
        let (points, change) = (trend.points.to_string(), format!("{:+}", trend.change).replace('-', "−"));
        sentences.push(t!(lang, "stats-rating", points = points, change = change, rounds = trend.rounds));
    }
    if totals.matches > 0 {
        sentences.push(t!(lang, "stats-matches", won = totals.matches_won, count = totals.matches));
    }
    if totals.best_sprint > 0 {
        sentences.push(t!(lang, "stats-sprint", count = totals.best_sprint));
    }
    sentences.join(" ")
}

/// What the charts of sudokus follow, once the player has played another kind than the classic 9×9.
pub fn charted_kind(lang: Lang, stats: &Stats) -> Option<String> {
    has_other_kinds(stats)
        .then(|| t!(lang, "stats-chart-kind", kind = kinds::kind(lang, stats.sudoku.charted)))
}

pub(super) fn has_other_kinds(stats: &Stats) -> bool {
    stats.sudoku.by_kind.iter().any(|played| played.kind != Kind::CLASSIC)
}

pub fn reviews(lang: Lang, stats: &Stats) -> Option<String> {
    let next = stats.compte.next_review.as_ref()?;
    Some(match stats.compte.reviews_due {
        0 => t!(lang, "review-next", date = super::date(lang, next.due)),
        count => t!(lang, "review-due", count = count),
    })
}
