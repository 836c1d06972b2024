//! Writes a PDF where `--out` says: to a file, or to standard output for `-`.

use std::io::{Write, stdout};
use std::path::Path;

use super::args::Printer;
use super::failure::Failure;
use crate::files;
use crate::i18n::{Lang, words};

impl Printer {
    pub fn write(&self, pdf: &[u8], lang: Lang) -> Result<(), Failure> {
        if self.out == Path::new("-") {
            return Ok(stdout().write_all(pdf)?);
        }
        let failure =
            |error| Failure::Input(words::located(lang, &self.out, None, &words::io_error(lang, &error)));
        files::replace(&self.out, pdf).map_err(failure)
    }
}
