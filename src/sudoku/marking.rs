//! The moves that write or rub out many pencil marks for the player.

use super::board::Board;
use super::moves::{Edit, Move};
use super::shape::{Candidate, Digits, fitting};

impl Board {
    /// Pencils in every candidate. In a killer it leaves out the digits that a cage's sum forbids: a cage of 4 in
    /// two cells gets only 1 and 3. It goes by the sum alone, since a placed digit may be wrong.
    pub fn marks_filled(&self) -> Move {
        let (shape, mut edits) = (self.shape(), Vec::new());
        for cage in shape.cages() {
            let any_digits = vec![shape.digits(); cage.cells.len()];
            let usable: Digits =
                fitting(shape.side(), &any_digits, cage.sum).map(|fit| fit.combination).collect();
            for cell in self.digits().blanks().filter(|&cell| cage.cells.contains(cell)) {
                if self.marks(cell).is_empty() {
                    let forbidden = self.open_digits(cell) - usable;
                    edits
                        .extend(forbidden.into_iter().map(|digit| Edit::Strike(Candidate::new(cell, digit))));
                }
            }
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Cell, Digit, Grid};

    fn played(moves: &str) -> Board {
        let mut board = Board::new(Grid::textbook_without(0..27));
        board.play(&moves.to_owned().try_into().unwrap());
        board
    }

    #[test]
    fn only_the_marks_at_fault_are_rubbed_out() {
        // The true digit of r1c1 is 1.
        let truth = Candidate::new(Cell::at(0, 0), Digit::nth(0));
        for fault in ["r1c1+4 r1c1+7", "r1c1-1", "r2c1'1 r3c1'1", "r2c1'1 r3c1'1 r2c1=4 r3c1=7"] {
            let mut board = played(&format!("{fault} r1c9+3 r1c9+9"));
            assert!(board.rules_out(truth), "{fault}");
            board.play(&board.marks_rubbed_out(&[truth]));
            assert!(!board.rules_out(truth), "{fault}");
            assert_eq!(board.marks(Cell::at(0, 8)).len(), 2, "{fault}");
        }
    }
}
