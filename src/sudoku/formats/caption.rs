//! The words that come with a puzzle.

use super::names;
use crate::sudoku::Puzzle;
use crate::text::{Joined, printable};

/// In characters: about three pages.
const LONGEST_RULESET: usize = 6000;

/// What a file says of one puzzle. Only our JSON and f-puzzles have a place for all of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: Option<String>,
    pub byline: Byline,
}

impl Caption {
    pub fn of(puzzle: &Puzzle) -> Self {
        let byline = Byline { setter: puzzle.setter.clone(), ruleset: puzzle.ruleset.clone() };
        Self { title: puzzle.title.clone(), byline }
    }

    /// The same puzzle, with these words.
    pub fn put_on(self, puzzle: Puzzle) -> Puzzle {
        Puzzle { title: self.title, setter: self.byline.setter, ruleset: self.byline.ruleset, ..puzzle }
    }
}

/// Who set a puzzle, and how they told its rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Byline {
    pub setter: Option<String>,
    pub ruleset: Option<String>,
}

impl Byline {
    /// From a file's own text, made safe to show. `None` if it says nothing.
    pub(super) fn read(setter: Option<&str>, ruleset: Option<&str>) -> Option<Box<Self>> {
        let byline = Self {
            setter: setter.and_then(names::title).map(String::from),
            ruleset: ruleset.and_then(prose),
        };
        (byline != Self::default()).then(|| Box::new(byline))
    }
}

/// The text with its line ends, and no other control character.
fn prose(text: &str) -> Option<String> {
    let safe = text.lines().map(printable).joined("\n");
    let kept: String = safe.trim().chars().take(LONGEST_RULESET).collect();
    (!kept.is_empty()).then_some(kept)
}
