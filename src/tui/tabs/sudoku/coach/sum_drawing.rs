//! What to draw for the steps of killers and jigsaws. The cells that a step speaks of get a symbol,
//! and what was added up to learn of them is shaded.

use crate::sudoku::coach::{Argument, Source, Total};
use crate::sudoku::{Board, Cells, Digit, Leftovers};
use crate::tui::tabs::sudoku::grid::{Annotations, Role};

impl Annotations {
    pub(super) fn add_sum(&mut self, board: &Board, total: &Total, argument: &Argument) {
        self.area = match &total.source {
            Source::Cage(cage) => cage.cells,
            Source::Zone(zone) => zone.cells,
        };
        self.pattern = total.cells();
        match argument {
            // A sum is all that it takes, and candidates would crowd the cages' sums.
            Argument::LastCell => (self.shows_candidates, self.pattern) = (false, Cells::NONE),
            Argument::Combinations(_) | Argument::EveryWay => {}
            Argument::Required { digit, .. } => self.mark(board, total.cells(), *digit, Role::Holds),
            Argument::Claimed { unit, digit, .. } => {
                self.area = board.shape().cells_of(*unit);
                self.mark(board, self.area, *digit, Role::Holds);
            }
            Argument::Clash { spoiled, .. } => {
                for &(combination, victim) in spoiled {
                    self.pattern = self.pattern | victim;
                    self.mark(board, victim, combination, Role::Holds);
                }
            }
        }
    }

    pub(super) fn add_leftovers(
        &mut self,
        board: &Board,
        found: &Leftovers,
        from: Cells,
        held: Option<Digit>,
    ) {
        self.area = found.lines.iter().map(|&line| board.shape().cells_of(line)).collect();
        self.pattern = found.inside | found.outside;
        if let Some(digit) = held {
            self.mark(board, self.pattern - from, digit, Role::Holds);
        }
    }
}
