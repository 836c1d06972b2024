//! A chain cut into statements, each small enough to check on the grid before going on to the next.
//!
//! A forcing chain on a cell that can be 1, 2 or 3 becomes:
//!
//! | Assertion    | Case   | Says                                      |
//! |--------------|--------|-------------------------------------------|
//! | `Cases`      |        | the cell is 1, 2 or 3                     |
//! | `Claim`      | 1 of 3 | suppose that it is 1                      |
//! | `Claim`…     | 1 of 3 | then this, then that, so r5c5 is not 7    |
//! | `Claim`…     | 2 of 3 | and so on                                 |
//! | `Conclusion` |        | in every case, r5c5 is not 7              |
//!
//! The statements of a lemma come right after the claim that it proves, one level deeper.

use super::{Claim, DeadEnd, Position, Reason, Refutation, Step, Via};
use crate::sudoku::{Board, Candidate, Cell, Digit, Unit, Why};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assertion<'a> {
    /// The choices that a forcing chain goes through.
    Cases,
    Claim(&'a Claim),
    /// Nothing fits, so the claim that was supposed is false.
    DeadEnd {
        at: DeadEnd,
        supposed: &'a Claim,
    },
    /// How the step's result follows from the rest.
    Conclusion,
}

/// The `number`-th of `total`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub number: usize,
    pub total: usize,
}

/// A choice that is no longer open, and the claim that rules it out.
#[derive(Clone, Copy, Debug)]
pub struct Fallen<'a> {
    pub choice: Candidate,
    pub cause: &'a Claim,
    /// The reason, if a clue forbids the two together. Otherwise they share a cell, or a digit in two peers.
    pub why: Option<Why>,
}

#[derive(Clone, Debug)]
pub struct Statement<'a> {
    pub point: Assertion<'a>,
    /// How many lemmas it lies within.
    pub depth: usize,
    pub case: Option<Rank>,
    /// Its place within its chain, case or lemma.
    pub link: Option<Rank>,
    pub premises: Vec<&'a Claim>,
    /// Where it is the last choice, or none is left: each other choice.
    pub fallen: Vec<Fallen<'a>>,
    /// The indices of the earlier statements that stand while it is made.
    pub standing: Vec<usize>,
}

impl<'a> Statement<'a> {
    /// The statements of a step: none unless the step is some kind of chain. `board` is the one that it was found on.
    pub fn all_of(step: &'a Step, board: &Board) -> Vec<Self> {
        let mut proof = StatementList {
            position: Position::of(board, false),
            statements: Vec::new(),
            depth: 0,
            case: None,
        };
        match &step.reason {
            Reason::Chain(claims) | Reason::Loop(claims) => {
                let standing = proof.add_claims(claims, &[], &[], claims.len());
                proof.statements.push(Self::aside(Assertion::Conclusion, standing));
            }
            Reason::Forcing { branches, .. } => {
                proof.statements.push(Self::aside(Assertion::Cases, Vec::new()));
                for (number, branch) in (1..).zip(branches) {
                    proof.case = Some(Rank { number, total: branches.len() });
                    proof.add_claims(branch, &[], &[], branch.len());
                }
                proof.statements.push(Self::aside(Assertion::Conclusion, Vec::new()));
            }
            Reason::Contradiction(refutation) => proof.add_refutation(refutation, &[]),
            _ => {}
        }
        proof.statements
    }

    fn aside(point: Assertion<'a>, standing: Vec<usize>) -> Self {
        Self { point, depth: 0, case: None, link: None, premises: Vec::new(), fallen: Vec::new(), standing }
    }

    pub fn claim(&self) -> Option<&'a Claim> {
        if let Assertion::Claim(claim) = self.point { Some(claim) } else { None }
    }
}

struct StatementList<'a, 'b> {
    position: Position<'b>,
    statements: Vec<Statement<'a>>,
    depth: usize,
    case: Option<Rank>,
}

impl<'a> StatementList<'a, '_> {
    /// `outer` has the indices of the statements that a lemma starts from.
    fn add_refutation(&mut self, refutation: &'a Refutation, outer: &[usize]) {
        let Refutation { claims, dead_end, premises, lemmas } = refutation;
        let total = claims.len() + 1;
        let own = self.add_claims(claims, lemmas, outer, total);
        let choices = match *dead_end {
            DeadEnd::NoDigit(cell) => self.digits_of(cell),
            DeadEnd::NoPlace(unit, digit) => self.places_of(unit, digit),
        };
        let point = Assertion::DeadEnd { at: *dead_end, supposed: &claims[0] };
        let premises = premises.iter().map(|&index| &claims[index]).collect();
        self.add(point, Rank { number: total, total }, premises, choices, [outer, &own].concat());
    }

    /// Returns the index of each claim's statement.
    fn add_claims(
        &mut self,
        claims: &'a [Claim],
        lemmas: &'a [Refutation],
        outer: &[usize],
        total: usize,
    ) -> Vec<usize> {
        let mut own = Vec::new();
        for (number, claim) in (1..).zip(claims) {
            let premises = claim.premises.iter().map(|&index| &claims[index]).collect();
            let (others, standing) = (self.other_choices(claim), [outer, &own].concat());
            own.push(self.statements.len());
            self.add(Assertion::Claim(claim), Rank { number, total }, premises, others, standing);
            if let Some(Via::Lemma(index)) = claim.via {
                let start = outer.iter().copied().chain(claim.premises.iter().map(|&index| own[index]));
                self.depth += 1;
                self.add_refutation(&lemmas[index], &start.collect::<Vec<_>>());
                self.depth -= 1;
            }
        }
        own
    }

    fn add(
        &mut self,
        point: Assertion<'a>,
        link: Rank,
        premises: Vec<&'a Claim>,
        choices: Vec<Candidate>,
        standing: Vec<usize>,
    ) {
        let earlier = standing.iter().filter_map(|&index| self.statements[index].claim());
        let mut fallen = Vec::new();
        for choice in choices {
            fallen.extend(
                premises.iter().copied().chain(earlier.clone()).find_map(|cause| self.fall(choice, cause)),
            );
        }
        let (depth, case) = (self.depth, self.case);
        self.statements.push(Statement { point, depth, case, link: Some(link), premises, fallen, standing });
    }

    /// `None` unless the claim rules out the choice.
    fn fall(&self, choice: Candidate, cause: &'a Claim) -> Option<Fallen<'a>> {
        if cause.rules_out(choice, self.position.shape()) {
            return Some(Fallen { choice, cause, why: None });
        }
        let placed = Candidate::new(cause.cells.single().filter(|_| cause.holds)?, cause.digit);
        Some(Fallen { choice, cause, why: Some(self.position.clue_forbidding(placed, choice)?) })
    }

    /// What must fall for a claim to be the last choice in its cell or unit.
    fn other_choices(&self, claim: &Claim) -> Vec<Candidate> {
        let mut choices = match (claim.via, claim.cells.single()) {
            (Some(Via::Cell), Some(cell)) if claim.holds => self.digits_of(cell),
            (Some(Via::Unit(unit)), _) if claim.holds => self.places_of(unit, claim.digit),
            _ => Vec::new(),
        };
        choices.retain(|choice| choice.digit != claim.digit || !claim.cells.contains(choice.cell));
        choices
    }

    fn digits_of(&self, cell: Cell) -> Vec<Candidate> {
        self.position.candidates(cell.into())
    }

    fn places_of(&self, unit: Unit, digit: Digit) -> Vec<Candidate> {
        self.position.among(self.position.shape().cells_of(unit), digit)
    }
}
