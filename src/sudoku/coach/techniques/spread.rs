//! All that follows from supposing one candidate true or false, found breadth first so that the way to each
//! fact is a shortest one.

use crate::sudoku::coach::{Claim, DeadEnd, Position, Via};
use crate::sudoku::{Candidate, Cells, Digit, Digits};

/// The inferences that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// It never changes digit.
    OneDigit,
    /// It goes from one two-candidate cell to the next.
    Pairs,
    Any,
    /// What it has ruled out stays out, so a fact may rest on several others.
    Dynamic,
}

#[derive(Clone, Copy)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
    /// The facts on the way here, this one included.
    pub length: u16,
    parent: u16,
    /// For a true fact: where it is the last choice.
    last_in: Option<Via>,
}

pub struct Spread {
    /// In the order found. The first is the one supposed.
    pub facts: Vec<Fact>,
    /// Where dynamic rules left no choice.
    pub dead_end: Option<DeadEnd>,
    true_at: [Cells; 9],
    false_at: [Cells; 9],
    false_in: [Digits; 81],
    /// For each candidate found false, its place among the facts.
    false_facts: [[u16; 9]; 81],
}

impl Spread {
    pub fn new(position: &Position, rules: Rules, candidate: Candidate, holds: bool) -> Self {
        let mut spread = Self {
            facts: Vec::new(),
            dead_end: None,
            true_at: [Cells::NONE; 9],
            false_at: [Cells::NONE; 9],
            false_in: [Digits::NONE; 81],
            false_facts: [[0; 9]; 81],
        };
        spread.add(Fact { candidate, holds, length: 1, parent: 0, last_in: None });
        let mut next = 0;
        while spread.dead_end.is_none()
            && let Some(&fact) = spread.facts.get(next)
        {
            let child = Fact { holds: !fact.holds, length: fact.length + 1, parent: next as u16, ..fact };
            if fact.holds {
                spread.rule_out_rivals(position, rules, child);
            } else {
                spread.take_last_choices(position, rules, child);
            }
            next += 1;
        }
        spread
    }

    fn add(&mut self, fact: Fact) {
        let Candidate { cell, digit } = fact.candidate;
        let known = &mut if fact.holds { &mut self.true_at } else { &mut self.false_at }[digit.index()];
        if known.contains(cell) {
            return;
        }
        *known = *known | cell;
        if !fact.holds {
            self.false_in[cell.index()] = self.false_in[cell.index()] | digit;
            self.false_facts[cell.index()][digit.index()] = self.facts.len() as u16;
        }
        self.facts.push(fact);
    }

    /// `child` still has its parent's candidate, here and below.
    fn rule_out_rivals(&mut self, position: &Position, rules: Rules, child: Fact) {
        let Candidate { cell, digit } = child.candidate;
        if matches!(rules, Rules::Any | Rules::Dynamic) {
            for other in position.digits(cell) - digit {
                self.add(Fact { candidate: Candidate::new(cell, other), last_in: None, ..child });
            }
        }
        for peer in (position.places(digit) & cell.peers()) - self.false_at[digit.index()] {
            self.add(Fact { candidate: Candidate::new(peer, digit), last_in: None, ..child });
        }
    }

    fn take_last_choices(&mut self, position: &Position, rules: Rules, child: Fact) {
        let Candidate { cell, digit } = child.candidate;
        let is_dynamic = rules == Rules::Dynamic;
        if rules != Rules::OneDigit {
            let left =
                position.digits(cell) - if is_dynamic { self.false_in[cell.index()] } else { digit.into() };
            if let Some(last) = left.single() {
                self.add(Fact { candidate: Candidate::new(cell, last), last_in: Some(Via::Cell), ..child });
            } else if is_dynamic && left.is_empty() {
                self.dead_end = Some(DeadEnd::NoDigit(cell));
            }
        }
        if rules != Rules::Pairs {
            let left =
                position.places(digit) - if is_dynamic { self.false_at[digit.index()] } else { cell.into() };
            for unit in cell.units() {
                if let Some(last) = (left & unit).single() {
                    self.add(Fact {
                        candidate: Candidate::new(last, digit),
                        last_in: Some(Via::Unit(unit)),
                        ..child
                    });
                } else if is_dynamic && !left.meets(unit.cells()) {
                    self.dead_end.get_or_insert(DeadEnd::NoPlace(unit, digit));
                }
            }
        }
    }

    pub fn ruled_out(&self, digit: Digit) -> Cells {
        self.false_at[digit.index()]
    }

    /// The place among the facts of a candidate that was ruled out.
    pub fn index_of_false(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.false_facts[cell.index()][digit.index()].into()
    }

    pub fn claim(&self, index: usize) -> Claim {
        let Fact { candidate: Candidate { cell, digit }, holds, parent, last_in, .. } = self.facts[index];
        let rival = self.facts[usize::from(parent)].candidate.cell;
        let shared = if rival == cell {
            Some(Via::Cell)
        } else {
            (Cells::from(cell) | rival).units().next().map(Via::Unit)
        };
        Claim { cells: cell.into(), digit, holds, via: last_in.or(shared).filter(|_| index > 0) }
    }

    /// The claims from the supposition to a fact.
    pub fn way_to(&self, index: usize) -> Vec<Claim> {
        let back = std::iter::successors(Some(index), |&at| (at > 0).then(|| self.facts[at].parent.into()));
        let mut claims: Vec<Claim> = back.map(|at| self.claim(at)).collect();
        claims.reverse();
        claims
    }

    /// The facts that the dead end rests on, in the order found.
    pub fn grounds(&self, position: &Position, dead_end: DeadEnd) -> Vec<usize> {
        let mut is_needed = vec![false; self.facts.len()];
        let need = |is_needed: &mut [bool], cells: Cells, digits: Digits| {
            position
                .among(cells, digits)
                .into_iter()
                .for_each(|at| is_needed[self.index_of_false(at)] = true);
        };
        match dead_end {
            DeadEnd::NoDigit(cell) => need(&mut is_needed, cell.into(), Digits::ALL),
            DeadEnd::NoPlace(unit, digit) => need(&mut is_needed, unit.cells(), digit.into()),
        }
        for (index, fact) in self.facts.iter().enumerate().rev() {
            let Candidate { cell, digit } = fact.candidate;
            match fact.last_in {
                _ if !is_needed[index] => {}
                Some(Via::Cell) => need(&mut is_needed, cell.into(), Digits::ALL - digit),
                Some(Via::Unit(unit)) => need(&mut is_needed, unit.cells() - cell, digit.into()),
                None => is_needed[usize::from(fact.parent)] = true,
            }
        }
        (0..self.facts.len()).filter(|&index| is_needed[index]).collect()
    }
}

/// The tenths that Sudoku Explainer adds for a chain of this length.
pub fn length_surcharge(length: usize) -> u8 {
    [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192].iter().filter(|&&limit| length > limit).count() as u8
}
