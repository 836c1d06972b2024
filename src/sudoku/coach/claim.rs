//! The statements that chains are made of.

use crate::sudoku::{Candidate, Cell, Cells, Digit, Shape, Unit};

/// That a digit is in one of some cells, or in none of them.
///
/// A chain is a list of claims. The first is supposed, and each of the others follows from earlier ones,
/// its premises. Say that r1c1 can only be 1 or 2, and that row 5 has its 2 in r5c1 or r5c5:
///
/// | index | claim    | `holds` | `via`    | `premises` | because                       |
/// |-------|----------|---------|----------|------------|-------------------------------|
/// | 0     | r1c1 ≠ 1 | false   | none     | none       | it is supposed                |
/// | 1     | r1c1 = 2 | true    | the cell | 0          | the cell has no other digit   |
/// | 2     | r5c1 ≠ 2 | false   | column 1 | 1          | the column has its 2          |
/// | 3     | r5c5 = 2 | true    | row 5    | 2          | the row has no other place    |
///
/// In a dynamic chain a claim may need several premises: a cell with 1, 2 and 3 is left with the 3 only
/// when one claim has taken its 1 and another its 2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// One cell, a group where two units cross, or the places of the digit in an almost locked set.
    pub cells: Cells,
    pub digit: Digit,
    /// Whether the digit is in one of the cells, or else in none.
    pub holds: bool,
    /// `None` for the claim that is supposed.
    pub via: Option<Via>,
    /// The indices of the claims that it follows from, in the same list. They ascend, and come before its own.
    pub premises: Vec<usize>,
}

impl Claim {
    /// The claim at this index of an alternating chain. The first is supposed false, each other rests on the one
    /// before, and they are false and true by turns.
    pub(super) fn alternating(index: usize, cells: Cells, digit: Digit, via: Option<Via>) -> Self {
        let premises = index.checked_sub(1).into_iter().collect();
        Self { cells, digit, holds: index % 2 == 1, via, premises }
    }

    /// The digit that it places, if it holds and has one cell.
    pub fn entry(&self) -> Option<Candidate> {
        Some(Candidate::new(self.cells.single().filter(|_| self.holds)?, self.digit))
    }

    /// That the digit is in one of the cells, whichever way this claim goes.
    pub fn affirmed(&self) -> Self {
        Self { holds: true, ..self.clone() }
    }

    /// The almost locked set that it follows by.
    pub fn set(&self) -> Option<Cells> {
        if let Some(Via::AlmostLocked(set)) = self.via { Some(set) } else { None }
    }

    /// Whether it follows by a sum or a demand as a whole, from any number of premises.
    pub fn is_by_a_check(&self) -> bool {
        matches!(self.via, Some(Via::Sum { .. } | Via::Demand(_)))
    }

    pub fn has_lemma(&self) -> bool {
        matches!(self.via, Some(Via::Lemma(_)))
    }

    /// Whether the candidate is false if this claim is true, because it shares its cell or sees its digit.
    pub fn rules_out(&self, candidate: Candidate, shape: &Shape) -> bool {
        match (self.holds, self.digit == candidate.digit) {
            (false, is_same_digit) => is_same_digit && self.cells.contains(candidate.cell),
            (true, true) => self.cells.within(shape.peers(candidate.cell)),
            (true, false) => self.cells.single() == Some(candidate.cell),
        }
    }
}

/// The premises of a claim, given some causes by their indices in a longer list, of which only those `kept` are claims.
pub(super) fn premises_among(kept: &[usize], causes: &[usize]) -> Vec<usize> {
    (0..kept.len()).filter(|&claim| causes.contains(&kept[claim])).collect()
}

/// The rule by which a claim follows from its premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    /// A cell holds exactly one digit.
    Cell,
    /// A unit holds each digit exactly once.
    Unit(Unit),
    /// The clue at this index among the shape's makes the cells peers. It can only rule a digit out.
    Peers(usize),
    /// Each of the cells sees each of the premise's, though no one unit holds them all. It can only rule a digit out.
    Seen,
    /// The demand at this index among the shape's forbids this digit together with the premise's. It too can only rule
    /// a digit out.
    Clue(usize),
    /// These cells of a unit have one digit more than there are cells. The premise takes one digit from
    /// them all, so they hold each of the others.
    AlmostLocked(Cells),
    /// The refutation at this index among the [`Refutation::lemmas`] rules the digit out.
    Lemma(usize),
    /// No way to make the total of these cells goes with the digit and the premises. They are the blanks of a cage, or
    /// what the rule of 45 leaves of the zone at this index among the shape's.
    Sum { cells: Cells, zone: Option<usize> },
    /// The same for the demand at this index among the shape's.
    Demand(usize),
}

/// A proof that a candidate is false: placing it forces other digits, until nothing fits.
///
/// A claim places a digit, and what that rules out is left unsaid. Where the forced digits run out, a
/// nested chain goes on with a *lemma*: a refutation of its own, made with the first supposition standing.
///
/// ```text
/// Suppose r1c1 = 1.
///     Suppose r4c4 = 2 too. Then r4c7 = 3, r6c7 = 4, and r6c4 has no digit.    the lemma
/// So r4c4 ≠ 2.                                                                 via the lemma
/// Then r4c4 = 5, and row 9 has no place for a 5.
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The first is supposed. Only those that come by a lemma or a check rule a digit out.
    pub claims: Vec<Claim>,
    pub dead_end: DeadEnd,
    /// The indices of the claims that together leave no choice at the dead end.
    pub premises: Vec<usize>,
    /// Each holds in the position that the premises of its claim leave. A dynamic chain has none.
    pub lemmas: Vec<Refutation>,
}

/// Where a supposition leaves no choice, which shows that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    NoDigit(Cell),
    NoPlace(Unit, Digit),
}
