//! The ways to fill the cells of a total, where no table of combinations helps: digits may repeat in cells that do
//! not see each other, and some cells may be subtracted.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use crate::sorting::sorted;
use crate::sudoku::coach::{Flow, Position, Total};
use crate::sudoku::conditions::Equation;
use crate::sudoku::{Candidate, Cell, Cells, Digit, Digits, PerCell};

struct SumTerm {
    cell: Cell,
    digits: Digits,
    /// In a total, 1 for a cell inside and −1 for one outside.
    weight: isize,
    peers: Cells,
    /// The least and the most that the later terms can add.
    rest: [isize; 2],
}

pub struct Ways {
    terms: Vec<SumTerm>,
    amount: isize,
    chosen: Vec<Candidate>,
}

/// The ways to make a clue's sum that differ by more than their order. `None` if there are over `most`.
pub fn ways_to_make(sum: &Equation, position: &Position, most: usize) -> Option<Vec<Vec<Candidate>>> {
    /// A long sum has few combinations in a great many orders, which are not worth going through.
    const MOST_ORDERS: usize = 5000;

    let weighted = sum.weighted_cells().map(|(cell, weight)| (cell, weight as isize));
    let (mut found, mut orders) = (BTreeMap::new(), 0);
    let flow = Ways::of_weighted(position, weighted, sum.total as isize).each(&mut |way| {
        let digits = sorted(way.iter().map(|at| (sum.weight_of(at.cell.into()), at.digit)).collect());
        found.entry(digits).or_insert_with(|| way.to_vec());
        orders += 1;
        if found.len() > most || orders > MOST_ORDERS { Break(()) } else { Continue(()) }
    });
    flow.is_continue().then(|| found.into_values().collect())
}

impl Ways {
    pub fn new(position: &Position, total: &Total) -> Self {
        let weighted = |cell| (cell, if total.inside.contains(cell) { 1 } else { -1 });
        Self::of_weighted(position, total.cells().into_iter().map(weighted), total.amount)
    }

    fn of_weighted(position: &Position, cells: impl Iterator<Item = (Cell, isize)>, amount: isize) -> Self {
        let term = |(cell, weight)| SumTerm {
            cell,
            digits: position.possible_digits(cell),
            weight,
            peers: position.shape().peers(cell),
            rest: [0, 0],
        };
        Self { terms: cells.map(term).collect(), amount, chosen: Vec::new() }
    }

    /// Calls `visit` with each way, as a candidate for each cell in their order, until it breaks.
    pub fn each(&mut self, visit: &mut dyn FnMut(&[Candidate]) -> Flow) -> Flow {
        let mut rest = [0, 0];
        for term in self.terms.iter_mut().rev() {
            let ends = [term.digits.first(), term.digits.last()];
            let [a, b] = ends.map(|digit| term.weight * isize::from(digit.map_or(0, Digit::get)));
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
        let Some(&SumTerm { cell, digits, weight, peers, rest: [least, most] }) =
            self.terms.get(self.chosen.len())
        else {
            return visit(&self.chosen);
        };
        let seen: Digits =
            self.chosen.iter().filter(|at| peers.contains(at.cell)).map(|at| at.digit).collect();
        for digit in digits - seen {
            let missing = missing - weight * isize::from(digit.get());
            if (least..=most).contains(&missing) {
                self.chosen.push(Candidate::new(cell, digit));
                self.extend(missing, visit)?;
                self.chosen.pop();
            }
        }
        Continue(())
    }
}
