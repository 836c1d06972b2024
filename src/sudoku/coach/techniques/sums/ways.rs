//! The ways to fill the cells of a total, where no table of combinations helps: digits may repeat in cells that do
//! not see each other, and some cells may be subtracted.

use std::ops::ControlFlow::{Break, Continue};

use crate::sudoku::coach::{Flow, Position, Total};
use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, PerCell};

struct SumTerm {
    cell: Cell,
    digits: Digits,
    /// 1 for a cell inside, and −1 for one outside.
    sign: isize,
    peers: Cells,
    /// The least and the most that the later terms can add.
    rest: [isize; 2],
}

pub struct Ways {
    terms: Vec<SumTerm>,
    amount: isize,
    chosen: Vec<Candidate>,
}

impl Ways {
    pub fn new(position: &Position, total: &Total) -> Self {
        let term = |cell| SumTerm {
            cell,
            digits: position.digits(cell),
            sign: if total.inside.contains(cell) { 1 } else { -1 },
            peers: position.shape().peers(cell),
            rest: [0, 0],
        };
        Self {
            terms: total.cells().into_iter().map(term).collect(),
            amount: total.amount,
            chosen: Vec::new(),
        }
    }

    /// Calls `visit` with each way, as a candidate for each cell in reading order, until it breaks.
    pub fn each(&mut self, visit: &mut dyn FnMut(&[Candidate]) -> Flow) -> Flow {
        let mut rest = [0, 0];
        for term in self.terms.iter_mut().rev() {
            let ends = [term.digits.first(), term.digits.last()];
            let [a, b] = ends.map(|digit| term.sign * isize::from(digit.map_or(0, Digit::get)));
            (term.rest, rest) = (rest, [rest[0] + a.min(b), rest[1] + a.max(b)]);
        }
        self.chosen.clear();
        self.extend(self.amount, visit)
    }

    /// The digits that each cell takes in some way. One way settles a candidate of every cell, so few are looked for.
    pub fn used(&mut self) -> PerCell<Digits> {
        let mut used = PerCell::filled(Digits::NONE);
        for index in 0..self.terms.len() {
            let SumTerm { cell, digits, .. } = self.terms[index];
            for digit in digits - used[cell] {
                self.terms[index].digits = digit.into();
                let _ = self.each(&mut |way| {
                    way.iter().for_each(|at| used[at.cell] = used[at.cell] | at.digit);
                    Break(())
                });
            }
            self.terms[index].digits = used[cell];
        }
        used
    }

    fn extend(&mut self, missing: isize, visit: &mut dyn FnMut(&[Candidate]) -> Flow) -> Flow {
        let Some(&SumTerm { cell, digits, sign, peers, rest: [least, most] }) =
            self.terms.get(self.chosen.len())
        else {
            return visit(&self.chosen);
        };
        let seen: Digits =
            self.chosen.iter().filter(|at| peers.contains(at.cell)).map(|at| at.digit).collect();
        for digit in digits - seen {
            let missing = missing - sign * isize::from(digit.get());
            if (least..=most).contains(&missing) {
                self.chosen.push(Candidate::new(cell, digit));
                self.extend(missing, visit)?;
                self.chosen.pop();
            }
        }
        Continue(())
    }
}
