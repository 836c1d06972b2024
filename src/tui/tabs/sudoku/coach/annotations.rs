//! What to draw on the grid for a step, whatever the grid's size.

use itertools::Itertools;

use crate::sudoku::coach::{Escape, Focus, Reason, Step, blockers};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digits, Technique, Unit};
use crate::tui::tabs::sudoku::grid::{Annotations, Link, Role};

impl Annotations {
    /// The board alone, with what it takes to find the step.
    pub fn before(step: &Step) -> Self {
        Self { shows_candidates: step.placed().is_none(), ..Self::default() }
    }

    /// Where to look.
    pub fn of_focus(board: &Board, step: &Step) -> Self {
        let mut annotations = Self::before(step);
        match Focus::of(step, board.shape()) {
            Focus::Units(units) => {
                annotations.area = units.into_iter().map(|unit| board.shape().cells_of(unit)).collect()
            }
            Focus::Digit(digit) => annotations.mark(board, board.shape().cells(), digit, Role::Holds),
            Focus::Cage(cage) => annotations.area = cage.cells,
            Focus::Cell(cell) => annotations.area = cell.into(),
        }
        annotations.pattern = annotations.area & board.digits().blanks().collect::<Cells>();
        annotations
    }

    pub fn of_step(board: &Board, step: &Step) -> Self {
        let shows_candidates = step.technique >= Technique::DirectHiddenPair;
        let mut annotations = Self { shows_candidates, ..Self::default() };
        annotations.add_step(board, step);
        annotations
    }

    pub(super) fn mark(&mut self, board: &Board, cells: Cells, digits: impl Into<Digits>, role: Role) {
        let digits = digits.into();
        for cell in cells {
            let present = board.candidates(cell) & digits;
            self.marks.extend(present.into_iter().map(|digit| (Candidate::new(cell, digit), role)));
        }
    }

    pub(super) fn add_pattern(&mut self, board: &Board, cells: Cells, digits: impl Into<Digits>) {
        self.pattern = self.pattern | cells;
        self.mark(board, cells, digits, Role::Holds);
    }

    fn add_step(&mut self, board: &Board, step: &Step) {
        let shape = board.shape();
        let Some(target) = step.targets().next() else { return };
        match &step.reason {
            Reason::LastCell(unit) => self.area = shape.cells_of(*unit),
            Reason::HiddenSingle(unit) => self.add_blockers(board, target, *unit),
            Reason::NakedSingle => self.area = shape.peers(target.cell),
            Reason::Direct { lemma, unit } => {
                self.add_step(board, lemma);
                self.add_blockers(board, target, *unit);
            }
            &Reason::Confined { digit, ref bases, .. } => {
                for base in bases {
                    let places = shape
                        .cells_of(*base)
                        .into_iter()
                        .filter(|&cell| board.candidates(cell).contains(digit));
                    let ends = places.clone().map(|cell| Candidate::new(cell, digit)).collect_tuple();
                    self.links.extend(ends.map(|(from, to)| Link { from, to, is_strong: true }));
                    self.add_pattern(board, places.collect(), digit);
                    self.area = self.area | shape.cells_of(*base);
                }
            }
            &Reason::Naked { unit, cells, digits } | &Reason::Hidden { unit, cells, digits } => {
                self.area = shape.cells_of(unit);
                self.add_pattern(board, cells, digits);
            }
            &Reason::Wing { pivot, cells, digits, digit } => {
                self.pattern = cells;
                self.mark(board, cells, digits, Role::Fails);
                self.mark(board, cells, digit, Role::Holds);
                for tip in cells - pivot {
                    if let Some(shared) = ((board.candidates(tip) & board.candidates(pivot)) - digit).first()
                    {
                        let [from, to] = [pivot, tip].map(|cell| Candidate::new(cell, shared));
                        self.links.push(Link { from, to, is_strong: false });
                    }
                }
            }
            Reason::Deadly { cells, extras, escape } => {
                if step.technique == Technique::UniqueRectangle {
                    self.pattern = *cells;
                    self.mark(board, *cells, shape.digits(), Role::Fails);
                }
                extras.iter().for_each(|extra| self.add_pattern(board, extra.cell.into(), extra.digit));
                if let Escape::Subset { cells, digits, .. } = *escape {
                    self.add_pattern(board, cells, digits);
                }
                if let Escape::Subset { unit, .. } | Escape::Locked { unit, .. } = escape {
                    self.area = shape.cells_of(*unit);
                }
            }
            Reason::Chain(_) | Reason::Loop(_) | Reason::Forcing { .. } | Reason::Contradiction(_) => {
                self.add_chain(board, &step.reason)
            }
            Reason::Pattern(pattern) => self.add_named_pattern(board, pattern),
            Reason::Sum { total, argument } => self.add_sum(board, total, argument),
            Reason::Leftovers { leftovers, from, held } => self.add_leftovers(board, leftovers, *from, *held),
            Reason::Merged(parts) => parts.iter().for_each(|part| self.add_step(board, part)),
            Reason::Guess => {}
        }
        self.marks.extend(step.eliminated().iter().map(|&gone| (gone, Role::Removed)));
        self.marks.extend(step.placed().map(|entry| (entry, Role::Placed)));
    }

    /// The digits that leave one place in a unit, each with a line to the cells that it closes.
    fn add_blockers(&mut self, board: &Board, Candidate { cell: last, digit }: Candidate, unit: Unit) {
        let closed: Cells = (board.shape().cells_of(unit) - last)
            .into_iter()
            .filter(|&cell| board.digits()[cell].is_none())
            .collect();
        let at = |cell| Candidate::new(cell, digit);
        self.area = self.area | board.shape().cells_of(unit);
        self.marks.extend(closed.into_iter().map(|cell| (at(cell), Role::Removed)));
        for blocker in blockers(board.digits(), digit, closed) {
            self.pattern = self.pattern | blocker;
            self.marks.push((at(blocker), Role::Holds));
            let is_in_line = |cell: &Cell| cell.row() == blocker.row() || cell.column() == blocker.column();
            let lines = closed.into_iter().filter(is_in_line);
            self.links.extend(lines.map(|cell| Link { from: at(blocker), to: at(cell), is_strong: false }));
        }
    }
}
