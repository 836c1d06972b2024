//! What `compte count --compare` and `kaprekar table --compare` share.

use std::io::ErrorKind;
use std::path::Path;

use serde::Serialize;

use super::batch::Report;
use super::failure::Failure;
use crate::i18n::Lang;
use crate::i18n::words::located;

/// The fields that both commands print.
#[derive(Default, Serialize)]
pub struct Verdict {
    pub same: bool,
    pub wrong: u64,
    pub missing: u64,
    pub line: Option<usize>,
    pub cause: Option<&'static str>,
}

impl Verdict {
    /// Prints `text` or, with no text, the JSON with the command's own `details`.
    pub fn print(self, details: impl Serialize, text: Option<String>) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Whole<T> {
            #[serde(flatten)]
            verdict: Verdict,
            #[serde(flatten)]
            details: T,
        }

        let (same, mut report) = (self.same, Report::default());
        match text {
            Some(text) => report.line(text),
            None => report.json(&Whole { verdict: self, details }),
        }
        // A reader that closes the pipe must not turn a difference into a success.
        match report.print() {
            Err(Failure::Output(error)) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Failure::Output(error))
            }
            _ if same => Ok(()),
            _ => Err(Failure::Reported),
        }
    }
}

/// Says why nothing was compared. `reason` gives the line at fault and the words for it, in any language.
pub fn refuse(
    path: &Path,
    reason: impl Fn(Lang) -> (Option<usize>, String),
    example: &str,
    json: bool,
    lang: Lang,
) -> Failure {
    if json {
        let (line, error) = reason(Lang::En);
        // The exit code is 1 whether or not this can be written.
        let _ = Verdict { line, ..Verdict::default() }.print(serde_json::json!({ "error": error }), None);
    }
    let (line, reason) = reason(lang);
    Failure::Input(format!("{}\n\n{example}", located(lang, path, line, &reason)))
}
