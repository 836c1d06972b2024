//! The players of a match, and what they may get wrong, in words.

use std::path::Path;

use super::compte::{draw_error, illegal};
use super::errors::{file_error, located};
use crate::compte::{Draw, LONGEST_NAME, MOST_ROUNDS, NamesError, Player, Refusal, RoundLine, read_rounds};
use crate::files::FileError;
use crate::i18n::{Lang, t};

pub fn name(lang: Lang, player: &Player) -> String {
    match player {
        Player::You => t!(lang, "sheet-you"),
        Player::Named(name) => name.to_string(),
        Player::Computer(strength) => t!(lang, "opponent-{}", *strength),
    }
}

pub fn names_error(lang: Lang, error: &NamesError) -> String {
    match error {
        NamesError::Count(count) => t!(lang, "names-count", count = count),
        NamesError::Empty => t!(lang, "names-empty"),
        NamesError::TooLong => t!(lang, "names-too-long", limit = LONGEST_NAME),
        NamesError::NotText => t!(lang, "names-not-text"),
        NamesError::Twice(name) => t!(lang, "names-twice", name = name.to_string()),
    }
}

pub fn refusal(lang: Lang, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Illegal(fault) => illegal(lang, fault),
        Refusal::NoSteps { count } => t!(lang, "class-how-found", count = count.to_string()),
        Refusal::TooLate { declared } => t!(lang, "declare-too-late", count = declared.to_string()),
        Refusal::NoCloser { count, closest } => {
            t!(lang, "declare-no-closer", count = count.to_string(), closest = closest.to_string())
        }
    }
}

/// The rounds in a file's text, or why it cannot be played. One bad line refuses the whole file: a friend's match
/// with a round left out would not be the same match.
pub fn prepared_rounds(
    lang: Lang,
    path: &Path,
    text: Result<String, FileError>,
) -> Result<Vec<Draw>, String> {
    let lines = read_rounds(&text.map_err(|error| file_error(lang, path, &error))?);
    match lines.len() {
        0 => Err(located(lang, path, None, &t!(lang, "cli-no-round"))),
        1..=MOST_ROUNDS => {
            let checked = |RoundLine { number, draw }| {
                draw.map_err(|error| located(lang, path, Some(number), &draw_error(lang, &error)))
            };
            lines.into_iter().map(checked).collect()
        }
        _ => Err(located(lang, path, None, &t!(lang, "rounds-too-many", limit = MOST_ROUNDS))),
    }
}
