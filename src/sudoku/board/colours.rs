//! The colours that a player puts on cells and candidates. They mean nothing to the coach.

use crate::sudoku::{Candidate, Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(u8);

impl Colour {
    /// Two pairs, which is what colouring two chains at once takes.
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.0 == number)
    }

    /// From 1.
    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

/// A cell, or one of its candidates.
type Coloured = (Cell, Option<Digit>);

/// The list is sorted, so that the same colours compare equal in whatever order they were put on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Colours(Vec<(Coloured, Colour)>);

impl Colours {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of_cell(&self, cell: Cell) -> Option<Colour> {
        self.of((cell, None))
    }

    pub fn of_candidate(&self, Candidate { cell, digit }: Candidate) -> Option<Colour> {
        self.of((cell, Some(digit)))
    }

    fn of(&self, coloured: Coloured) -> Option<Colour> {
        self.0.binary_search_by_key(&coloured, |&(it, _)| it).ok().map(|place| self.0[place].1)
    }

    pub(super) fn set(&mut self, coloured: Coloured, colour: Option<Colour>) {
        self.0.retain(|&(it, _)| it != coloured);
        if let Some(colour) = colour {
            self.0.insert(self.0.partition_point(|&(it, _)| it < coloured), (coloured, colour));
        }
    }
}
