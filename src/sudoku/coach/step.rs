//! One deduction, with all that it takes to draw it and to put it into words.

use super::{Rating, Technique};
use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, Edit, Move, Unit};

/// It places a digit or it eliminates candidates, never both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Option<Candidate>,
    pub eliminate: Vec<Candidate>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    LastCell(Unit),
    HiddenSingle(Unit),
    NakedSingle,
    /// What the lemma eliminates leaves a hidden single in the unit.
    Direct {
        lemma: Box<Step>,
        unit: Unit,
    },
    /// Each base has the digit only within the covers, which are as many. Pointing and claiming have one
    /// base, and a fish has more.
    Confined {
        digit: Digit,
        bases: Vec<Unit>,
        covers: Vec<Unit>,
    },
    /// These cells take only these digits.
    Naked {
        unit: Unit,
        cells: Cells,
        digits: Digits,
    },
    /// These digits fit only in these cells.
    Hidden {
        unit: Unit,
        cells: Cells,
        digits: Digits,
    },
    /// As many cells as digits, of which only `digit` could stand twice: so it stands at least once.
    Wing {
        pivot: Cell,
        cells: Cells,
        digits: Digits,
        digit: Digit,
    },
    /// Without the extras these cells could be filled in two ways, so an extra is true.
    Deadly {
        cells: Cells,
        extras: Vec<Candidate>,
        escape: Escape,
    },
    /// If the first claim's candidate is false, the last one's is true.
    Chain(Vec<Claim>),
    /// One branch for each choice in a cell or a unit. All end in the same claim.
    Forcing {
        source: Via,
        branches: Vec<Vec<Claim>>,
    },
    /// The first claim forces the others, until nothing fits.
    Contradiction {
        claims: Vec<Claim>,
        dead_end: DeadEnd,
    },
    Guess,
}

/// What follows from the extras of a deadly pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    OneCell,
    OneDigit,
    /// They act as one more cell of a naked subset.
    Subset {
        unit: Unit,
        cells: Cells,
        digits: Digits,
    },
    /// Their two cells are the only places for this digit in the unit.
    Locked {
        unit: Unit,
        digit: Digit,
    },
}

/// That a digit is in one of some cells, or in none of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub cells: Cells,
    pub digit: Digit,
    pub holds: bool,
    /// The first claim of a chain is supposed, and has none.
    pub via: Option<Via>,
}

/// Where one claim forces the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Cell,
    Unit(Unit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    NoDigit(Cell),
    NoPlace(Unit, Digit),
}

impl Step {
    /// What it places, or else what it eliminates.
    pub fn targets(&self) -> impl Iterator<Item = Candidate> {
        self.place.into_iter().chain(self.eliminate.iter().copied())
    }

    /// The step as one move. `placing` is the edit that places a digit.
    pub fn to_move(&self, placing: impl Fn(Candidate) -> Edit) -> Move {
        let strikes = self.eliminate.iter().copied().map(Edit::Strike);
        Move(self.place.map(placing).into_iter().chain(strikes).collect())
    }
}
