//! What the player's grid holds after some moves.

use std::sync::Arc;

use super::{Candidate, Cell, Digits, Edit, Grid, Move, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    givens: Grid,
    digits: Grid,
    marks: [Digits; 81],
    /// Candidates ruled out on purpose. A mark that is merely missing says nothing: many players pencil
    /// in only a few.
    struck: [Digits; 81],
}

impl Board {
    pub fn new(givens: Grid) -> Self {
        Self { givens, digits: givens, marks: [Digits::NONE; 81], struck: [Digits::NONE; 81] }
    }

    pub fn shape(&self) -> &Arc<Shape> {
        self.givens.shape()
    }

    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens[cell].is_some()
    }

    pub fn marks(&self, cell: Cell) -> Digits {
        if self.digits[cell].is_some() { Digits::NONE } else { self.marks[cell.index()] }
    }

    /// What the rules allow in a cell and the player has not ruled out.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.digits.allowed(cell) - self.struck[cell.index()]
    }

    /// The candidates ruled out in cells that are still blank.
    pub fn struck(&self) -> impl Iterator<Item = Candidate> {
        let blanks = Cell::all().filter(|&cell| self.digits[cell].is_none());
        blanks.flat_map(|cell| self.struck[cell.index()].into_iter().map(move |d| Candidate::new(cell, d)))
    }

    pub fn play(&mut self, edits: &Move) {
        edits.0.iter().for_each(|&edit| self.edit(edit));
    }

    fn edit(&mut self, edit: Edit) {
        if edit.cell().is_some_and(|cell| self.is_given(cell)) {
            return;
        }
        match edit {
            Edit::Place(Candidate { cell, digit }) => {
                self.digits[cell] = Some(digit);
                for peer in cell.peers() {
                    self.marks[peer.index()] = self.marks[peer.index()] - digit;
                }
            }
            Edit::PlaceOnly(Candidate { cell, digit }) => self.digits[cell] = Some(digit),
            Edit::Erase(cell) if self.digits[cell].is_some() => self.digits[cell] = None,
            Edit::Erase(cell) => (self.marks[cell.index()], self.struck[cell.index()]) = Default::default(),
            Edit::ToggleMark(candidate) => self.toggle_mark(candidate),
            Edit::Strike(Candidate { cell, digit }) => {
                self.struck[cell.index()] = self.struck[cell.index()] | digit;
                self.marks[cell.index()] = self.candidates(cell);
            }
            Edit::FillMarks => self.marks = std::array::from_fn(|index| self.candidates(Cell::new(index))),
            Edit::Restart => *self = Self::new(self.givens),
        }
    }

    fn toggle_mark(&mut self, Candidate { cell, digit }: Candidate) {
        if self.digits[cell].is_some() {
            return;
        }
        let candidates = self.candidates(cell);
        let (marks, struck) = (&mut self.marks[cell.index()], &mut self.struck[cell.index()]);
        if !marks.contains(digit) {
            (*marks, *struck) = (*marks | digit, *struck - digit);
            return;
        }
        // Taking one from a complete list is a deduction; taking back a stray note is not.
        if candidates.len() > 1 && candidates.contains(digit) && candidates.within(*marks) {
            *struck = *struck | digit;
        }
        *marks = *marks - digit;
    }
}
