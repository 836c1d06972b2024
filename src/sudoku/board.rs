//! What the player's grid holds after some moves.

use std::sync::Arc;

use super::{Candidate, Cell, Digits, Edit, Grid, Move, PerCell, Shape};

/// The givens, with the digits and pencil marks that the player has added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    givens: Grid,
    digits: Grid,
    marks: PerCell<Digits>,
    /// Candidates ruled out on purpose. A mark that is merely missing says nothing: many players pencil
    /// in only a few.
    struck: PerCell<Digits>,
}

impl Board {
    pub fn new(givens: Grid) -> Self {
        let none = || PerCell::filled(Digits::NONE);
        Self { digits: givens.clone(), givens, marks: none(), struck: none() }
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
        if self.digits[cell].is_some() { Digits::NONE } else { self.marks[cell] }
    }

    /// What the rules allow in a cell and the player has not ruled out.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.digits.allowed(cell) - self.struck[cell]
    }

    /// The candidates ruled out in cells that are still blank.
    pub fn struck(&self) -> impl Iterator<Item = Candidate> {
        self.digits
            .blanks()
            .flat_map(|cell| self.struck[cell].into_iter().map(move |d| Candidate::new(cell, d)))
    }

    pub fn play(&mut self, edits: &Move) {
        edits.0.iter().for_each(|&edit| self.edit(edit));
    }

    fn edit(&mut self, edit: Edit) {
        if !edit.fits(self.shape()) || edit.cell().is_some_and(|cell| self.is_given(cell)) {
            return;
        }
        match edit {
            Edit::Place(Candidate { cell, digit }) => {
                self.digits[cell] = Some(digit);
                for peer in self.shape().peers(cell) {
                    self.marks[peer] = self.marks[peer] - digit;
                }
            }
            Edit::PlaceOnly(Candidate { cell, digit }) => self.digits[cell] = Some(digit),
            Edit::Erase(cell) if self.digits[cell].is_some() => self.digits[cell] = None,
            Edit::Erase(cell) => (self.marks[cell], self.struck[cell]) = Default::default(),
            Edit::ToggleMark(candidate) => self.toggle_mark(candidate),
            Edit::Strike(Candidate { cell, digit }) => {
                self.struck[cell] = self.struck[cell] | digit;
                self.marks[cell] = self.candidates(cell);
            }
            Edit::FillMarks => {
                for cell in self.shape().cells() {
                    self.marks[cell] = self.candidates(cell);
                }
            }
            Edit::Restart => *self = Self::new(self.givens.clone()),
        }
    }

    fn toggle_mark(&mut self, Candidate { cell, digit }: Candidate) {
        if self.digits[cell].is_some() {
            return;
        }
        let candidates = self.candidates(cell);
        let (marks, struck) = (&mut self.marks[cell], &mut self.struck[cell]);
        if !marks.contains(digit) {
            (*marks, *struck) = (*marks | digit, *struck - digit);
            return;
        }
        // Removing a mark rules that candidate out only if all the cell's candidates were pencilled in.
        // Otherwise the player is just taking back a note.
        if candidates.len() > 1 && candidates.contains(digit) && candidates.within(*marks) {
            *struck = *struck | digit;
        }
        *marks = *marks - digit;
    }
}
