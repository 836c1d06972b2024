//! When two spellings are one person's name.
//!
//! A name pasted from a web page may hold a zero-width space, and a word processor turns `N'Golo` into `N’Golo`.
//! Nobody can see why these would be two people, so they are one. Accents can be seen, and so they count.

use std::collections::BTreeSet;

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
    let spelled_out = identity(name).replace('œ', "oe").replace('æ', "ae");
    spelled_out.nfd().filter(|&character| !is_combining_mark(character)).collect()
}

/// A name's words, without their accents and in no order, to find the names that might be one person's.
pub struct NameWords(BTreeSet<String>);

impl NameWords {
    pub fn of(name: &str) -> Self {
        Self(unaccented(name).split(' ').map(String::from).collect())
    }

    /// `Manon` and `etienne manon` are both within `Manon ÉTIENNE`.
    pub fn are_within(&self, other: &Self) -> bool {
        self.0.is_subset(&other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_letters_sort_as_two() {
        assert!(["Noé", "Œdipe", "Oscar"].map(unaccented).is_sorted());
    }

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
