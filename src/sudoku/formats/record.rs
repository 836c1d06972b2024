//! One puzzle as a file holds it: its rules, its givens, and perhaps the position that a player had reached.

use std::borrow::Cow;

use crate::sudoku::{
    Alphabet, Board, Candidate, ClassicGrid, Digit, Digits, Edit, Grid, Move, Rules, RulesError, Shape,
};

/// What a file says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    Given(Digit),
    /// A digit that the player put there.
    Placed(Digit),
    /// All the digits that are still possible, so any other has been ruled out.
    Candidates(Digits),
    /// Some pencil marks, which say nothing of the other digits.
    Notes(Digits),
}

impl Content {
    pub(super) fn given(self) -> Option<Digit> {
        if let Self::Given(digit) = self { Some(digit) } else { None }
    }

    /// The digit that stands in the cell, whoever put it there.
    pub(super) fn digit(self) -> Option<Digit> {
        if let Self::Given(digit) | Self::Placed(digit) = self { Some(digit) } else { None }
    }

    pub(super) fn of_given(digit: Option<Digit>) -> Self {
        digit.map_or(Self::Blank, Self::Given)
    }
}

/// A file may hold millions of these, so a bare classic puzzle stays in its 81 bytes. Any other keeps its
/// rules and not its shape, which is a hundred times larger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    Classic(ClassicGrid),
    General(Box<General>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct General {
    /// `Shape::new` has accepted them.
    rules: Rules,
    alphabet: Alphabet,
    /// In reading order.
    cells: Vec<Content>,
}

impl From<ClassicGrid> for Record {
    fn from(givens: ClassicGrid) -> Self {
        Self(Kind::Classic(givens))
    }
}

impl Record {
    /// The caller gives one content for each cell, with no digit above the side.
    pub(super) fn new(rules: Rules, alphabet: Alphabet, cells: Vec<Content>) -> Result<Self, RulesError> {
        let is_plain = rules.box_size().is_some() && rules.cages.is_empty();
        if !is_plain {
            Shape::new(rules.clone())?;
        }
        Ok(Self::checked(rules, alphabet, cells))
    }

    fn checked(rules: Rules, alphabet: Alphabet, cells: Vec<Content>) -> Self {
        let is_bare = cells.iter().all(|cell| matches!(cell, Content::Blank | Content::Given(_)));
        if is_bare && alphabet.is_usual() && rules == Rules::default() {
            return ClassicGrid::from_fn(|index| cells[index].given()).into();
        }
        Self(Kind::General(Box::new(General { rules, alphabet, cells })))
    }

    /// A puzzle with no position.
    pub fn of(givens: &Grid) -> Self {
        let cells = givens.shape().cells().into_iter().map(|cell| Content::of_given(givens[cell]));
        Self::checked(givens.shape().rules().clone(), Alphabet::Usual, cells.collect())
    }

    /// A puzzle with the digits that its player has placed, and the candidates if any was ruled out.
    pub fn of_board(board: &Board) -> Self {
        let has_struck = board.struck().next().is_some();
        let content = |cell| match board.digits()[cell] {
            Some(digit) if board.is_given(cell) => Content::Given(digit),
            Some(digit) => Content::Placed(digit),
            None if has_struck => Content::Candidates(board.candidates(cell)),
            None => Content::Blank,
        };
        let cells = board.shape().cells().into_iter().map(content).collect();
        Self::checked(board.shape().rules().clone(), Alphabet::Usual, cells)
    }

    pub fn in_alphabet(&self, alphabet: Alphabet) -> Self {
        Self::checked(self.rules().into_owned(), alphabet, self.cells().into_owned())
    }

    /// The same puzzle, with other contents in its cells.
    pub(super) fn with_cells(&self, cells: Vec<Content>) -> Self {
        Self::checked(self.rules().into_owned(), self.alphabet(), cells)
    }

    pub(super) fn side(&self) -> usize {
        match &self.0 {
            Kind::Classic(_) => 9,
            Kind::General(general) => general.rules.side,
        }
    }

    pub(super) fn rules(&self) -> Cow<'_, Rules> {
        match &self.0 {
            Kind::Classic(_) => Cow::Owned(Rules::default()),
            Kind::General(general) => Cow::Borrowed(&general.rules),
        }
    }

    pub(super) fn cells(&self) -> Cow<'_, [Content]> {
        match &self.0 {
            Kind::Classic(givens) => givens.cells().iter().copied().map(Content::of_given).collect(),
            Kind::General(general) => Cow::Borrowed(&general.cells),
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        match &self.0 {
            Kind::Classic(_) => Alphabet::Usual,
            Kind::General(general) => general.alphabet,
        }
    }

    /// The givens, if the rules are the classic ones. This is the fast path of the batch commands.
    #[inline]
    pub fn classic(&self) -> Option<ClassicGrid> {
        match &self.0 {
            Kind::Classic(givens) => Some(*givens),
            Kind::General(general) => (general.rules == Rules::default())
                .then(|| ClassicGrid::from_fn(|index| general.cells[index].given())),
        }
    }

    pub fn givens(&self) -> Grid {
        if let Some(givens) = self.classic() {
            return givens.to_grid();
        }
        let shape = Shape::new(self.rules().into_owned()).expect("a record's rules have been checked");
        let cells = self.cells();
        Grid::filled_by(&shape, |cell| cells[shape.index_of(cell)].given())
    }

    /// Whether these are its givens and its rules. It is quicker than to build them.
    pub fn has_givens(&self, givens: &Grid) -> bool {
        let shape = givens.shape();
        if let Kind::Classic(own) = &self.0 {
            return shape.is_classic() && shape.cells().into_iter().all(|cell| own[cell] == givens[cell]);
        }
        *self.rules() == *shape.rules()
            && self.cells().iter().zip(shape.cells()).all(|(own, cell)| own.given() == givens[cell])
    }

    pub fn has_position(&self) -> bool {
        matches!(&self.0, Kind::General(general)
            if general.cells.iter().any(|cell| !matches!(cell, Content::Blank | Content::Given(_))))
    }

    /// The move that leads from the givens to the file's position. It has no edit if there is no position.
    pub fn position(&self) -> Move {
        if !self.has_position() {
            return Move(Vec::new());
        }
        let (mut digits, mut edits) = (self.givens(), Vec::new());
        let contents: Vec<_> = digits.shape().cells().into_iter().zip(self.cells().into_owned()).collect();
        for &(cell, content) in &contents {
            if let Content::Placed(digit) = content {
                digits[cell] = Some(digit);
                edits.push(Edit::PlaceOnly(Candidate::new(cell, digit)));
            }
        }
        for &(cell, content) in &contents {
            let (edit, affected): (fn(Candidate) -> Edit, _) = match content {
                Content::Candidates(left) => (Edit::Strike, digits.allowed(cell) - left),
                Content::Notes(notes) => (Edit::ToggleMark, notes),
                _ => continue,
            };
            edits.extend(affected.into_iter().map(|digit| edit(Candidate::new(cell, digit))));
        }
        if contents.iter().any(|(_, content)| matches!(content, Content::Candidates(_))) {
            edits.push(Edit::FillMarks);
        }
        Move(edits)
    }

    /// The givens with the file's position.
    pub fn board(&self) -> Board {
        let mut board = Board::new(self.givens());
        board.play(&self.position());
        board
    }
}
