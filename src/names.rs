//! When two spellings are one person's name.
//!
//! A name pasted from a web page may hold a zero-width space, and a word processor turns `N'Golo` into `N’Golo`.
//! Nobody can see why these would be two people, so they are one. Accents can be seen, and so they count.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::text::Joined;

/// What keyboards and word processors write for an apostrophe.
const APOSTROPHES: [char; 10] = ['’', '‘', '‛', 'ʼ', 'ʻ', 'ʹ', '′', '´', '`', '＇'];

/// Unicode's "default ignorable" characters, which have no shape.
fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0000}'..='\u{e0fff}')
}

/// The name as it looks: with no invisible character, single spaces, and each accent joined to its letter.
pub fn visible(name: &str) -> String {
    name.replace(is_invisible, "").split_whitespace().joined(" ").nfc().collect()
}

/// What all the spellings of a name have in common: `n'golo` for `N’Golo`.
pub fn identity(name: &str) -> String {
    visible(name).replace(APOSTROPHES, "'").to_lowercase()
}

/// The identity without its accents. Sorting by it puts `Éva` between `Emma` and `Fred`.
pub fn unaccented(name: &str) -> String {
    identity(name).nfd().filter(|&character| !is_combining_mark(character)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_can_be_seen_tells_names_apart() {
        for spelling in
            ["n’golo  KANTÉ", "\u{feff}NʼGolo\u{a0}Kante\u{301}", "N´Go\u{ad}lo \u{200b} Kanté\u{200e}"]
        {
            assert_eq!(identity(spelling), "n'golo kanté");
        }
        for other in ["NGolo Kanté", "N'Golo Kante", "N'GoloKanté"] {
            assert_ne!(identity(other), "n'golo kanté");
        }
    }
}
