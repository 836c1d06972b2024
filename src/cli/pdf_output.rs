//! Writes a PDF where `--out` says: to a file, or to standard output for `-`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use clap::Args;

use super::args::named;
use super::failure::Failure;
use crate::config::Paper;
use crate::files;
use crate::i18n::{Lang, t, words};

/// More than anyone prints, and few enough to rate in moments.
pub const MOST_PRINTED: usize = 1000;

#[derive(Args)]
pub struct Printer {
    #[arg(long, value_name = "X.pdf")]
    pub out: PathBuf,
    #[arg(long, value_parser = named::<Paper>())]
    pub paper: Option<Paper>,
}

impl Printer {
    /// Refuses to write over the file that is being printed.
    pub fn check_is_not(&self, input: &Path, lang: Lang) -> Result<(), Failure> {
        if input.canonicalize().is_ok_and(|input| self.out.canonicalize().is_ok_and(|out| out == input)) {
            return Err(Failure::Usage(words::located(lang, input, None, &t!(lang, "print-over-input"))));
        }
        Ok(())
    }

    pub fn write(&self, pdf: &[u8], lang: Lang) -> Result<(), Failure> {
        if self.out == Path::new("-") {
            return Ok(stdout().write_all(pdf)?);
        }
        let failure =
            |error| Failure::Input(words::located(lang, &self.out, None, &words::io_error(lang, &error)));
        files::replace(&self.out, pdf).map_err(failure)
    }
}
