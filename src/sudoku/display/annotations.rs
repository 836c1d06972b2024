//! All that is laid over a board. Hints, lessons and the controls each fill in their part, and the view
//! draws the whole.

use crate::sudoku::{Candidate, Cell, Cells, Digits, Filter, PerCell};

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

#[derive(Clone, Copy)]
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

#[derive(Clone, Default)]
pub struct Annotations {
    /// Every candidate is drawn, in the place of the player's own marks.
    pub shows_candidates: bool,
    /// Of the candidates that it shows, only these matter. The others are left out, unless they have a role.
    pub that_matter: Option<PerCell<Digits>>,
    /// Where to look.
    pub area: Cells,
    /// Cells that get a symbol.
    pub pattern: Cells,
    /// Cells that get a letter, in order.
    pub lettered: Vec<Cells>,
    /// Sets of cells that each get a colour, in order.
    pub sets: Vec<Cells>,
    /// The regions that a hint calls by their numbers, counted from 0.
    pub named_regions: Vec<usize>,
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
    pub fn with_letters(&self) -> impl Iterator<Item = (Cells, char)> {
        self.lettered.iter().copied().zip(('A'..='Z').chain('a'..='z'))
    }

    pub fn letter(&self, cells: Cells) -> Option<char> {
        self.with_letters().find(|&(known, _)| known == cells).map(|(_, letter)| letter)
    }

    /// The index of the first set that has this cell.
    pub fn set_of(&self, cell: Cell) -> Option<usize> {
        self.sets.iter().position(|set| set.contains(cell))
    }

    /// Whether the coach is showing something.
    pub fn has_step(&self) -> bool {
        !(self.area.is_empty() && self.marks.is_empty())
    }
}
