//! Writes a PDF where `--out` says: to a file, or to standard output for `-`.

use std::io::{Write, stdout};
use std::path::Path;

use super::args::Printer;
use super::failure::Failure;
use crate::files;
use crate::i18n::{Lang, t, words};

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
