//! Breaks a message into lines.

use textwrap::{Options, WordSplitter};

/// French puts a space beside these signs, and a line must not break at that space.
const INSEPARABLE: [(&str, &str); 7] = [
    (" :", "\u{a0}:"),
    (" ;", "\u{a0};"),
    (" !", "\u{a0}!"),
    (" ?", "\u{a0}?"),
    (" »", "\u{a0}»"),
    ("« ", "«\u{a0}"),
    (" %", "\u{a0}%"),
];

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let glued = INSEPARABLE.iter().fold(text.to_string(), |text, (loose, glued)| text.replace(loose, glued));
    let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&glued, options).iter().map(|line| line.replace('\u{a0}', " ")).collect()
}
