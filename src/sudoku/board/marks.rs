//! A player's pencil marks, and what they rule out.

use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, Grid, PerCell};

/// One mark is a list that has only been begun. From this many, marks rule the other options out.
const FEWEST_IN_A_LIST: usize = 2;

/// The two kinds of marks rule out different things. Take a box whose top row is A, B and C:
///
/// ```text
/// 2 and 5 as the candidates of A    A is 2 or 5: its other digits are ruled out.
/// 7 as a box mark in B and in C     B or C is 7: the 7s of the box's other cells are ruled out.
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks(PerCell<CellMarks>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct CellMarks {
    pencilled: Digits,
    /// The marks that would be here but for a placed digit. They come back if it goes.
    taken: Digits,
    /// Candidates ruled out one by one.
    struck: Digits,
    /// The player wrote the pencilled digits as this cell's candidates.
    is_list: bool,
    in_box: Digits,
    /// The digits whose box marks are in other cells of the box.
    elsewhere_in_box: Digits,
}

impl CellMarks {
    /// The digits that the cell's own list of candidates leaves out.
    fn unlisted(self, all: Digits) -> Digits {
        let list = self.pencilled | self.taken;
        let counts = self.is_list && !self.pencilled.is_empty() && list.len() >= FEWEST_IN_A_LIST;
        if counts { all - list } else { Digits::NONE }
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self(PerCell::filled(CellMarks::default()))
    }
}

impl Marks {
    pub fn pencilled(&self, cell: Cell) -> Digits {
        self.0[cell].pencilled
    }

    pub fn in_box(&self, cell: Cell) -> Digits {
        self.0[cell].in_box
    }

    pub fn elsewhere_in_box(&self, cell: Cell) -> Digits {
        self.0[cell].elsewhere_in_box
    }

    /// What the placed digits allow in a cell, less what was struck out there.
    pub fn open(&self, cell: Cell, grid: &Grid) -> Digits {
        grid.allowed(cell) - self.0[cell].struck
    }

    /// All that the marks rule out in a cell.
    pub fn ruled_out(&self, cell: Cell, grid: &Grid) -> Digits {
        let marks = self.0[cell];
        marks.struck | marks.elsewhere_in_box | marks.unlisted(grid.shape().digits())
    }

    /// Takes a digit's marks from the peers of the cell that it was placed in.
    pub fn take(&mut self, Candidate { cell, digit }: Candidate, grid: &Grid) {
        for peer in grid.shape().peers(cell) {
            let marks = &mut self.0[peer];
            marks.taken = marks.taken | (marks.pencilled & digit);
            marks.pencilled = marks.pencilled - digit;
        }
    }

    /// Gives back, in a cell and its peers, the marks that no digit rules out any more.
    pub fn restore_around(&mut self, centre: Cell, grid: &Grid) {
        let shape = grid.shape();
        for cell in shape.peers(centre) | centre {
            let marks = &mut self.0[cell];
            let back = marks.taken - grid.digits_in(shape.peers(cell)) - marks.struck;
            (marks.pencilled, marks.taken) = (marks.pencilled | back, marks.taken - back);
        }
    }

    pub fn erase(&mut self, cell: Cell, grid: &Grid) {
        for digit in self.in_box(cell) {
            self.toggle_in_box(Candidate::new(cell, digit), grid);
        }
        self.0[cell] = CellMarks { elsewhere_in_box: self.0[cell].elsewhere_in_box, ..CellMarks::default() };
    }

    /// `is_list` says whether the cell's marks are meant as its candidates.
    pub fn toggle(&mut self, Candidate { cell, digit }: Candidate, is_list: bool, grid: &Grid) {
        let open = self.open(cell, grid);
        let marks = &mut self.0[cell];
        if marks.pencilled.is_empty() {
            marks.taken = Digits::NONE;
        }
        (marks.is_list, marks.taken) = (is_list, marks.taken - digit);
        if !marks.pencilled.contains(digit) {
            (marks.pencilled, marks.struck) = (marks.pencilled | digit, marks.struck - digit);
            return;
        }
        // Removing a mark is a deduction if all the cell's candidates were pencilled in. Otherwise the
        // player may just be taking it back.
        if open.len() > 1 && open.contains(digit) && open.within(marks.pencilled) {
            marks.struck = marks.struck | digit;
        }
        marks.pencilled = marks.pencilled - digit;
    }

    pub fn toggle_in_box(&mut self, Candidate { cell, digit }: Candidate, grid: &Grid) {
        let shape = grid.shape();
        let cells = shape.cells_of(shape.units_of(cell)[0]);
        // A mark that a placed digit hides is no part of what the player sees and means.
        let is_marked = |&other: &Cell| (self.in_box(other) & grid.allowed(other)).contains(digit);
        let marked: Cells = cells.into_iter().filter(is_marked).collect();
        let marked = if self.in_box(cell).contains(digit) { marked - cell } else { marked | cell };
        for other in cells {
            let (marks, is_marked) = (&mut self.0[other], marked.contains(other));
            let is_ruled_out = !is_marked && marked.len() >= FEWEST_IN_A_LIST;
            marks.in_box = with(marks.in_box, digit, is_marked);
            marks.elsewhere_in_box = with(marks.elsewhere_in_box, digit, is_ruled_out);
        }
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate, grid: &Grid) {
        let marks = &mut self.0[cell];
        marks.struck = marks.struck | marks.unlisted(grid.shape().digits()) | digit;
        self.fill(cell, grid);
    }

    /// Pencils in a cell's candidates, unless the player has listed them.
    pub fn fill_unless_listed(&mut self, cell: Cell, grid: &Grid) {
        if self.0[cell].unlisted(grid.shape().digits()).is_empty() {
            self.fill(cell, grid);
        }
    }

    fn fill(&mut self, cell: Cell, grid: &Grid) {
        let pencilled = self.open(cell, grid);
        let marks = &mut self.0[cell];
        let taken = grid.shape().digits() - pencilled - marks.struck;
        *marks = CellMarks { pencilled, taken, is_list: false, ..*marks };
    }
}

fn with(digits: Digits, digit: Digit, is_present: bool) -> Digits {
    if is_present { digits | digit } else { digits - digit }
}
