//! All that is laid over a board. Hints, lessons and the controls each fill in their part, and the view
//! draws the whole.

use crate::sudoku::{Board, Candidate, Cell, Cells, Digit};

/// What a candidate is to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Holds,
    Fails,
    Removed,
    Placed,
    /// False for as long as a supposition stands.
    Struck,
    /// The same as `Holds` and `Struck`, for the links of a chain that have been left behind.
    HeldEarlier,
    StruckEarlier,
}

pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    pub is_strong: bool,
}

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Digit,
    Candidate,
    BoxMark,
}

/// Which cells stay lit while the cursor moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// The cells that have this candidate.
    Digit(Digit),
    /// The cells where it may be written, even if their lists of marks lack it so far.
    Places(Digit),
    TwoCandidates,
}

impl Filter {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Places(digit) => Some(digit),
            Self::TwoCandidates => None,
        }
    }

    pub fn cells(self, board: &Board) -> Cells {
        let is_lit = |&cell: &Cell| match self {
            Self::Digit(digit) => board.candidates(cell).contains(digit),
            Self::Places(digit) => board.open_digits(cell).contains(digit),
            Self::TwoCandidates => board.candidates(cell).len() == 2,
        };
        board.digits().blanks().filter(is_lit).collect()
    }
}

#[derive(Default)]
pub struct Annotations {
    /// Every candidate is drawn, in the place of the player's own marks.
    pub shows_candidates: bool,
    /// Where to look.
    pub area: Cells,
    /// Cells that get a symbol.
    pub pattern: Cells,
    /// Cells that get a letter, in order.
    pub lettered: Vec<Cells>,
    /// Of two for one candidate, the later wins.
    pub marks: Vec<(Candidate, Role)>,
    pub links: Vec<Link>,
    /// Drawn dim, beneath the others.
    pub earlier_links: Vec<Link>,
    /// Cells to mark as wrong.
    pub faulty: Cells,
    pub cursor: Option<Cell>,
    pub pen: Pen,
    pub selection: Cells,
    pub filter: Option<Filter>,
    /// Cells that a key of their own writes in, with that key.
    pub shortcuts: Vec<(Cell, char)>,
    /// The player is typing a row and a column, so the edges show the keys for them.
    pub shows_coordinates: bool,
}

impl Annotations {
    pub fn letter(&self, cells: Cells) -> Option<char> {
        ('A'..='Z').chain('a'..='z').nth(self.lettered.iter().position(|&known| known == cells)?)
    }

    /// Whether the coach is showing something.
    pub fn has_step(&self) -> bool {
        !(self.area.is_empty() && self.marks.is_empty())
    }
}
