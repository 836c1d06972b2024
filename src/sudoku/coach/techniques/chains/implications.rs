//! All that follows from supposing one candidate true or false.
//!
//! A true candidate rules out those that clash with it. A false one may leave a single choice in its cell
//! or in one of its units, which is then true. The search is breadth first, so the chain that leads to each
//! fact is a shortest one.

use itertools::Itertools;

use crate::sudoku::coach::claim::{Claim, DeadEnd, Via};
use crate::sudoku::coach::position::Position;
use crate::sudoku::{Candidate, Cells, Digit, Digits, MAX_SIDE, PerCell};

/// Room for this many facts spares most searches from growing their list.
const USUAL_FACTS: usize = 128;

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Links {
    /// It never changes digit.
    OneDigit,
    /// It goes from one two-candidate cell to the next.
    Pairs,
    /// Any link that is there in the position.
    Any,
    /// Also the links that appear as candidates are ruled out, so a fact may rest on several others.
    Dynamic,
}

/// That a candidate is true, or false, if the supposition is.
#[derive(Clone, Copy)]
pub struct Fact {
    pub candidate: Candidate,
    pub holds: bool,
    /// The number of facts on the chain that leads here, this one included.
    pub length: u16,
    /// The index of the fact before it on that chain.
    parent: u16,
    /// For a true fact: the cell or unit in which it is the last choice.
    last_in: Option<Via>,
}

/// What is known of the candidates of one cell.
#[derive(Clone, Copy, Default)]
struct Known {
    true_digits: Digits,
    false_digits: Digits,
}

pub struct Implications<'a> {
    position: &'a Position<'a>,
    links: Links,
    /// In the order found. The first is the one supposed.
    pub facts: Vec<Fact>,
    /// Only dynamic links can reach one. The search stops there.
    pub dead_end: Option<DeadEnd>,
    by_cell: PerCell<Known>,
    false_by_digit: [Cells; MAX_SIDE],
    /// For each candidate found false, the index of that fact.
    false_facts: Vec<u16>,
}

impl<'a> Implications<'a> {
    pub fn if_true(position: &'a Position<'a>, links: Links, candidate: Candidate) -> Self {
        Self::new(position, links, candidate, true)
    }

    pub fn if_false(position: &'a Position<'a>, links: Links, candidate: Candidate) -> Self {
        Self::new(position, links, candidate, false)
    }

    fn new(position: &'a Position<'a>, links: Links, candidate: Candidate, holds: bool) -> Self {
        let mut implications = Self {
            position,
            links,
            facts: Vec::with_capacity(USUAL_FACTS),
            dead_end: None,
            by_cell: PerCell::filled(Known::default()),
            false_by_digit: [Cells::NONE; MAX_SIDE],
            false_facts: vec![0; position.shape().side().pow(3)],
        };
        implications.add(Fact { candidate, holds, length: 1, parent: 0, last_in: None });
        let mut next = 0;
        while implications.dead_end.is_none()
            && let Some(&fact) = implications.facts.get(next)
        {
            if fact.holds {
                implications.rule_out_clashes(next);
            } else {
                implications.take_last_choices(next);
            }
            next += 1;
        }
        implications
    }

    /// Records a fact, unless a chain as short has found it already.
    #[inline]
    fn add(&mut self, fact: Fact) {
        let Candidate { cell, digit } = fact.candidate;
        let known = &mut self.by_cell[cell];
        let digits = if fact.holds { &mut known.true_digits } else { &mut known.false_digits };
        if digits.contains(digit) {
            return;
        }
        *digits = *digits | digit;
        if !fact.holds {
            self.false_by_digit[digit.index()] = self.ruled_out(digit) | cell;
            let slot = self.slot(fact.candidate);
            self.false_facts[slot] = self.facts.len() as u16;
        }
        self.facts.push(fact);
    }

    /// Follows up the true fact at this index.
    fn rule_out_clashes(&mut self, parent: usize) {
        let Fact { candidate: Candidate { cell, digit }, length, .. } = self.facts[parent];
        let is_false = |candidate| Fact {
            candidate,
            holds: false,
            length: length + 1,
            parent: parent as u16,
            last_in: None,
        };
        if matches!(self.links, Links::Any | Links::Dynamic) {
            for other in self.position.digits(cell) - digit {
                self.add(is_false(Candidate::new(cell, other)));
            }
            for other in self.position.ruled_out_by_sum(Candidate::new(cell, digit)) {
                self.add(is_false(other));
            }
        }
        for peer in (self.position.places(digit) & self.position.shape().peers(cell)) - self.ruled_out(digit)
        {
            self.add(is_false(Candidate::new(peer, digit)));
        }
    }

    /// Follows up the false fact at this index.
    fn take_last_choices(&mut self, parent: usize) {
        let Fact { candidate: Candidate { cell, digit }, length, .. } = self.facts[parent];
        let is_true = |candidate, via| Fact {
            candidate,
            holds: true,
            length: length + 1,
            parent: parent as u16,
            last_in: Some(via),
        };
        let (position, is_dynamic) = (self.position, self.links == Links::Dynamic);
        if self.links != Links::OneDigit {
            let ruled_out = if is_dynamic { self.by_cell[cell].false_digits } else { digit.into() };
            let left = position.digits(cell) - ruled_out;
            if let Some(last) = left.single() {
                self.add(is_true(Candidate::new(cell, last), Via::Cell));
            } else if is_dynamic && left.is_empty() {
                self.dead_end = Some(DeadEnd::NoDigit(cell));
            }
        }
        if self.links != Links::Pairs {
            let places =
                position.places(digit) - if is_dynamic { self.ruled_out(digit) } else { cell.into() };
            for &unit in position.shape().units_of(cell) {
                let left = places & position.shape().cells_of(unit);
                if let Some(last) = left.single() {
                    self.add(is_true(Candidate::new(last, digit), Via::Unit(unit)));
                } else if is_dynamic && left.is_empty() {
                    self.dead_end.get_or_insert(DeadEnd::NoPlace(unit, digit));
                }
            }
        }
    }

    /// The cells in which the digit was found false.
    pub fn ruled_out(&self, digit: Digit) -> Cells {
        self.false_by_digit[digit.index()]
    }

    /// The index of the fact that a candidate is false. It must have been ruled out.
    pub fn index_of_false(&self, candidate: Candidate) -> usize {
        self.false_facts[self.slot(candidate)].into()
    }

    /// The length of the shortest chain that rules out a candidate. There must be one.
    pub fn length_to_false(&self, candidate: Candidate) -> usize {
        self.facts[self.index_of_false(candidate)].length.into()
    }

    /// A candidate's place in `false_facts`.
    fn slot(&self, Candidate { cell, digit }: Candidate) -> usize {
        let shape = self.position.shape();
        shape.index_of(cell) * shape.side() + digit.index()
    }

    /// The claims from the supposition to the fact at this index, each resting on the one before.
    pub fn chain_to(&self, index: usize) -> Vec<Claim> {
        let backwards = std::iter::successors(Some(index), |&at| (at > 0).then(|| self.parent(at)));
        let facts = backwards.collect_vec().into_iter().rev().enumerate();
        facts.map(|(place, fact)| self.claim(fact, place.checked_sub(1).into_iter().collect())).collect()
    }

    /// The indices of all the facts that a dead end rests on, in the order found.
    pub fn facts_behind(&self, dead_end: DeadEnd) -> Vec<usize> {
        let mut is_needed = vec![false; self.facts.len()];
        self.causes_of_dead_end(dead_end).for_each(|cause| is_needed[cause] = true);
        for index in (0..self.facts.len()).rev() {
            match self.facts[index].holds {
                _ if !is_needed[index] => {}
                true => self.causes_of_true(index).for_each(|cause| is_needed[cause] = true),
                false => is_needed[self.parent(index)] = true,
            }
        }
        is_needed.into_iter().positions(|is_needed| is_needed).collect()
    }

    /// The digits placed on the way to a dead end, as claims, and the dead end's own premises among them.
    pub fn claims_behind(&self, dead_end: DeadEnd) -> (Vec<Claim>, Vec<usize>) {
        let mut placed = self.facts_behind(dead_end);
        placed.retain(|&index| self.facts[index].holds);
        // A false fact gets no claim of its own. The premise is the true fact that ruled it out.
        let premises = |causes: Vec<usize>| {
            let claims =
                causes.into_iter().filter_map(|cause| placed.binary_search(&self.parent(cause)).ok());
            claims.sorted_unstable().dedup().collect_vec()
        };
        let claims =
            placed.iter().map(|&index| self.claim(index, premises(self.causes_of_true(index).collect())));
        (claims.collect(), premises(self.causes_of_dead_end(dead_end).collect()))
    }

    fn parent(&self, index: usize) -> usize {
        self.facts[index].parent.into()
    }

    /// The false facts that leave a true one as the last choice. The supposition has none.
    fn causes_of_true(&self, index: usize) -> impl Iterator<Item = usize> {
        let Fact { candidate: Candidate { cell, digit }, last_in, .. } = self.facts[index];
        let others = match last_in {
            Some(Via::Cell) => self.position.among(cell.into(), self.position.digits(cell) - digit),
            Some(Via::Unit(unit)) => self.position.among(self.position.shape().cells_of(unit) - cell, digit),
            _ => Vec::new(),
        };
        others.into_iter().map(|other| self.index_of_false(other))
    }

    /// The false facts that leave no choice.
    fn causes_of_dead_end(&self, dead_end: DeadEnd) -> impl Iterator<Item = usize> {
        let choices = match dead_end {
            DeadEnd::NoDigit(cell) => self.position.candidates(cell.into()),
            DeadEnd::NoPlace(unit, digit) => self.position.among(self.position.shape().cells_of(unit), digit),
        };
        choices.into_iter().map(|choice| self.index_of_false(choice))
    }

    fn claim(&self, index: usize, premises: Vec<usize>) -> Claim {
        let Fact { candidate: Candidate { cell, digit }, holds, last_in, .. } = self.facts[index];
        let Candidate { cell: parent, digit: parent_digit } = self.facts[self.parent(index)].candidate;
        let via = match last_in {
            _ if index == 0 => None,
            Some(via) => Some(via),
            None if parent == cell => Some(Via::Cell),
            None if parent_digit != digit => Some(Via::Sum),
            None => {
                let mut shared = self.position.shape().units_holding(Cells::from(cell) | parent);
                Some(shared.next().map_or(Via::Cage, Via::Unit))
            }
        };
        Claim { cells: cell.into(), digit, holds, via, premises }
    }
}
