//! What is wrong with a file or a config, in words.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::keys::label;
use crate::config::{ConfigError, Expected, Problem};
use crate::files::{FileError, LARGEST_FILE, LONGEST_LINE};
use crate::i18n::{Lang, t};
use crate::text::printable;

/// Past this many, the names that could stand in place of an unknown one are not listed.
const MOST_NAMES_LISTED: usize = 16;

/// `grids.txt, line 3: the cause`
pub fn located(lang: Lang, path: &Path, line: Option<usize>, cause: &str) -> String {
    let file = if path == Path::new("-") { t!(lang, "standard-input") } else { path.display().to_string() };
    let text = match line {
        Some(line) => t!(lang, "at-line", file = file, line = line, cause = cause),
        None => t!(lang, "in-file", file = file, cause = cause),
    };
    printable(&text).into()
}

pub fn io_error(lang: Lang, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => t!(lang, "io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!(lang, "io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(lang, "io-full"),
        ErrorKind::IsADirectory => t!(lang, "file-folder"),
        _ => error.to_string(),
    }
}

pub fn file_error(lang: Lang, path: &Path, error: &FileError) -> String {
    let (line, cause) = match error {
        FileError::Io(error) => (None, io_error(lang, error)),
        FileError::Folder => (None, t!(lang, "file-folder")),
        FileError::Binary => (None, t!(lang, "file-binary")),
        FileError::Workbook => (None, t!(lang, "file-workbook")),
        FileError::TooLarge => (None, t!(lang, "file-too-large", limit = LARGEST_FILE >> 20)),
        FileError::LineTooLong { line } => {
            (Some(*line), t!(lang, "file-long-line", limit = LONGEST_LINE >> 20))
        }
    };
    located(lang, path, line, &cause)
}

pub fn config_error(lang: Lang, path: &Path, error: &ConfigError) -> String {
    let cause = match &error.problem {
        Problem::File(error) => return file_error(lang, path, error),
        Problem::TooLarge => t!(lang, "file-too-large", limit = 1),
        Problem::Syntax => t!(lang, "config-syntax"),
        Problem::Unknown(known) if known.len() > MOST_NAMES_LISTED => t!(lang, "config-unknown-of-many"),
        Problem::Unknown(known) => t!(lang, "config-unknown", known = lang.choices(known)),
        Problem::Expected(kind) => t!(lang, "config-expected", what = expected(lang, kind)),
        Problem::Clash(clash) => match clash.other {
            Some(other) => t!(lang, "config-clash", key = label(lang, clash.key), other = other.name()),
            None => t!(lang, "config-clash-typing", key = label(lang, clash.key)),
        },
    };
    match &error.place {
        Some((line, key)) => {
            located(lang, path, Some(*line), &t!(lang, "in-file", file = key, cause = cause))
        }
        None => located(lang, path, None, &cause),
    }
}

fn expected(lang: Lang, kind: &Expected) -> String {
    match kind {
        Expected::Table => t!(lang, "expected-table"),
        Expected::Flag => lang.choices([true, false]),
        Expected::Number(range) => t!(lang, "expected-number", least = range.start(), most = range.end()),
        Expected::Word(words) => lang.choices(words.iter().map(|word| format!("\"{word}\""))),
        Expected::ThemeName => t!(lang, "expected-theme"),
        Expected::Style => t!(lang, "expected-style"),
        Expected::Seconds => t!(lang, "expected-seconds"),
        Expected::Targets => t!(lang, "expected-targets"),
        Expected::Operations => t!(lang, "expected-operations"),
        Expected::LargeTiles => t!(lang, "expected-large-tiles"),
        Expected::Scale => t!(lang, "expected-scale"),
        Expected::Keys => t!(lang, "expected-keys"),
    }
}
