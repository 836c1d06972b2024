//! A chain cut into statements, each small enough to check on the grid before going on to the next. Its words and
//! its drawing both come from these, so they cannot disagree.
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

use itertools::Itertools;

use super::set_chains::chains_of;
use super::{Claim, DeadEnd, Position, Reason, Refutation, Step, Via};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assertion {
    /// A forcing chain goes through the choices of this cell or unit. They are the statement's premises.
    Cases(Via),
    Claim(Claim),
    /// Nothing fits, so the claim that was supposed is false.
    DeadEnd {
        at: DeadEnd,
        supposed: Claim,
    },
    /// Two digits that were placed cannot both be there, so the claim that was supposed is false. It takes the place
    /// of a dead end, since it is easier to see than a list of choices that have all gone.
    Clash {
        entries: [Candidate; 2],
        supposed: Claim,
    },
    /// Why these candidates go.
    Conclusion(ChainEnding, Vec<Candidate>),
}

/// How a result follows from the claims before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChainEnding {
    /// The first claim is wrong, or else the last is right.
    EitherEnd([Claim; 2]),
    Loop(Vec<Claim>),
    EveryCase,
}

/// The `number`-th of `total`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub number: usize,
    pub total: usize,
}

/// A choice that is no longer open, and the claim that rules it out.
#[derive(Clone, Debug)]
pub struct Fallen {
    pub choice: Candidate,
    pub cause: Claim,
    /// The demand that forbids the two together, if one does. Otherwise they share a cell, or a digit in two peers.
    pub demand: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub point: Assertion,
    /// How many lemmas it lies within.
    pub depth: usize,
    pub case: Option<Rank>,
    /// Its place within its chain, case or lemma.
    pub link: Option<Rank>,
    pub premises: Vec<Claim>,
    /// Where it is the last choice, or none is left: each other choice.
    pub fallen: Vec<Fallen>,
    /// The indices of the earlier statements that stand while it is made.
    pub standing: Vec<usize>,
    /// The almost locked set that it takes a digit from, or that then holds another.
    pub set: Option<Cells>,
}

impl Statement {
    /// The statements of a step: none unless it can be told as a chain. `board` is the one that it was found on.
    pub fn all_of(step: &Step, board: &Board) -> Vec<Self> {
        let chains = chains_of(step, board);
        if chains.is_empty() {
            return Vec::new();
        }
        let mut proof = StatementList {
            position: Position::of(board, false),
            statements: Vec::new(),
            depth: 0,
            case: None,
        };
        for (number, chain) in (1..).zip(&chains) {
            proof.case = (chains.len() > 1).then_some(Rank { number, total: chains.len() });
            proof.add_chain(chain);
        }
        proof.statements
    }

    /// A statement that is no link of a chain.
    fn aside(point: Assertion, premises: Vec<Claim>, standing: Vec<usize>) -> Self {
        Self { point, depth: 0, case: None, link: None, premises, fallen: Vec::new(), standing, set: None }
    }

    pub fn claim(&self) -> Option<&Claim> {
        if let Assertion::Claim(claim) = &self.point { Some(claim) } else { None }
    }
}

struct StatementList<'a> {
    position: Position<'a>,
    statements: Vec<Statement>,
    depth: usize,
    case: Option<Rank>,
}

impl StatementList<'_> {
    fn add_chain(&mut self, step: &Step) {
        let (ending, standing) = match &step.reason {
            Reason::Chain(claims) => {
                let own = self.add_claims(claims, &[], &[], claims.len());
                let ends = [0, own.len() - 1].map(|end| self.claims_at(&own[end..=end]).remove(0));
                (ChainEnding::EitherEnd(ends), own)
            }
            Reason::Loop(claims) => {
                (ChainEnding::Loop(claims.clone()), self.add_claims(claims, &[], &[], claims.len()))
            }
            Reason::Forcing { source, branches } => {
                let choices = branches.iter().map(|branch| branch[0].clone()).collect();
                self.statements.push(Statement::aside(Assertion::Cases(*source), choices, Vec::new()));
                for (number, branch) in (1..).zip(branches) {
                    self.case = Some(Rank { number, total: branches.len() });
                    self.add_claims(branch, &[], &[], branch.len());
                }
                (ChainEnding::EveryCase, Vec::new())
            }
            Reason::Contradiction(refutation) => return self.add_refutation(refutation, &[]),
            _ => return,
        };
        let conclusion = Assertion::Conclusion(ending, step.eliminated().to_vec());
        self.statements.push(Statement::aside(conclusion, Vec::new(), standing));
    }

    /// `outer` has the indices of the statements that a lemma starts from.
    fn add_refutation(&mut self, refutation: &Refutation, outer: &[usize]) {
        let Refutation { claims, dead_end, premises, lemmas } = refutation;
        let total = claims.len() + 1;
        let own = self.add_claims(claims, lemmas, outer, total);
        let premises = self.claims_at(&premises.iter().map(|&index| own[index]).collect_vec());
        let (at, supposed) = (*dead_end, claims[0].clone());
        let (point, choices) = match (self.clashing_entries(&premises), at) {
            (Some(entries), _) => (Assertion::Clash { entries, supposed }, Vec::new()),
            (None, DeadEnd::NoDigit(cell)) => (Assertion::DeadEnd { at, supposed }, self.digits_of(cell)),
            (None, DeadEnd::NoPlace(unit, digit)) => {
                (Assertion::DeadEnd { at, supposed }, self.places_of(unit, digit))
            }
        };
        self.add(point, Rank { number: total, total }, premises, choices, [outer, &own].concat());
    }

    /// Two premises that each put a digit in one cell, and cannot both be true.
    fn clashing_entries(&self, premises: &[Claim]) -> Option<[Candidate; 2]> {
        premises.iter().tuple_combinations().find_map(|(first, second)| {
            let entries = [first.entry()?, second.entry()?];
            first.rules_out(entries[1], self.position.shape()).then_some(entries)
        })
    }

    /// Returns the index of each claim's statement.
    fn add_claims(
        &mut self,
        claims: &[Claim],
        lemmas: &[Refutation],
        outer: &[usize],
        total: usize,
    ) -> Vec<usize> {
        let mut own: Vec<usize> = Vec::new();
        for (index, claim) in claims.iter().enumerate() {
            let premises = claim.premises.iter().map(|&premise| own[premise]).collect_vec();
            let standing = [outer, &own].concat();
            let told = self.narrowed(claim, &standing);
            let (others, link) = (self.other_choices(&told), Rank { number: index + 1, total });
            own.push(self.statements.len());
            self.add(Assertion::Claim(told), link, self.claims_at(&premises), others, standing);
            self.statements[own[index]].set = claims[index..].iter().take(2).find_map(Claim::set);
            if let Some(Via::Lemma(lemma)) = claim.via {
                self.depth += 1;
                self.add_refutation(&lemmas[lemma], &[outer, &premises].concat());
                self.depth -= 1;
            }
        }
        own
    }

    fn claims_at(&self, indices: &[usize]) -> Vec<Claim> {
        indices.iter().filter_map(|&index| self.statements[index].claim().cloned()).collect()
    }

    /// A chain may come back to where it has been. After "r1c5 is not 4", the claim that the 4 is in r1c5, r4c5 or
    /// r9c5 is told without r1c5. If that left no cell, the claim is a contradiction, and stays whole.
    fn narrowed(&self, claim: &Claim, standing: &[usize]) -> Claim {
        let mut cells = claim.cells;
        if claim.holds && cells.len() > 1 {
            let earlier = standing.iter().filter_map(|&index| self.statements[index].claim());
            for denial in earlier.filter(|earlier| !earlier.holds && earlier.digit == claim.digit) {
                cells = cells - denial.cells;
            }
        }
        Claim { cells: if cells.is_empty() { claim.cells } else { cells }, ..claim.clone() }
    }

    fn add(
        &mut self,
        point: Assertion,
        link: Rank,
        premises: Vec<Claim>,
        choices: Vec<Candidate>,
        standing: Vec<usize>,
    ) {
        let earlier = standing.iter().filter_map(|&index| self.statements[index].claim());
        let mut fallen = Vec::new();
        for choice in choices {
            fallen.extend(premises.iter().chain(earlier.clone()).find_map(|cause| self.fall(choice, cause)));
        }
        let (depth, case, link) = (self.depth, self.case, Some(link));
        self.statements.push(Statement { point, depth, case, link, premises, fallen, standing, set: None });
    }

    /// `None` unless the claim rules out the choice.
    fn fall(&self, choice: Candidate, cause: &Claim) -> Option<Fallen> {
        let demand = match cause.rules_out(choice, self.position.shape()) {
            true => None,
            false => Some(self.position.clue_forbidding(cause.entry()?, choice)?),
        };
        Some(Fallen { choice, cause: cause.clone(), demand })
    }

    /// What must fall for a claim to be the last choice in its cell, its unit or its set.
    fn other_choices(&self, claim: &Claim) -> Vec<Candidate> {
        let mut choices = match (claim.via, claim.cells.single()) {
            (Some(Via::Cell), Some(cell)) if claim.holds => self.digits_of(cell),
            (Some(Via::Unit(unit)), _) if claim.holds => self.places_of(unit, claim.digit),
            (Some(Via::AlmostLocked(set)), _) => self.position.among(set, claim.digit),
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
