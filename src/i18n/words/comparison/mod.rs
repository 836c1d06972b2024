//! What a comparison tells the student, as paragraphs.

pub mod compte;
pub mod kaprekar;

use crate::i18n::{Lang, t, wrap};
use crate::printout;
use crate::text::printable;

/// A paragraph fits a terminal of 80 columns.
const WIDTH: usize = 78;
/// In characters. A whole list may be printed on one line.
const LONGEST_QUOTE: usize = 120;

/// The text for the terminal, built a paragraph at a time.
#[derive(Default)]
struct Paragraphs(Vec<String>);

impl Paragraphs {
    fn say(&mut self, text: &str) {
        self.0.push(wrap(text, WIDTH).join("\n"));
    }

    /// A paragraph, with the line or the sequence that it speaks of set below it.
    fn quote(&mut self, text: &str, quoted: &str) {
        self.0.push(format!("{}\n    {}", wrap(text, WIDTH).join("\n"), shortened(quoted)));
    }

    fn mention_crash(&mut self, lang: Lang, printout: &str) {
        if let Some(line) = printout::crash(printout) {
            self.quote(&t!(lang, "compare-crash", line = line), &printout::line(printout, line));
        }
    }

    fn text(self) -> String {
        self.0.join("\n\n")
    }
}

/// A student's text, made safe and short enough to show.
fn shortened(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into(),
    }
}

/// What follows the reason why nothing could be compared: a few lines as they should be, and any crash.
pub fn example(lang: Lang, lines: &[String], advice: &str, printout: &str) -> String {
    let mut paragraphs =
        Paragraphs(vec![format!("{}\n    {}", t!(lang, "compare-example"), lines.join("\n    "))]);
    paragraphs.say(advice);
    paragraphs.mention_crash(lang, printout);
    paragraphs.text()
}
