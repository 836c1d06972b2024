//! What a player can do to a grid, and the short text that stores it.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// `r5c3=7`: also clears that pencil mark from the cell's peers.
    Place(Candidate),
    /// `r5c3:7`: leaves the other cells' marks alone.
    PlaceOnly(Candidate),
    /// `r5c3=0`: the digit, or else the marks.
    Erase(Cell),
    /// `r5c3~7`
    ToggleMark(Candidate),
    /// `r5c3-7`: rules a candidate out, and pencils in those that remain.
    Strike(Candidate),
    /// `fill`
    FillMarks,
    /// `restart`
    Restart,
}

/// The edits that one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move(pub Vec<Edit>);

impl Edit {
    /// The cell that it changes, unless it changes them all.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(at) | Self::PlaceOnly(at) | Self::ToggleMark(at) | Self::Strike(at) => Some(at.cell),
            Self::Erase(cell) => Some(cell),
            Self::FillMarks | Self::Restart => None,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let digit = |byte: u8| Digit::new(byte.wrapping_sub(b'0'));
        match *text.as_bytes() {
            [b'r', row, b'c', column, sign, value] => {
                let cell = Cell::at(digit(row)?.index(), digit(column)?.index());
                let edit = match sign {
                    b'=' if value == b'0' => return Some(Self::Erase(cell)),
                    b'=' => Self::Place,
                    b':' => Self::PlaceOnly,
                    b'~' => Self::ToggleMark,
                    b'-' => Self::Strike,
                    _ => return None,
                };
                Some(edit(Candidate::new(cell, digit(value)?)))
            }
            _ if text == "fill" => Some(Self::FillMarks),
            _ => (text == "restart").then_some(Self::Restart),
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(at) => write!(f, "{}={}", at.cell, at.digit),
            Self::PlaceOnly(at) => write!(f, "{}:{}", at.cell, at.digit),
            Self::Erase(cell) => write!(f, "{cell}=0"),
            Self::ToggleMark(at) => write!(f, "{}~{}", at.cell, at.digit),
            Self::Strike(at) => write!(f, "{}-{}", at.cell, at.digit),
            Self::FillMarks => f.write_str("fill"),
            Self::Restart => f.write_str("restart"),
        }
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
