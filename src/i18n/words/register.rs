//! What is wrong with a class's register, or worth knowing about it, in words.

use std::path::Path;

use super::errors::{self, located};
use crate::files::FileError;
use crate::i18n::{Lang, t};
use crate::store::LONGEST_NAME;
use crate::store::register::{Fault, LARGEST_REGISTER, MOST_PUPILS, Remark};

/// In characters: enough to recognise a line by.
const LONGEST_QUOTE: usize = 60;

fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

pub fn file_error(lang: Lang, path: &Path, error: &FileError) -> String {
    match error {
        FileError::TooLarge => {
            located(lang, path, None, &t!(lang, "file-too-large", limit = LARGEST_REGISTER >> 20))
        }
        _ => errors::file_error(lang, path, error),
    }
}

pub fn fault(lang: Lang, fault: &Fault) -> String {
    match fault {
        Fault::NoPupil => t!(lang, "register-no-pupil"),
        Fault::TooManyPupils => t!(lang, "register-too-many", limit = lang.count(MOST_PUPILS)),
        Fault::NoHeader => t!(lang, "register-no-header"),
        Fault::HeadingTwice(heading) => t!(lang, "register-heading-twice", heading = shortened(heading)),
        Fault::UnclearHeading(heading) => t!(lang, "register-unclear-heading", heading = shortened(heading)),
        Fault::OpenQuote => t!(lang, "register-open-quote"),
        Fault::MoreCellsThanHeadings => t!(lang, "register-more-cells"),
        Fault::NameMissing => t!(lang, "register-name-missing"),
        Fault::HalfAName(text) => t!(lang, "register-half-a-name", text = shortened(text)),
        Fault::NotAName(text) => t!(lang, "register-not-a-name", text = shortened(text)),
        Fault::TooLong(text) => t!(lang, "register-too-long", text = shortened(text), limit = LONGEST_NAME),
        Fault::Namesakes { name, earlier_line } => {
            t!(lang, "register-namesakes", name = name, line = earlier_line)
        }
    }
}

pub fn remark(lang: Lang, remark: &Remark) -> String {
    match remark {
        Remark::LeftOut(text) => t!(lang, "register-left-out", text = shortened(text)),
        Remark::Repeated { name, earlier_line } => {
            t!(lang, "register-repeated", name = name, line = earlier_line)
        }
    }
}
