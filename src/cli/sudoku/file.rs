//! Reads the file of puzzles that a command names.

use std::path::Path;

use crate::cli::failure::Failure;
use crate::files;
use crate::i18n::{Lang, words};
use crate::job::Progress;
use crate::sudoku::formats::{self, Collection};

pub fn load(path: &Path, lang: Lang) -> Result<Collection, Failure> {
    let text =
        files::read_text(path).map_err(|error| Failure::Input(words::file_error(lang, path, &error)))?;
    formats::read(&text, &Progress::default())
        .map_err(|fault| Failure::Input(words::sudoku::fault_in(lang, path, &fault)))
}
