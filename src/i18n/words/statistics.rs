//! Results, statistics and trouble with saving, in words.

use super::{clock, io_error, kinds};
use crate::files::shortened;
use crate::i18n::{Lang, t};
use crate::state::{Difficulty, Outcome, RatingTrend, Stats, Streaks, Tab};
use crate::store::StoreError;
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
    let quality = match outcome {
        Outcome::Sudoku(game) => t!(lang, "verdict-mistakes", count = game.mistakes),
        Outcome::Compte(_) if outcome.is_perfect() => t!(lang, "verdict-best"),
        Outcome::Compte(round) if !round.has_count() => t!(lang, "verdict-no-count"),
        Outcome::Compte(round) => t!(lang, "verdict-away", by = round.distance),
        Outcome::Kaprekar(quiz) if quiz.revealed && quiz.wrong == 0 => t!(lang, "verdict-revealed"),
        Outcome::Kaprekar(quiz) => t!(lang, "verdict-mistakes", count = quiz.wrong),
    };
    let aided = outcome.is_aided().then(|| help(lang, true));
    [clock(outcome.elapsed()), quality].into_iter().chain(aided).joined(", ")
}

/// `unaided` or `with help`
pub fn help(lang: Lang, is_aided: bool) -> String {
    if is_aided { t!(lang, "stats-aided") } else { t!(lang, "stats-unaided") }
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
    let sudoku = &stats.sudoku;
    match tab {
        Tab::Sudoku => {
            t!(lang, "stats-sudoku", count = sudoku.solved, hints = sudoku.hints, mistakes = sudoku.mistakes)
        }
        Tab::Compte => compte_totals(lang, stats),
        Tab::Kaprekar => t!(lang, "stats-kaprekar", count = stats.kaprekar.quizzes),
    }
}

fn compte_totals(lang: Lang, stats: &Stats) -> String {
    let totals = stats.compte.totals;
    let mut sentences = vec![t!(lang, "stats-compte", count = stats.compte.rounds)];
    if totals.matches > 0 {
        sentences.push(t!(lang, "stats-matches", won = totals.matches_won, count = totals.matches));
    }
    if totals.best_sprint > 0 {
        sentences.push(t!(lang, "stats-sprint", count = totals.best_sprint));
    }
    sentences.join(" ")
}

/// `+84 in 14 rounds`
pub fn rating_change(lang: Lang, trend: RatingTrend) -> String {
    let change = format!("{:+}", trend.change).replace('-', "−");
    t!(lang, "stats-rating-change", change = change, rounds = trend.rounds)
}

pub fn rating(lang: Lang, trend: RatingTrend) -> String {
    t!(lang, "stats-rating", points = trend.points.to_string(), change = rating_change(lang, trend))
}

pub fn reviews(lang: Lang, stats: &Stats) -> Option<String> {
    let next = stats.compte.next_review.as_ref()?;
    Some(match stats.compte.reviews_due {
        0 => t!(lang, "review-next", date = super::date(lang, next.due)),
        count => t!(lang, "review-due", count = count),
    })
}
