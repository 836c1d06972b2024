//! What the player's grid holds after some moves, and which move it takes to write, mark, erase or colour in it.

mod colours;
mod marks;
mod moves;
mod selection_sum;
#[cfg(test)]
mod tests;

use std::iter::successors;
use std::sync::Arc;

pub use self::colours::Colour;
use self::colours::Colours;
use self::marks::Marks;
pub use self::moves::{Edit, Filter, Move, Placing};
pub use self::selection_sum::SelectionSum;
use super::shape::{Exclusion, fitting};
use super::{Cage, Candidate, Cell, Cells, Digit, Digits, Grid, PerCell, Shape};

/// Why what the player asked for makes no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoMove {
    Given(Cell),
    /// Marks go in blank cells, and none of these is blank.
    NoBlank,
    /// A placed digit rules the box mark out in each of the cells.
    RuledOut,
    NoSuchCandidate,
}

/// What pointing at some cells does in digit-first play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    Writes(Digit),
    Erases,
    Chooses(Digit),
}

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

    /// In digit-first play, the digit that the player has chosen.
    pub fn chosen_digit(&self) -> Option<Digit> {
        if let Some(Filter::Places(digit)) = self.filter { Some(digit) } else { None }
    }

    /// The chosen digit goes in blank cells, and comes out of a cell where the player had put it. Any other digit
    /// stays and becomes the chosen one, as a click on it is more likely a slip than a correction.
    pub fn pointing_at(&self, cells: Cells) -> Option<Pointing> {
        let chosen = self.chosen_digit()?;
        Some(match cells.single().and_then(|cell| Some((self.digits[cell]?, self.is_given(cell)))) {
            None => Pointing::Writes(chosen),
            Some((there, false)) if there == chosen => Pointing::Erases,
            Some((there, _)) => Pointing::Chooses(there),
        })
    }

    /// A cell is not lit for a digit that a clue forbids there, as filled marks would not have it.
    pub fn lit_by(&self, filter: Filter) -> Cells {
        let forbidden = self.forbidden_by_clues();
        let is_lit = |&cell: &Cell| match filter {
            Filter::Digits(digits) => !(self.candidates(cell) & (digits - forbidden[cell])).is_empty(),
            Filter::Places(digit) => (self.open_digits(cell) - forbidden[cell]).contains(digit),
            Filter::TwoCandidates => (self.candidates(cell) - forbidden[cell]).len() == 2,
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

    /// The digit of a filled cell, or the candidates of a blank.
    fn choices(&self, cell: Cell) -> Digits {
        self.digits[cell].map_or_else(|| self.candidates(cell), Digits::from)
    }

    /// The sets of digits that make the cage's sum and fit its cells, placed digits included. There are none
    /// if a digit in it is wrong for good.
    pub fn open_combinations(&self, cage: &Cage) -> Vec<Digits> {
        let candidates: Vec<Digits> = cage.cells.into_iter().map(|cell| self.choices(cell)).collect();
        fitting(self.shape().side(), &candidates, cage.sum).map(|fit| fit.combination).collect()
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

    /// The givens, with only some of the player's digits and of the candidates that they ruled out.
    pub fn keeping(&self, digit: &dyn Fn(Candidate) -> bool, strike: &dyn Fn(Candidate) -> bool) -> Self {
        let mut kept = Self::new(self.givens.clone());
        let digits = self.digits.entries().filter(|&entry| digit(entry)).map(Edit::Place);
        let strikes = self.struck().filter(|&at| strike(at)).map(Edit::Strike);
        kept.play(&Move(digits.chain(strikes).collect()));
        kept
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

    fn refuse_given(&self, cells: Cells) -> Result<(), NoMove> {
        cells.single().filter(|&cell| self.is_given(cell)).map_or(Ok(()), |cell| Err(NoMove::Given(cell)))
    }

    fn markable(&self, cells: Cells) -> Result<Cells, NoMove> {
        self.refuse_given(cells)?;
        let blanks = those(cells, &|cell| self.digits[cell].is_none());
        if blanks.is_empty() { Err(NoMove::NoBlank) } else { Ok(blanks) }
    }

    /// Places a digit. In several cells, a digit can only be meant as a mark.
    pub fn digit_written(&self, cells: Cells, digit: Digit, placing: Placing) -> Result<Move, NoMove> {
        let Some(cell) = cells.single() else { return self.mark_toggled(cells, digit) };
        self.refuse_given(cells)?;
        Ok(placing(Candidate::new(cell, digit)).into())
    }

    /// Pencils a digit in the cells that lack it or, if they all have it, rubs it out.
    pub fn mark_toggled(&self, cells: Cells, digit: Digit) -> Result<Move, NoMove> {
        Ok(toggled(self.markable(cells)?, digit, &|cell| self.marks(cell), Edit::ToggleCandidate))
    }

    /// The same for a box mark, which goes only where the placed digits allow it.
    pub fn box_mark_toggled(&self, cells: Cells, digit: Digit) -> Result<Move, NoMove> {
        let allowing = those(self.markable(cells)?, &|cell| self.digits.allowed(cell).contains(digit));
        if allowing.is_empty() {
            return Err(NoMove::RuledOut);
        }
        Ok(toggled(allowing, digit, &|cell| self.box_marks(cell), Edit::ToggleBoxMark))
    }

    /// Erases the cells' digits or, if there are none, their marks or, if there are none either, their colours.
    pub fn erased(&self, cells: Cells) -> Result<Move, NoMove> {
        let own = those(cells, &|cell| !self.is_given(cell));
        let filled = those(own, &|cell| self.digits[cell].is_some());
        let marked = those(own, &|cell| !(self.marks(cell) | self.box_marks(cell)).is_empty());
        let coloured = those(cells, &|cell| self.colours.of_cell(cell).is_some());
        if !filled.is_empty() {
            Ok(in_each(filled, &Edit::Erase))
        } else if marked.is_empty() && !coloured.is_empty() {
            self.coloured(coloured, None, None)
        } else {
            self.refuse_given(cells)?;
            Ok(in_each(own, &Edit::Erase))
        }
    }

    /// Colours the cells, or one candidate in each of them.
    pub fn coloured(
        &self,
        cells: Cells,
        digit: Option<Digit>,
        colour: Option<Colour>,
    ) -> Result<Move, NoMove> {
        let Some(digit) = digit else { return Ok(in_each(cells, &|cell| Edit::ColourCell(cell, colour))) };
        let holding = those(cells, &|cell| (self.open_digits(cell) | self.marks(cell)).contains(digit));
        if holding.is_empty() {
            return Err(NoMove::NoSuchCandidate);
        }
        Ok(in_each(holding, &|cell| Edit::ColourCandidate(Candidate::new(cell, digit), colour)))
    }

    /// What the clues forbid by themselves: a cage of 4 in two cells takes only 1 and 3. They are asked about an
    /// empty grid, since a placed digit may be wrong.
    pub fn excluded_by_clues(&self) -> Vec<Exclusion> {
        let (shape, mut excluded) = (self.shape(), Vec::new());
        let any_digits = PerCell::filled(shape.digits());
        for demand in shape.demands() {
            demand.condition.narrow(&any_digits, shape.side(), &mut excluded);
        }
        excluded
    }

    fn forbidden_by_clues(&self) -> PerCell<Digits> {
        let mut forbidden = PerCell::filled(Digits::NONE);
        for Exclusion { cell, digits, .. } in self.excluded_by_clues() {
            forbidden[cell] = forbidden[cell] | digits;
        }
        forbidden
    }

    /// Pencils in every candidate, but for the digits that a clue forbids.
    pub fn marks_filled(&self) -> Move {
        let (forbidden, mut edits) = (self.forbidden_by_clues(), Vec::new());
        for cell in self.digits.blanks().filter(|&cell| self.marks(cell).is_empty()) {
            let struck = self.open_digits(cell) & forbidden[cell];
            edits.extend(struck.into_iter().map(|digit| Edit::Strike(Candidate::new(cell, digit))));
        }
        edits.push(Edit::FillMarks);
        Move(edits)
    }

    /// Rubs out the marks that rule out these candidates, and no others.
    pub fn marks_rubbed_out(&self, ruled_out: &[Candidate]) -> Move {
        let (mut board, mut edits) = (self.clone(), Vec::new());
        let mut play = |board: &mut Self, more: Vec<Edit>| {
            edits.extend(&more);
            board.play(&Move(more));
        };
        for &at in ruled_out {
            if board.is_marked_elsewhere_in_box(at) {
                // Marking the cell too makes the box forget the marks that placed digits hide.
                play(&mut board, vec![Edit::ToggleBoxMark(at)]);
                let its_box = board.shape().cells_of(board.shape().units_of(at.cell)[0]);
                let marked = its_box.into_iter().filter(|&cell| board.box_marks(cell).contains(at.digit));
                let rubbed = marked.map(|cell| Edit::ToggleBoxMark(Candidate::new(cell, at.digit))).collect();
                play(&mut board, rubbed);
            }
            if board.rules_out(at) {
                play(&mut board, vec![Edit::Erase(at.cell)]);
            }
        }
        Move(edits)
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
            Edit::ColourCell(cell, colour) => self.colours.set((cell, None), colour),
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
            Edit::ColourCandidate(at, colour) => self.colours.set((at.cell, Some(at.digit)), colour),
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

fn those(cells: Cells, test: &dyn Fn(Cell) -> bool) -> Cells {
    cells.into_iter().filter(|&cell| test(cell)).collect()
}

/// Whatever is done to several cells is one move, so that one undo takes it back.
fn in_each(cells: Cells, edit: &dyn Fn(Cell) -> Edit) -> Move {
    Move(cells.into_iter().map(edit).collect())
}

fn toggled(
    cells: Cells,
    digit: Digit,
    marks: &dyn Fn(Cell) -> Digits,
    toggle: fn(Candidate) -> Edit,
) -> Move {
    let lacking = those(cells, &|cell| !marks(cell).contains(digit));
    in_each(if lacking.is_empty() { cells } else { lacking }, &|cell| toggle(Candidate::new(cell, digit)))
}
