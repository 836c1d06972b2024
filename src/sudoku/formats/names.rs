//! The words around the grids: what the name of a field means, and what a title tells.

use crate::text::Joined;
use crate::text::printable;

/// In characters: a line of the smallest screen.
const LONGEST_LABEL: usize = 80;
/// In characters: all that a title, an author and a level can come to, once joined.
const LONGEST_TITLE: usize = 4 * LONGEST_LABEL + 20;

/// What a field holds, as far as its name tells. These are the names that we understand, and no list of rules: a
/// field of any other name may be a rule, whatever it is called.
///
/// If a name has several words, the one whose meaning is listed last below decides. So `puzzle_id` is harmless,
/// `solvedGrid` is a solution, and `killer_grid` is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    /// A puzzle, a part of one, or something that holds some.
    Puzzle,
    /// A grid written column by column.
    Columns,
    Title,
    Harmless,
    Author,
    Level,
    /// The givens, or a flag on each cell that is one.
    Givens,
    /// A flag on each cell that is no given.
    Open,
    /// The digits that a player has placed.
    Progress,
    PencilMarks,
    Solution,
    /// Regions, cages or their sums.
    Groups,
    Unknown,
}

impl Meaning {
    pub fn of(name: &str) -> Self {
        // Most names are one word, and a large file has millions.
        if name.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Self::of_word(name);
        }
        words(name).iter().map(|word| Self::of_word(word)).max().unwrap_or(Self::Puzzle)
    }

    /// A heading is free text, so one word is enough to make it the solution's.
    pub fn of_heading(heading: &str) -> Self {
        let names_solution = words(heading).iter().any(|word| Self::of_word(word) == Self::Solution);
        if names_solution { Self::Solution } else { Self::of(heading) }
    }

    /// Whether a field with this meaning and this value can hold no rule. `"clues": 30` cannot, but `"clues": "r1c1 < r1c2"`
    /// does.
    pub fn is_harmless(self, value: &str) -> bool {
        let is_a_count = value.len() < 8 && value.bytes().all(|byte| byte.is_ascii_digit());
        match self {
            _ if ["classic", "classique", "standard"].iter().any(|kind| value.eq_ignore_ascii_case(kind)) => {
                true
            }
            Self::Title | Self::Harmless | Self::Author | Self::Level | Self::Solution => true,
            Self::Groups | Self::Unknown => false,
            _ => is_a_count || ["true", "false"].contains(&value),
        }
    }

    fn of_word(word: &str) -> Self {
        match word.strip_suffix('s').unwrap_or(word) {
            "puzzle" | "sudoku" | "grid" | "grille" | "board" | "problem" | "question" | "quiz"
            | "quizze" | "mission" | "task" | "game" | "jeu" | "play" | "solver" | "unsolved" | "data"
            | "item" | "list" | "collection" | "folder" | "root" | "meta" | "metadata" | "info" | "row"
            | "line" | "ligne" | "cell" | "case" | "value" | "val" | "valeur" | "digit" | "number"
            | "num" | "string" | "i" | "at" | "" => Self::Puzzle,
            "column" | "col" | "colonne" => Self::Columns,
            "title" | "titre" | "name" | "nom" => Self::Title,
            "id" | "uuid" | "index" | "date" | "created" | "updated" | "time" | "timestamp" | "elapsed"
            | "seed" | "source" | "url" | "version" | "size" | "taille" | "width" | "height" | "count"
            | "comment" | "commentaire" | "copyright" | "license" | "licence" | "dimension" | "remark"
            | "remarque" | "sep" | "unique" | "symmetry" | "symmetric" | "xmln" | "lang" => Self::Harmless,
            "author" | "auteur" | "autrice" => Self::Author,
            "level" | "niveau" | "difficulty" | "difficulté" | "rating" => Self::Level,
            "given" | "clue" | "fixed" | "fixe" | "initial" | "original" | "locked" | "readonly"
            | "prefilled" | "preset" | "visible" | "revealed" | "static" => Self::Givens,
            "editable" | "hidden" | "mutable" | "modifiable" => Self::Open,
            "state" | "current" | "placed" | "saved" | "user" => Self::Progress,
            "note" | "candidate" | "pencil" | "mark" | "pencilmark" | "earmark" => Self::PencilMarks,
            "solution" | "sol" | "solved" | "answer" | "réponse" | "corrigé" | "résolu" | "résolue"
            | "lösung" | "solución" => Self::Solution,
            "region" | "région" | "area" | "box" | "boxe" | "block" | "bloc" | "cage" | "sum" => {
                Self::Groups
            }
            _ => Self::Unknown,
        }
    }
}

/// The words of `isGiven`, `is_given` or `Is given 2`, in lower case.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().take(LONGEST_TITLE).collect();
    let is_one_word = |&a: &char, &b: &char| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    };
    let words = letters.chunk_by(is_one_word).filter(|word| word[0].is_alphabetic());
    words.map(|word| word.iter().collect::<String>().to_lowercase()).collect()
}

/// Whether a title or a field says that the diagonals count.
pub fn says_diagonal(text: &str) -> bool {
    // Most labels are a rating or a number, and a long list has millions.
    if !text.contains(['x', 'X', 'g', 'G']) {
        return false;
    }
    let words = words(text);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_denied = words.iter().any(|word| ["no", "not", "without", "non", "pas", "sans"].contains(word));
    // A lone x is a blank or a size: "9 x 9".
    let is_sudoku_x = words.windows(2).any(|pair| matches!(pair, ["sudoku", "x"] | ["x", "sudoku"]));
    let names_them = |word: &&str| word.starts_with("diagon") || ["sudokux", "xsudoku"].contains(word);
    !is_denied && (is_sudoku_x || words.iter().any(names_them))
}

/// What a file says about itself, or an object about its puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    title: Option<Box<str>>,
    author: Option<Box<str>>,
    level: Option<Box<str>>,
}

impl About {
    /// Takes in `Author: …` or a SudoCue header such as `#A…`; false for any other line.
    pub(super) fn absorb(&mut self, line: &str) -> bool {
        if let Some((name, value)) = unmarked(line).split_once([':', '='])
            && self.set(Meaning::of(name), value)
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
            'A' => self.set(Meaning::Author, value),
            'D' => self.set(Meaning::Title, value),
            'L' => self.set(Meaning::Level, value),
            _ => "BCHNSTU".contains(code),
        }
    }

    /// False for a field that is no title, author or level.
    pub(super) fn set(&mut self, meaning: Meaning, value: &str) -> bool {
        let field = match meaning {
            Meaning::Title => &mut self.title,
            Meaning::Author => &mut self.author,
            Meaning::Level => &mut self.level,
            _ => return false,
        };
        *field = label(value);
        true
    }

    /// One line with all of it, and with a puzzle's own label.
    pub(super) fn around(&self, label: Option<&str>) -> Option<String> {
        let parts = [self.title.as_deref(), label, self.author.as_deref(), self.level.as_deref()];
        Some(parts.into_iter().flatten().joined(" · ")).filter(|title| !title.is_empty())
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

/// A title that has a field to itself, so that its punctuation is its own.
pub fn title(text: &str) -> Option<Box<str>> {
    let words: String = printable(text).chars().take(LONGEST_TITLE).collect();
    (!words.is_empty()).then(|| words.into())
}

pub fn label(text: &str) -> Option<Box<str>> {
    let words: String = printable(unmarked(text)).chars().take(LONGEST_LABEL).collect();
    (!words.is_empty()).then(|| words.into())
}
