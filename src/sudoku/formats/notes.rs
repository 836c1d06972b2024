//! The words around the grids: titles, authors and ratings.

use crate::text::printable;

/// In characters: a line of the smallest screen.
const LONGEST_LABEL: usize = 80;
/// In characters: all that a title, an author and a level can come to, once joined.
const LONGEST_TITLE: usize = 4 * LONGEST_LABEL + 20;

/// What a file says about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub title: Option<Box<str>>,
    pub author: Option<Box<str>>,
    pub level: Option<Box<str>>,
}

impl About {
    /// Takes in `Author: …` or a SudoCue header such as `#A…`; false for any other line.
    pub fn absorb(&mut self, line: &str) -> bool {
        if let Some((key, value)) = unmarked(line).split_once([':', '='])
            && self.set(key.trim(), value)
        {
            return true;
        }
        let mut letters = line.chars();
        let (Some('#'), Some(code)) = (letters.next(), letters.next()) else { return false };
        // `#Daily` is a word, not the header `D` with the text `aily`.
        let value = letters.as_str();
        if value.starts_with(char::is_lowercase) && code != 'U' {
            return false;
        }
        match code {
            'A' => self.set("author", value),
            'D' => self.set("title", value),
            'L' => self.set("level", value),
            _ => "BCHNSTU".contains(code),
        }
    }

    pub fn set(&mut self, key: &str, value: &str) -> bool {
        let field = match key.to_lowercase().as_str() {
            "title" | "titre" | "name" | "nom" => &mut self.title,
            "author" | "auteur" | "autrice" => &mut self.author,
            "level" | "niveau" | "difficulty" | "difficulté" | "rating" => &mut self.level,
            _ => return false,
        };
        *field = label(value);
        true
    }
}

fn unmarked(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || "#%/;,!*-=\"".contains(c))
}

/// Whether a line reads as a title, and not as a size, a table's header or a piece of source code.
pub fn is_title(line: &str) -> bool {
    let words = unmarked(line);
    let is_header = words.split([',', ';', '\t']).count() > 1 && !words.contains(", ");
    words.chars().filter(|c| c.is_alphabetic()).count() > 1
        && !is_header
        && !words.contains(['=', '[', '{', '|'])
}

/// Whether a title or a key calls its grid the solution.
pub fn names_solution(name: &str) -> bool {
    let name = name.to_lowercase();
    let words = ["solution", "solved", "answer", "réponse", "corrigé", "résolu", "lösung", "soluci"];
    words.iter().any(|word| name.contains(word)) && !name.contains("unsolved") || name == "sol"
}

/// A title that has a field to itself, so that its punctuation is its own.
pub fn title(text: &str) -> Option<Box<str>> {
    let words: String = printable(text).chars().take(LONGEST_TITLE).collect();
    (!words.is_empty()).then(|| words.into())
}

pub fn label(text: &str) -> Option<Box<str>> {
    let words: String = printable(unmarked(text)).chars().take(LONGEST_LABEL).collect();
    (!words.is_empty()).then(|| words.into())
}
