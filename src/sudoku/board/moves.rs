//! What a player can do to a grid, and the short text that stores it.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::colours::Colour;
use crate::sudoku::{Candidate, Cell, Digit, Digits, Shape};

/// Which cells stay lit while the cursor moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// The cells that have any of these candidates.
    Digits(Digits),
    /// In digit-first play, the cells where it may be written, even if their lists of marks lack it so far.
    Places(Digit),
    TwoCandidates,
}

impl Filter {
    /// The digits that it lights wherever they stand.
    pub fn digits(self) -> Digits {
        match self {
            Self::Digits(digits) => digits,
            Self::Places(digit) => digit.into(),
            Self::TwoCandidates => Digits::NONE,
        }
    }

    /// Its digit, if it has exactly one.
    pub fn digit(self) -> Option<Digit> {
        self.digits().single()
    }
}

/// Stored games are replayed, so an edit never changes its meaning: another meaning is another edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// `r5c3=7`: also clears that pencil mark from the cell's peers.
    Place(Candidate),
    /// `r5c3:7`: leaves the other cells' marks alone.
    PlaceOnly(Candidate),
    /// `r5c3=0`: the digit, or else the marks.
    Erase(Cell),
    /// `r5c3^`: once a digit has left this cell, gives back the marks that it took.
    RestoreMarks(Cell),
    /// `r5c3+7`: a pencil mark, in a cell whose marks are its candidates.
    ToggleCandidate(Candidate),
    /// `r5c3~7`: a pencil mark that says nothing of the digits left unmarked.
    ToggleMark(Candidate),
    /// `r5c3'7`: a box mark, which says that the box has its 7 in one of the cells so marked.
    ToggleBoxMark(Candidate),
    /// `r5c3-7`: rules a candidate out, and pencils in those that remain.
    Strike(Candidate),
    /// `r5c3#2`, or `r5c3#0` for no colour.
    ColourCell(Cell, Option<Colour>),
    /// `r5c3.7#2`
    ColourCandidate(Candidate, Option<Colour>),
    FillMarks,
    ClearMarks,
    /// Hides the marks, or shows them again.
    HideMarks,
    ClearColours,
    /// `filter=7` or `filter=3,7`, `first=7` for digit-first play, `pairs`, or `unfilter`.
    SetFilter(Option<Filter>),
    SetCheckpoint,
    /// Drops the latest checkpoint, and keeps what was played since.
    KeepTrial,
    /// Goes back to the latest checkpoint, and drops it.
    DropTrial,
    Restart,
}

/// How a digit is placed: `Edit::Place` or `Edit::PlaceOnly`.
pub type Placing = fn(Candidate) -> Edit;

/// The edits that concern no cell in particular, and the words that store them.
const WORDS: [(Edit, &str); 10] = [
    (Edit::FillMarks, "fill"),
    (Edit::ClearMarks, "unmark"),
    (Edit::HideMarks, "hide"),
    (Edit::ClearColours, "uncolour"),
    (Edit::SetFilter(Some(Filter::TwoCandidates)), "pairs"),
    (Edit::SetFilter(None), "unfilter"),
    (Edit::SetCheckpoint, "checkpoint"),
    (Edit::KeepTrial, "keep"),
    (Edit::DropTrial, "back"),
    (Edit::Restart, "restart"),
];

/// The edits that one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move(pub Vec<Edit>);

impl Edit {
    /// The cell that it changes, unless it changes them all.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Erase(cell) | Self::RestoreMarks(cell) | Self::ColourCell(cell, _) => Some(cell),
            _ => self.candidate().map(|at| at.cell),
        }
    }

    /// The digit that it places.
    pub fn placed(self) -> Option<Candidate> {
        if let Self::Place(entry) | Self::PlaceOnly(entry) = self { Some(entry) } else { None }
    }

    fn candidate(self) -> Option<Candidate> {
        match self {
            Self::ToggleCandidate(at)
            | Self::ToggleMark(at)
            | Self::ToggleBoxMark(at)
            | Self::Strike(at)
            | Self::ColourCandidate(at, _) => Some(at),
            _ => self.placed(),
        }
    }

    /// Whether its cell and digit exist in this shape. Those of a damaged save may not.
    pub fn fits(self, shape: &Shape) -> bool {
        let digits = match self {
            Self::SetFilter(Some(filter)) => filter.digits(),
            _ => self.candidate().map_or(Digits::NONE, |at| at.digit.into()),
        };
        self.cell().is_none_or(|cell| shape.cells().contains(cell)) && digits.within(shape.digits())
    }

    fn parse(text: &str) -> Option<Self> {
        if let Some(&(edit, _)) = WORDS.iter().find(|(_, word)| *word == text) {
            return Some(edit);
        }
        let digit = |number: &str| Digit::new(number.parse().ok()?);
        match text.split_once('=') {
            Some(("filter", numbers)) => {
                let digits = numbers.split(',').map(digit).collect::<Option<Digits>>()?;
                return Some(Self::SetFilter(Some(Filter::Digits(digits))));
            }
            Some(("first", number)) => return Some(Self::SetFilter(Some(Filter::Places(digit(number)?)))),
            _ => {}
        }
        let (row, rest) = text.strip_prefix('r')?.split_once('c')?;
        let (column, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let (sign, value) = rest.split_at_checked(1)?;
        let cell = Cell::try_from([row.parse().ok()?, column.parse().ok()?]).ok()?;
        let at = |number: &str| Some(Candidate::new(cell, digit(number)?));
        let colour = |number: &str| match number {
            "0" => Some(None),
            _ => Colour::new(number.parse().ok()?).map(Some),
        };
        Some(match (sign, value) {
            ("=", "0") => Self::Erase(cell),
            ("^", "") => Self::RestoreMarks(cell),
            ("=", _) => Self::Place(at(value)?),
            (":", _) => Self::PlaceOnly(at(value)?),
            ("+", _) => Self::ToggleCandidate(at(value)?),
            ("~", _) => Self::ToggleMark(at(value)?),
            ("'", _) => Self::ToggleBoxMark(at(value)?),
            ("-", _) => Self::Strike(at(value)?),
            ("#", _) => Self::ColourCell(cell, colour(value)?),
            (".", _) => {
                let (digit, number) = value.split_once('#')?;
                Self::ColourCandidate(at(digit)?, colour(number)?)
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |colour: &Option<Colour>| colour.map_or(0, Colour::number);
        match self {
            Self::Place(at) => write!(f, "{}={}", at.cell, at.digit),
            Self::PlaceOnly(at) => write!(f, "{}:{}", at.cell, at.digit),
            Self::Erase(cell) => write!(f, "{cell}=0"),
            Self::RestoreMarks(cell) => write!(f, "{cell}^"),
            Self::ToggleCandidate(at) => write!(f, "{}+{}", at.cell, at.digit),
            Self::ToggleMark(at) => write!(f, "{}~{}", at.cell, at.digit),
            Self::ToggleBoxMark(at) => write!(f, "{}'{}", at.cell, at.digit),
            Self::Strike(at) => write!(f, "{}-{}", at.cell, at.digit),
            Self::ColourCell(cell, colour) => write!(f, "{cell}#{}", number(colour)),
            Self::ColourCandidate(at, colour) => write!(f, "{}.{}#{}", at.cell, at.digit, number(colour)),
            Self::SetFilter(Some(Filter::Digits(digits))) => {
                write!(f, "filter={}", digits.into_iter().join(","))
            }
            Self::SetFilter(Some(Filter::Places(digit))) => write!(f, "first={digit}"),
            _ => f.write_str(WORDS.iter().find(|(edit, _)| edit == self).ok_or(fmt::Error)?.1),
        }
    }
}

impl Move {
    /// Whether it changes what is lit, and nothing in the cells.
    pub fn only_filters(&self) -> bool {
        matches!(self.0[..], [Edit::SetFilter(_)])
    }
}

impl From<Edit> for Move {
    fn from(edit: Edit) -> Self {
        Self(vec![edit])
    }
}

impl From<Move> for String {
    fn from(edits: Move) -> Self {
        edits.0.iter().join(" ")
    }
}

impl TryFrom<String> for Move {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.split(' ').map(Edit::parse).collect::<Option<_>>().map(Self).ok_or("not a move")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_stored_as_text_at_any_size() {
        for text in [
            "r5c3=7 r16c10:12 r1c1=0 r1c1^ r2c11~16 r2c2+3 r2c2'4 r9c9-1 r1c2#4 r1c2#0 r1c2.12#1",
            "fill unmark hide uncolour checkpoint keep back restart",
            "filter=7 filter=1,2,12 first=12 pairs unfilter",
        ] {
            assert_eq!(Move::try_from(text.to_owned()).map(String::from).as_deref(), Ok(text));
        }
        for damaged in [
            "",
            "r17c1=1",
            "r0c1=1",
            "r1c1=17",
            "r1c1~0",
            "r1c1é1",
            "r1c1",
            "r1c1#5",
            "r1c1.2",
            "filter=0",
            "filter=",
            "filter=1,",
        ] {
            assert!(Move::try_from(damaged.to_owned()).is_err(), "{damaged}");
        }
    }
}
