//! What a player can do to a grid, and the short text that stores it.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Digit, Shape};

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

    /// Whether its cell and digit exist in this shape. Those of a damaged save may not.
    pub fn fits(self, shape: &Shape) -> bool {
        match self {
            Self::Place(at) | Self::PlaceOnly(at) | Self::ToggleMark(at) | Self::Strike(at) => {
                shape.cells().contains(at.cell) && shape.digits().contains(at.digit)
            }
            Self::Erase(cell) => shape.cells().contains(cell),
            Self::FillMarks | Self::Restart => true,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "fill" => return Some(Self::FillMarks),
            "restart" => return Some(Self::Restart),
            _ => {}
        }
        let (row, rest) = text.strip_prefix('r')?.split_once('c')?;
        let (column, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let (sign, value) = rest.split_at_checked(1)?;
        let cell = Cell::try_from([row.parse().ok()?, column.parse().ok()?]).ok()?;
        let edit = match sign {
            "=" if value == "0" => return Some(Self::Erase(cell)),
            "=" => Self::Place,
            ":" => Self::PlaceOnly,
            "~" => Self::ToggleMark,
            "-" => Self::Strike,
            _ => return None,
        };
        Some(edit(Candidate::new(cell, Digit::new(value.parse().ok()?)?)))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_stored_as_text_at_any_size() {
        let text = "r5c3=7 r16c10:12 r1c1=0 r2c11~16 r9c9-1 fill restart";
        assert_eq!(Move::try_from(text.to_owned()).map(String::from).as_deref(), Ok(text));
        for damaged in ["", "r17c1=1", "r0c1=1", "r1c1=17", "r1c1~0", "r1c1é1", "r1c1"] {
            assert!(Move::try_from(damaged.to_owned()).is_err(), "{damaged}");
        }
    }
}
