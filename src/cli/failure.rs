//! The ways in which a command can fail.

use std::io::{self, Write, stderr};

use crate::i18n::{Lang, t};

pub enum Failure {
    /// A file, an answer or a setting is wrong. Exit code 1.
    Input(String),
    /// The reason has been printed already. Exit code 1.
    Reported,
    /// The command line is wrong. Exit code 2.
    Usage(String),
    /// The output could not be written. Exit code 1, or 0 if its reader closed the pipe.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn complain(lang: Lang, text: &str) {
    let _ = writeln!(stderr(), "{}", t!(lang, "cli-complaint", text = text));
}
