//! The colours that a player puts on cells and candidates. They mean nothing to the coach.

use std::collections::BTreeMap;

use crate::sudoku::{Candidate, Cell};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Colours {
    cells: BTreeMap<Cell, Colour>,
    candidates: BTreeMap<Candidate, Colour>,
}

impl Colours {
    pub fn of_cell(&self, cell: Cell) -> Option<Colour> {
        self.cells.get(&cell).copied()
    }

    pub fn of_candidate(&self, candidate: Candidate) -> Option<Colour> {
        self.candidates.get(&candidate).copied()
    }

    pub(super) fn set_cell(&mut self, cell: Cell, colour: Option<Colour>) {
        set(&mut self.cells, cell, colour);
    }

    pub(super) fn set_candidate(&mut self, candidate: Candidate, colour: Option<Colour>) {
        set(&mut self.candidates, candidate, colour);
    }
}

fn set<K: Ord>(colours: &mut BTreeMap<K, Colour>, key: K, colour: Option<Colour>) {
    match colour {
        Some(colour) => colours.insert(key, colour),
        None => colours.remove(&key),
    };
}
