//! The two lessons that come before any technique: how to read the grid, and what pencil marks are.
//!
//! Each is a few pages on one fixed puzzle, and both turn round the cell r2c2. A page shows something, and may ask
//! the learner to do one thing before the next.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::sudoku::coach::digits_seen;
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Edit, Grid, Move, Shape, Unit};

/// In this puzzle r2c2 can be 4, 5 or 6, and its column then gets the 5 and the 6.
const PUZZLE: &str = "3..18.746..879.....17...8.97...6...4.21.4.67.8...7...51.6...48.....173..972.38..1";

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantNames
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Primer {
    Grid,
    Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum PrimerPage {
    Row,
    Column,
    Box,
    Cell,
    FindCell,
    FindBox,
    Candidates,
    WriteMarks,
    RubOut,
    LastMark,
}

/// What a page asks of the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Read,
    /// Go to any of these cells.
    GoTo(Cells),
    /// Make the marks of the primer's cell these digits.
    Mark(Digits),
}

impl Primer {
    /// The cell that its pages speak of.
    pub fn cell() -> Cell {
        Cell::at(1, 1)
    }

    pub fn pages(self) -> &'static [PrimerPage] {
        use PrimerPage::*;
        match self {
            Self::Grid => &[Row, Column, Box, Cell, FindCell, FindBox],
            Self::Marks => &[Candidates, WriteMarks, RubOut, LastMark],
        }
    }
}

impl PrimerPage {
    /// As the page opens.
    pub fn board(self) -> Board {
        let givens = Grid::parse(Shape::classic(), PUZZLE).expect("a classic grid");
        let entry = |row: usize, digit: usize| Candidate::new(Cell::at(row - 1, 1), Digit::nth(digit - 1));
        let mark = |digit| Edit::ToggleCandidate(entry(2, digit));
        let place = |row, digit| Edit::PlaceOnly(entry(row, digit));
        let mut board = Board::new(givens);
        board.play(&Move(match self {
            Self::RubOut => vec![mark(4), mark(5), mark(6), place(1, 5)],
            Self::LastMark => vec![mark(4), place(1, 5), place(6, 6)],
            _ => Vec::new(),
        }));
        board
    }

    /// The cells to shade.
    pub fn area(self) -> Cells {
        let shape = Shape::classic();
        match self {
            Self::Row => shape.cells_of(Unit::row_of(Primer::cell())),
            Self::Column | Self::RubOut | Self::LastMark => shape.cells_of(Unit::column_of(Primer::cell())),
            Self::Box => shape.cells_of(Unit::Box(5)),
            Self::Cell | Self::Candidates | Self::WriteMarks => shape.peers(Primer::cell()),
            Self::FindCell | Self::FindBox => Cells::NONE,
        }
    }

    /// The placed digits that it points out.
    pub fn pointed_out(self) -> Vec<Candidate> {
        let board = self.board();
        match self {
            Self::Candidates | Self::WriteMarks => digits_seen(board.digits(), Primer::cell()),
            _ => board.digits().entries().filter(|entry| !board.is_given(entry.cell)).collect(),
        }
    }

    pub fn exercise(self) -> Exercise {
        match self {
            Self::FindCell => Exercise::GoTo(Cell::at(6, 3).into()),
            Self::FindBox => Exercise::GoTo(Shape::classic().cells_of(Unit::Box(2))),
            Self::WriteMarks | Self::RubOut => Exercise::Mark(self.board().digits().allowed(Primer::cell())),
            _ => Exercise::Read,
        }
    }
}

impl Exercise {
    pub fn is_done(self, board: &Board, cursor: Cell) -> bool {
        match self {
            Self::Read => true,
            Self::GoTo(cells) => cells.contains(cursor),
            Self::Mark(digits) => board.marks(Primer::cell()) == digits,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Solutions, solve};

    /// The words of the pages name these digits.
    #[test]
    fn the_pages_on_marks_leave_4_5_and_6_and_then_the_true_4() {
        let Solutions::One(solution) = solve(PrimerPage::Row.board().digits()) else { panic!("not unique") };
        let left = |page: &PrimerPage| {
            let board = page.board();
            assert!(solution.extends(board.digits()));
            board.digits().allowed(Primer::cell()).into_iter().map(Digit::symbol).collect::<String>()
        };
        assert_eq!(Vec::from_iter(Primer::Marks.pages().iter().map(left)), ["456", "456", "46", "4"]);
    }
}
