//! What the player's grid holds after some moves.

use std::iter::successors;
use std::sync::Arc;

use super::colours::Colours;
use super::marks::Marks;
use super::{Candidate, Cell, Cells, Digits, Edit, Filter, Grid, Move, Shape};

/// The givens, with the digits, pencil marks, colours and filter that the player has added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    givens: Grid,
    digits: Grid,
    marks: Marks,
    hides_marks: bool,
    colours: Colours,
    filter: Option<Filter>,
    /// The board when the latest checkpoint was set. It holds the checkpoint before, and so on.
    checkpoint: Option<Arc<Board>>,
}

impl Board {
    /// Nobody keeps track of more guesses than this, one inside the other.
    pub const MOST_CHECKPOINTS: usize = 9;

    pub fn new(givens: Grid) -> Self {
        Self {
            digits: givens.clone(),
            givens,
            marks: Marks::default(),
            hides_marks: false,
            colours: Colours::default(),
            filter: None,
            checkpoint: None,
        }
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
        if self.digits[cell].is_some() { Digits::NONE } else { self.marks.pencilled(cell) }
    }

    /// The box marks of a cell that no placed digit rules out.
    pub fn box_marks(&self, cell: Cell) -> Digits {
        let marks = self.marks.in_box(cell);
        if marks.is_empty() { marks } else { marks & self.digits.allowed(cell) }
    }

    pub fn hides_marks(&self) -> bool {
        self.hides_marks
    }

    pub fn colours(&self) -> &Colours {
        &self.colours
    }

    pub fn filter(&self) -> Option<Filter> {
        self.filter
    }

    pub fn lit_by(&self, filter: Filter) -> Cells {
        let is_lit = |&cell: &Cell| match filter {
            Filter::Digit(digit) => self.candidates(cell).contains(digit),
            Filter::Places(digit) => self.open_digits(cell).contains(digit),
            Filter::TwoCandidates => self.candidates(cell).len() == 2,
        };
        self.digits.blanks().filter(is_lit).collect()
    }

    /// What the rules allow in a cell and the player's marks do not rule out.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.digits.allowed(cell) - self.marks.ruled_out(cell, &self.digits)
    }

    /// The candidates, and those that only a list of marks rules out: the player may still add to it.
    pub fn open_digits(&self, cell: Cell) -> Digits {
        self.marks.open(cell, &self.digits)
    }

    /// The candidates that the marks rule out, in cells that are still blank.
    pub fn struck(&self) -> impl Iterator<Item = Candidate> {
        self.digits.blanks().flat_map(|cell| {
            self.marks.ruled_out(cell, &self.digits).into_iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    pub fn rules_out(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.marks.ruled_out(cell, &self.digits).contains(digit)
    }

    /// Whether box marks put this digit in other cells of the cell's box.
    pub fn is_marked_elsewhere_in_box(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.marks.elsewhere_in_box(cell).contains(digit)
    }

    /// Whether neither a digit nor a mark goes against this full grid.
    pub fn agrees_with(&self, solution: &Grid) -> bool {
        solution
            .entries()
            .all(|at| self.digits[at.cell].map_or_else(|| !self.rules_out(at), |digit| digit == at.digit))
    }

    pub fn checkpoints(&self) -> usize {
        successors(self.checkpoint.as_ref(), |board| board.checkpoint.as_ref()).count()
    }

    /// The cells whose digits were placed after the latest checkpoint.
    pub fn trial(&self) -> Cells {
        let Some(before) = &self.checkpoint else { return Cells::NONE };
        let placed_since = self.digits.entries().filter(|at| before.digits[at.cell] != Some(at.digit));
        placed_since.map(|at| at.cell).collect()
    }

    pub fn play(&mut self, edits: &Move) {
        edits.0.iter().for_each(|&edit| self.edit(edit));
    }

    fn edit(&mut self, edit: Edit) {
        if !edit.fits(self.shape()) {
            return;
        }
        let (marks, grid) = (&mut self.marks, &mut self.digits);
        match edit {
            Edit::ColourCell(cell, colour) => self.colours.set_cell(cell, colour),
            _ if edit.cell().is_some_and(|cell| self.givens[cell].is_some()) => {}
            Edit::Place(entry) => {
                grid[entry.cell] = Some(entry.digit);
                marks.take(entry, grid);
            }
            Edit::PlaceOnly(entry) => grid[entry.cell] = Some(entry.digit),
            Edit::Erase(cell) if grid[cell].is_some() => grid[cell] = None,
            Edit::Erase(cell) => marks.erase(cell, grid),
            Edit::RestoreMarks(cell) => marks.restore_around(cell, grid),
            Edit::ToggleCandidate(at) | Edit::ToggleMark(at) | Edit::ToggleBoxMark(at)
                if grid[at.cell].is_some() => {}
            Edit::ToggleCandidate(at) => marks.toggle(at, true, grid),
            Edit::ToggleMark(at) => marks.toggle(at, false, grid),
            Edit::ToggleBoxMark(at) => marks.toggle_in_box(at, grid),
            Edit::Strike(at) => marks.strike(at, grid),
            Edit::ColourCandidate(at, colour) => self.colours.set_candidate(at, colour),
            Edit::FillMarks => {
                grid.shape().cells().into_iter().for_each(|cell| marks.fill_unless_listed(cell, grid));
            }
            Edit::ClearMarks => *marks = Marks::default(),
            Edit::HideMarks => self.hides_marks = !self.hides_marks,
            Edit::ClearColours => self.colours = Colours::default(),
            Edit::SetFilter(filter) => self.filter = filter,
            Edit::SetCheckpoint => {
                if self.checkpoints() < Self::MOST_CHECKPOINTS {
                    self.checkpoint = Some(Arc::new(self.clone()));
                }
            }
            Edit::KeepTrial => {
                self.checkpoint = self.checkpoint.take().and_then(|before| before.checkpoint.clone());
            }
            Edit::DropTrial => {
                if let Some(before) = self.checkpoint.take() {
                    *self = Self { filter: self.filter, ..Arc::unwrap_or_clone(before) };
                }
            }
            Edit::Restart => *self = Self::new(self.givens.clone()),
        }
    }
}
