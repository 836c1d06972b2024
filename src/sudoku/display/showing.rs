//! Works out what each cell shows, from a board and its annotations.

use super::annotations::{Annotations, Role};
use crate::sudoku::shape::clues::{Badge, ClueDrawing};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Filter, PerCell};

pub struct Showing<'a> {
    pub annotations: &'a Annotations,
    pub board: &'a Board,
    /// The cells that the filter lights.
    pub lit: Cells,
    /// The digits that stand out wherever they are: the filter's, or else the one under the cursor.
    pub same: Digits,
    /// The cells that are shaded round the cursor: those of its outline, or else all that it sees.
    pub peers: Cells,
    /// What the clues on the cursor's cell draw. Each thing in it is also in the shape's drawing, and is lit.
    pub lit_clues: ClueDrawing,
    /// The same for the broken clues, as far as the annotations show faults.
    pub broken_clues: ClueDrawing,
    /// The digits tried since a checkpoint.
    pub trial: Cells,
    /// The cells that the wave of a win has reached.
    pub wave: Cells,
    /// The candidates that have a role.
    annotated: PerCell<Digits>,
}

impl<'a> Showing<'a> {
    /// With `follows_cursor`, the cursor's peers, its clues and its digit stand out while nothing else does.
    pub fn new(annotations: &'a Annotations, board: &'a Board, follows_cursor: bool) -> Self {
        let is_calm =
            !annotations.has_step() && annotations.filter.is_none() && annotations.selection.is_empty();
        let focus = annotations.cursor.filter(|_| follows_cursor && is_calm);
        let at_cursor = focus.and_then(|cell| board.digits()[cell]).map_or(Digits::NONE, Digits::from);
        let (shape, drawing) = (board.shape(), board.shape().drawing());
        let around = |cell| drawing.outline_round(cell).map_or(shape.peers(cell), |outline| outline.cells);
        let mut annotated = PerCell::filled(Digits::NONE);
        for (candidate, _) in &annotations.marks {
            annotated[candidate.cell] = annotated[candidate.cell] | candidate.digit;
        }
        Self {
            annotations,
            board,
            lit: annotations.filter.map_or(Cells::NONE, |filter| board.lit_by(filter)),
            same: annotations.filter.map_or(at_cursor, Filter::digits),
            peers: focus.map_or(Cells::NONE, around),
            lit_clues: ClueDrawing::of(shape.clues_on(focus.into_iter().collect()), shape.side()),
            broken_clues: broken_clues(board, annotations.faulty),
            trial: board.trial(),
            wave: Cells::NONE,
            annotated,
        }
    }

    /// A win sends a wave, three cells wide, from one corner to the other as `part` goes from 0 to 1.
    pub fn send_wave(&mut self, part: f32) {
        let shape = self.board.shape();
        let front = (part * (2 * shape.side() + 2) as f32) as usize;
        let is_reached = |cell: &Cell| (1..=3).contains(&front.wrapping_sub(cell.row() + cell.column()));
        self.wave = shape.cells().into_iter().filter(is_reached).collect();
    }

    /// A list of digits has nothing to say on a given, so it is left out there.
    pub fn badges(&self) -> impl Iterator<Item = (Cell, Badge)> {
        let is_idle =
            |&(cell, badge): &(Cell, Badge)| matches!(badge, Badge::OneOf(_)) && self.board.is_given(cell);
        self.board.shape().drawing().badges.iter().copied().filter(move |each| !is_idle(each))
    }

    /// The digits that a cell lists as the only ones it takes, unless it is a given.
    pub fn digits_listed(&self, cell: Cell) -> Option<Digits> {
        self.board.shape().drawing().digits_listed(cell).filter(|_| !self.board.is_given(cell))
    }

    /// The digits of a cell that have a role.
    pub fn annotated(&self, cell: Cell) -> Digits {
        self.annotated[cell]
    }

    pub fn role(&self, candidate: Candidate) -> Option<Role> {
        if !self.annotated[candidate.cell].contains(candidate.digit) {
            return None;
        }
        self.annotations.marks.iter().rfind(|mark| mark.0 == candidate).map(|mark| mark.1)
    }

    /// The digit that the step places in a cell.
    pub fn placed(&self, cell: Cell) -> Option<Digit> {
        let is_placed = |&digit: &Digit| self.role(Candidate::new(cell, digit)) == Some(Role::Placed);
        self.annotated[cell].into_iter().find(is_placed)
    }

    /// The digits to draw as marks in a blank cell, box marks included.
    pub fn marks(&self, cell: Cell) -> Digits {
        let Self { annotations, board, .. } = self;
        let is_lit_pair = annotations.filter == Some(Filter::TwoCandidates) && self.lit.contains(cell);
        if annotations.shows_candidates || is_lit_pair {
            let that_matter = annotations.that_matter.as_ref().filter(|_| !is_lit_pair);
            let shown = that_matter.map_or(board.shape().digits(), |digits| digits[cell]);
            return (board.candidates(cell) & shown) | self.annotated[cell];
        }
        if board.hides_marks() {
            return self.annotated[cell];
        }
        let is_coloured =
            |&digit: &Digit| board.colours().of_candidate(Candidate::new(cell, digit)).is_some();
        let coloured = board.shape().digits().into_iter().filter(is_coloured);
        let coloured: Digits = coloured.filter(|&digit| board.open_digits(cell).contains(digit)).collect();
        board.marks(cell) | self.box_marks(cell) | coloured | self.annotated[cell]
    }

    pub fn box_marks(&self, cell: Cell) -> Digits {
        let is_hidden = self.annotations.shows_candidates || self.board.hides_marks();
        if is_hidden { Digits::NONE } else { self.board.box_marks(cell) }
    }

    /// The letter of each lettered set that has this cell.
    pub fn letters(&self, cell: Cell) -> impl Iterator<Item = char> {
        let sets = self.annotations.with_letters();
        sets.filter(move |(cells, _)| cells.contains(cell)).map(|(_, letter)| letter)
    }

    /// The key that writes in this cell.
    pub fn shortcut(&self, cell: Cell) -> Option<char> {
        self.annotations.shortcuts.iter().find(|(at, _)| *at == cell).map(|&(_, key)| key)
    }

    /// Whether a lit cell needs a dot, because nothing else in it says without colour that it is lit.
    pub fn needs_dot(&self, cell: Cell) -> bool {
        self.lit.contains(cell) && self.shortcut(cell).is_none() && (self.marks(cell) & self.same).is_empty()
    }
}

/// A player who has asked to see no mistakes has no faulty cells, and so sees no broken clue either.
fn broken_clues(board: &Board, faulty: Cells) -> ClueDrawing {
    if faulty.is_empty() {
        return ClueDrawing::default();
    }

    let side = board.shape().side();
    let broken = board.digits().broken_clues().into_iter().map(|(_, clue)| clue);
    ClueDrawing::of(broken.filter(|clue| clue.cells(side).meets(faulty)), side)
}
