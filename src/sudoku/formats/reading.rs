//! One way to understand a grid: its rules, and what stands in each cell. Its rules have not been checked yet.

use crate::sudoku::shape::{box_labels, numbered_in_reading_order};
use crate::sudoku::{Alphabet, Candidate, Cell, ClassicGrid, Digit, Digits, Edit, MAX_SIDE, Rules};

/// What a file says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    Given(Digit),
    /// A digit that the player put there.
    Placed(Digit),
    /// All the digits that are still possible, so any other has been ruled out.
    Candidates(Digits),
}

impl Content {
    pub fn of_given(digit: Option<Digit>) -> Self {
        digit.map_or(Self::Blank, Self::Given)
    }

    pub fn given(self) -> Option<Digit> {
        if let Self::Given(digit) = self { Some(digit) } else { None }
    }

    pub fn placed(self) -> Option<Digit> {
        if let Self::Placed(digit) = self { Some(digit) } else { None }
    }

    /// The digit that stands in the cell, whoever put it there.
    pub fn digit(self) -> Option<Digit> {
        self.given().or(self.placed())
    }

    /// Rules a candidate out, in a 9×9 grid.
    pub fn strike(&mut self, digit: Digit) {
        match *self {
            Self::Blank => *self = Self::Candidates(Digits::lowest(9) - digit),
            Self::Candidates(left) => *self = Self::Candidates(left - digit),
            Self::Given(_) | Self::Placed(_) => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub rules: Rules,
    pub alphabet: Alphabet,
    /// One for each cell, in reading order, with no digit above the side.
    pub cells: Vec<Content>,
    /// The player's pencil marks, box marks and colours, as the edits that make them.
    pub jottings: Vec<Edit>,
}

impl From<ClassicGrid> for Reading {
    fn from(givens: ClassicGrid) -> Self {
        Self::new(givens.cells().iter().copied().map(Content::of_given).collect())
    }
}

impl Reading {
    /// A square of cells, with the usual boxes.
    pub fn new(cells: Vec<Content>) -> Self {
        let rules = Rules::of_side(cells.len().isqrt());
        Self { rules, alphabet: Alphabet::Usual, cells, jottings: Vec::new() }
    }

    pub fn empty(side: usize) -> Self {
        Self::new(vec![Content::Blank; side * side])
    }

    pub fn side(&self) -> usize {
        self.rules.side
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index / self.side(), index % self.side())
    }

    /// Cells with the same label make a region. If the labels draw the usual boxes, the grid is no jigsaw.
    pub fn set_regions(&mut self, labels: &[usize]) {
        let regions = numbered_in_reading_order(labels);
        let usual = Rules::of_side(self.side()).box_size().map(box_labels);
        let is_usual = usual.is_some_and(|usual| numbered_in_reading_order(&usual) == regions);
        self.rules.regions = (!is_usual).then_some(regions);
    }

    /// Adds pencil marks, which say nothing of the digits left unmarked.
    pub fn pencil(&mut self, index: usize, marks: Digits) {
        let cell = self.cell(index);
        if self.cells[index].digit().is_none() {
            self.jottings
                .extend(marks.into_iter().map(|digit| Edit::ToggleMark(Candidate::new(cell, digit))));
        }
    }

    pub fn given_count(&self) -> usize {
        self.cells.iter().filter(|cell| cell.given().is_some()).count()
    }

    pub fn is_full(&self) -> bool {
        self.cells.iter().all(|cell| cell.given().is_some())
    }

    pub fn has_candidates(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Content::Candidates(_)))
    }

    /// Whether every given of `other` stands here too.
    pub fn extends(&self, other: &Self) -> bool {
        let stands =
            |(own, other): (&Content, &Content)| other.given().is_none() || own.digit() == other.given();
        self.side() == other.side() && self.cells.iter().zip(&other.cells).all(stands)
    }

    /// Whether a given stands twice in a row, a column or a usual box. It is much quicker than to build the grid.
    pub fn has_clash(&self) -> bool {
        self.repeats(self.rules.box_size())
    }

    /// Whether each row and each column has every digit, as in the solution of any kind of puzzle.
    pub fn is_solution(&self) -> bool {
        self.is_full() && !self.repeats(None)
    }

    /// Whether a given stands twice in a row, in a column, or in a box of so many rows and columns.
    fn repeats(&self, box_size: Option<(usize, usize)>) -> bool {
        let side = self.side();
        let (rows, columns) = box_size.unwrap_or((1, side));
        let (mut in_column, mut in_box) = ([Digits::NONE; MAX_SIDE], [Digits::NONE; MAX_SIDE]);
        for (row, cells) in self.cells.chunks_exact(side).enumerate() {
            let mut in_row = Digits::NONE;
            for (column, cell) in cells.iter().enumerate() {
                let Content::Given(digit) = *cell else { continue };
                let (in_column, in_box) =
                    (&mut in_column[column], &mut in_box[row / rows * rows + column / columns]);
                if (in_row | *in_column | *in_box).contains(digit) {
                    return true;
                }
                (in_row, *in_column, *in_box) = (in_row | digit, *in_column | digit, *in_box | digit);
            }
        }
        false
    }

    /// The same grid with its boxes upright: on a 6×6, three rows by two columns. `None` if its boxes are square,
    /// or if its givens would then clash.
    pub fn with_upright_boxes(&self) -> Option<Self> {
        let (rows, columns) = self.rules.box_size().filter(|(rows, columns)| rows != columns)?;
        if self.repeats(Some((columns, rows))) {
            return None;
        }
        let mut upright = self.clone();
        upright.set_regions(&box_labels((columns, rows)));
        Some(upright)
    }

    /// The grid that was meant, if each of these rows was really a box.
    pub fn box_by_box(&self) -> Option<Self> {
        let (rows, columns) = self.rules.box_size()?;
        Some(self.rearranged(|row, column| {
            (row / rows * rows + column / columns, row % rows * columns + column % columns)
        }))
    }

    pub fn transposed(&self) -> Self {
        self.rearranged(|row, column| (column, row))
    }

    /// `source` gives the row and the column in which each cell was written.
    fn rearranged(&self, source: impl Fn(usize, usize) -> (usize, usize)) -> Self {
        let side = self.side();
        let content = |index: usize| {
            let (row, column) = source(index / side, index % side);
            self.cells[row * side + column]
        };
        Self { alphabet: self.alphabet, ..Self::new((0..side * side).map(content).collect()) }
    }

    /// Fills the blanks from `later`, a grid of the same game after some moves.
    pub fn play_up_to(&mut self, later: &Self) {
        let side = self.side();
        // In a pencil-mark grid, a lone digit that its row or its column still shows is a last candidate, not yet placed.
        let is_shown = |index: usize, digit: Digit| {
            let sees = |other: usize| other / side == index / side || other % side == index % side;
            let shows =
                |content: &Content| matches!(content, Content::Candidates(left) if left.contains(digit));
            later.cells.iter().enumerate().any(|(other, content)| shows(content) && sees(other))
        };
        for (index, cell) in self.cells.iter_mut().enumerate().filter(|(_, cell)| cell.given().is_none()) {
            *cell = match later.cells[index] {
                Content::Given(digit) if is_shown(index, digit) => Content::Candidates(digit.into()),
                Content::Given(digit) => Content::Placed(digit),
                other => other,
            };
        }
    }

    /// The same digits, with only the flagged ones as givens. The others are taken for the player's. If they fill the
    /// grid they are dropped, since some programs store the whole solution and flag the cells to show.
    pub fn with_givens_at(&self, is_given: &[bool]) -> Self {
        let is_solution = self.is_solution();
        let content = |(&content, &is_given): (&Content, &bool)| match content {
            Content::Given(_) if !is_given && is_solution => Content::Blank,
            Content::Given(digit) if !is_given => Content::Placed(digit),
            other => other,
        };
        Self { cells: self.cells.iter().zip(is_given).map(content).collect(), ..self.clone() }
    }
}
