//! Why a digit is wrong: the shortest way that the coach finds from it to a contradiction.
//!
//! A wrong digit forces others, and most of those have no part in the contradiction. So each forced digit has a
//! *cost*: the number of digits that it rests on, itself included. The search always places the cheapest, and stops
//! once a dead end is as cheap as any digit. Say that r1c1 is wrongly 5:
//!
//! | Found | Because | Rests on | Cost |
//! |---|---|---|---|
//! | r1c1 = 5 | it is supposed | itself | 1 |
//! | r1c4 = 2 | it was 2 or 5 | r1c1, itself | 2 |
//! | r7c1 = 8 | it was 5 or 8 | r1c1, itself | 2 |
//! | r3c5 has no digit | it was 2 alone | r1c1, r1c4 | 2 |
//!
//! The proof then has r1c1 and r1c4, and leaves r7c1 out.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::claim::premises_among;
use super::techniques::chains::graph::LinkGraph;
use super::{Claim, Position, Reason, Refutation, Step, StepOutcome, Technique, Via};
use crate::sorting::sorted_by;
use crate::sudoku::{Board, Candidate, Cell, Edit};

/// A longer proof teaches nothing, and it is more honest to say that the digit looked right.
const MOST_DIGITS: usize = 12;

/// What sums say in one step. The links between candidates tell this badly or not at all.
const SUMS: [Technique; 5] = [
    Technique::CageRemainder,
    Technique::CageCombinations,
    Technique::RuleOf45,
    Technique::RequiredDigit,
    Technique::InniesAndOuties,
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disproof {
    pub entry: Candidate,
    /// The board that the reason holds on. The entry's cell is blank.
    pub board: Board,
    pub objection: Objection,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    /// This peer already holds the digit.
    Repeats(Cell),
    /// The step rules the digit out, or puts another in its cell.
    Step(Box<Step>),
    LongLookAhead,
}

impl Disproof {
    /// For an entry that is in no solution. `sound` has no mistake, but perhaps in the entry's own cell.
    pub fn of(entry: Candidate, sound: &Board) -> Self {
        let mut board = sound.keeping(&|placed| placed.cell != entry.cell, &|struck| struck != entry);
        let twins = board.digits().places_of(entry.digit) & board.shape().peers(entry.cell);
        let objection = match twins.first() {
            Some(twin) => Objection::Repeats(twin),
            None => step_against(entry, &mut board)
                .map(Box::new)
                .map_or(Objection::LongLookAhead, Objection::Step),
        };
        Self { entry, board, objection }
    }
}

/// A killer's cells have too many candidates to force anything, until the cages' combinations have narrowed them, and
/// so it is with other clues. So if need be it pencils those in, and tries again.
fn step_against(entry: Candidate, board: &mut Board) -> Option<Step> {
    let search = |position: &Position| {
        by_a_sum(entry, position)
            .or_else(|| by_a_clue(entry, position))
            .or_else(|| by_contradiction(entry, position))
    };
    let position = Position::of(board, false);
    if let Some(step) = search(&position) {
        return Some(step);
    }
    let narrowings = position.steps(Technique::CageCombinations).into_iter().chain(steps_of_clues(&position));
    let narrowings = Vec::from_iter(narrowings.filter(|step| step.placed().is_none()));
    if narrowings.is_empty() {
        return None;
    }
    narrowings.iter().for_each(|step| board.play(&step.to_move(Edit::Place)));
    search(&Position::of(board, false))
}

fn by_a_sum(entry: Candidate, position: &Position) -> Option<Step> {
    SUMS.into_iter().flat_map(|technique| position.steps(technique)).find(|step| {
        let takes_the_cell = step.placed().is_some_and(|other| other.cell == entry.cell && other != entry);
        takes_the_cell || step.eliminated().contains(&entry)
    })
}

/// What one clue says by itself, the easiest first.
fn steps_of_clues(position: &Position) -> Vec<Step> {
    let techniques =
        Technique::iter().filter(|each| each.narrows_by_clues() && *each <= Technique::HeldDigit);
    sorted_by(techniques.flat_map(|technique| position.steps(technique)).collect(), &|a, b| {
        a.rating.cmp(&b.rating)
    })
}

/// It leaves out what the clue says of other candidates.
fn by_a_clue(entry: Candidate, position: &Position) -> Option<Step> {
    let mut step = steps_of_clues(position).into_iter().find(|step| step.eliminated().contains(&entry))?;
    if let Reason::Clue(deduction) = &mut step.reason {
        deduction.trim_to(&[entry]);
        step.outcome = StepOutcome::Eliminate(deduction.excluded());
    }
    Some(step)
}

fn by_contradiction(entry: Candidate, position: &Position) -> Option<Step> {
    let graph = position.graph();
    let supposed = graph.nodes.iter().position(|node| node.candidate() == entry)?;
    let against = vec![Vec::new(); graph.nodes.len()];
    let refutation = Consequences { graph, forced: Vec::new(), against }.refute(supposed)?;
    let (technique, outcome) = (Technique::DynamicForcingChain, StepOutcome::Eliminate(vec![entry]));
    Some(Step { technique, rating: technique.rating(), outcome, reason: Reason::Contradiction(refutation) })
}

/// The digits that a supposition has forced so far. They go by their indices in `forced`, the supposition first.
struct Consequences<'a> {
    graph: &'a LinkGraph,
    forced: Vec<Forced>,
    /// For each node, the forced digits that rule it out.
    against: Vec<Vec<usize>>,
}

struct Forced {
    node: usize,
    via: Option<Via>,
    grounds: DisproofGrounds,
}

/// Why the other members of a choice are false.
#[derive(Default)]
struct DisproofGrounds {
    /// The forced digits that rule them out.
    causes: Vec<usize>,
    /// Those, and all that they rest on in their turn.
    all: BTreeSet<usize>,
}

/// A choice that has one member left, or none.
struct Narrowed {
    choice: usize,
    last: Option<usize>,
    grounds: DisproofGrounds,
}

impl Narrowed {
    fn cost(&self) -> usize {
        self.grounds.all.len() + usize::from(self.last.is_some())
    }
}

impl Consequences<'_> {
    fn refute(mut self, supposed: usize) -> Option<Refutation> {
        self.place(Forced { node: supposed, via: None, grounds: DisproofGrounds::default() });
        loop {
            let narrowed = (0..self.graph.choices.len()).filter_map(|choice| self.narrowed(choice));
            let Narrowed { choice, last, grounds } = narrowed
                .filter(|each| each.cost() <= MOST_DIGITS)
                .min_by_key(|each| (each.cost(), each.last.is_some(), each.grounds.causes.len()))?;
            match last {
                Some(node) => self.place(Forced { node, via: Some(self.graph.choices[choice].via), grounds }),
                // Only a board that had no solution already comes to a dead end without the supposition.
                None => return grounds.all.contains(&0).then(|| self.refutation(choice, &grounds)),
            }
        }
    }

    fn place(&mut self, forced: Forced) {
        self.graph.clashes.each(forced.node, |other| self.against[other].push(self.forced.len()));
        self.forced.push(forced);
    }

    /// `None` for a choice that is still open, or already made.
    fn narrowed(&self, choice: usize) -> Option<Narrowed> {
        let members = self.graph.members_of(choice);
        let mut left = members.iter().copied().filter(|&member| self.against[member].is_empty());
        let last = left.next();
        if left.next().is_some() || self.forced.iter().any(|forced| Some(forced.node) == last) {
            return None;
        }
        let mut grounds = DisproofGrounds::default();
        for &member in members {
            let resting_on = |cause: usize| self.forced[cause].grounds.all.iter().copied().chain([cause]);
            let added = |&cause: &usize| resting_on(cause).filter(|each| !grounds.all.contains(each)).count();
            if let Some(cause) = self.against[member].iter().copied().min_by_key(added) {
                grounds.all.extend(resting_on(cause));
                grounds.causes.push(cause);
            }
        }
        Some(Narrowed { choice, last, grounds })
    }

    fn refutation(&self, emptied: usize, grounds: &DisproofGrounds) -> Refutation {
        let kept = Vec::from_iter(grounds.all.iter().copied());
        let claim = |&index: &usize| {
            let Forced { node, via, grounds } = &self.forced[index];
            let (node, premises) = (&self.graph.nodes[*node], premises_among(&kept, &grounds.causes));
            Claim { cells: node.cells, digit: node.digit, holds: true, via: *via, premises }
        };
        Refutation {
            claims: kept.iter().map(claim).collect(),
            dead_end: self.graph.dead_end(emptied),
            premises: premises_among(&kept, &grounds.causes),
            lemmas: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::to_the_end;
    use crate::sudoku::coach::{Assertion, DeadEnd, Statement};
    use crate::sudoku::{Cells, Digit, Grid, Kind, Level, Variant, complete, generate, generate_kind};

    // These three go by the placed digits alone, and know nothing of the links.
    fn places(grid: &Grid, cells: Cells, digit: Digit) -> Cells {
        cells.into_iter().filter(|&cell| grid[cell].is_none() && grid.allowed(cell).contains(digit)).collect()
    }

    fn is_forced(grid: &Grid, Candidate { cell, digit }: Candidate) -> bool {
        let is_alone = |unit: &_| places(grid, grid.shape().cells_of(*unit), digit) == cell.into();
        grid.allowed(cell) == digit.into() || grid.shape().units_of(cell).iter().any(is_alone)
    }

    fn is_stuck(grid: &Grid) -> bool {
        let shape = grid.shape();
        let lacks_a_place = |cells: Cells| {
            (shape.digits() - grid.digits_in(cells))
                .into_iter()
                .any(|digit| places(grid, cells, digit).is_empty())
        };
        grid.blanks().any(|cell| grid.allowed(cell).is_empty())
            || shape.units().any(|unit| lacks_a_place(shape.cells_of(unit)))
    }

    fn with(grid: &Grid, entry: Candidate) -> Grid {
        let mut grid = grid.clone();
        grid[entry.cell] = Some(entry.digit);
        grid
    }

    fn candidates(grid: &Grid) -> Vec<Candidate> {
        let of_cell = |cell| grid.allowed(cell).into_iter().map(move |digit| Candidate::new(cell, digit));
        grid.blanks().flat_map(of_cell).collect()
    }

    fn wrong_candidates(givens: &Grid) -> Vec<Candidate> {
        let solution = complete(givens, []).unwrap();
        candidates(givens).into_iter().filter(|at| solution[at.cell] != Some(at.digit)).collect()
    }

    #[test]
    fn each_proof_holds_when_it_is_played_out_and_a_short_one_is_never_missed() {
        let (mut proofs, mut long_looks) = (0, 0);
        for level in [Level::Easy, Level::Medium, Level::Extreme] {
            let givens = generate(level, &mut crate::seeded(1)).givens;
            for entry in wrong_candidates(&givens) {
                let mut grid = with(&givens, entry);
                let is_fatal = |&next: &Candidate| is_forced(&grid, next) && is_stuck(&with(&grid, next));
                let fewest = match is_stuck(&grid) {
                    true => Some(1),
                    false => candidates(&grid).iter().any(is_fatal).then_some(2),
                };
                let Objection::Step(step) = Disproof::of(entry, &Board::new(givens.clone())).objection else {
                    assert_eq!(fewest, None, "{entry:?}");
                    long_looks += 1;
                    continue;
                };
                let Reason::Contradiction(proof) = step.reason else { panic!("{step:?}") };
                assert_eq!(Some(proof.claims.len()).filter(|&length| length <= 2), fewest, "{entry:?}");
                assert_eq!((proof.claims[0].cells, proof.claims[0].digit), (entry.cell.into(), entry.digit));
                for claim in &proof.claims[1..] {
                    let next = Candidate::new(claim.cells.single().unwrap(), claim.digit);
                    assert!(is_forced(&grid, next), "{entry:?}");
                    grid = with(&grid, next);
                }
                assert!(match proof.dead_end {
                    DeadEnd::NoDigit(cell) => grid.allowed(cell).is_empty(),
                    DeadEnd::NoPlace(unit, digit) =>
                        places(&grid, grid.shape().cells_of(unit), digit).is_empty(),
                });
                proofs += 1;
            }
        }
        assert!(proofs > 200 && long_looks > 0, "{proofs} and {long_looks}");
    }

    #[test]
    fn in_every_variant_a_dead_end_gives_a_cause_for_each_of_its_choices() {
        for variant in [Variant::Diagonal, Variant::Jigsaw, Variant::Killer] {
            let kind = Kind { variant, side: 6 };
            let puzzle =
                to_the_end(|progress| generate_kind(kind, Level::Hard, &mut crate::seeded(2), progress));
            let (givens, mut dead_ends) = (&puzzle.givens, 0);
            for entry in wrong_candidates(givens) {
                let Disproof { board, objection, .. } = Disproof::of(entry, &Board::new(givens.clone()));
                let Objection::Step(step) = objection else { continue };
                for statement in Statement::all_of(&step, &board) {
                    let Assertion::DeadEnd { at, .. } = statement.point else { continue };
                    let choices = match at {
                        DeadEnd::NoDigit(cell) => board.candidates(cell).len(),
                        DeadEnd::NoPlace(unit, digit) => {
                            crate::sudoku::coach::places(&board, board.shape().cells_of(unit), digit).len()
                        }
                    };
                    assert_eq!(statement.fallen.len(), choices, "{variant:?}: {statement:?}");
                    dead_ends += 1;
                }
            }
            assert!(dead_ends > 0, "{variant:?}");
        }
    }

    #[test]
    fn a_digit_that_repeats_another_is_told_so() {
        let board = Board::new(Grid::textbook_without([0]));
        let twin = Cell::at(0, 1);
        let entry = Candidate::new(Cell::at(0, 0), board.digits()[twin].unwrap());
        assert_eq!(Disproof::of(entry, &board).objection, Objection::Repeats(twin));
    }

    #[test]
    fn a_digit_that_misses_the_sum_of_its_cage_is_told_by_the_sum() {
        let kind = Kind { variant: Variant::Killer, side: 6 };
        let givens =
            to_the_end(|progress| generate_kind(kind, Level::Medium, &mut crate::seeded(1), progress)).givens;
        let cage = givens.shape().cages().iter().find(|cage| cage.cells.len() == 2).unwrap();
        let (first, solution) = (cage.cells.first().unwrap(), complete(&givens, []).unwrap());
        let grid = with(&givens, Candidate::new(first, solution[first].unwrap()));
        let entry = wrong_candidates(&grid).into_iter().find(|at| cage.cells.contains(at.cell)).unwrap();
        let objection = Disproof::of(entry, &Board::new(grid)).objection;
        assert!(matches!(objection, Objection::Step(step) if step.technique == Technique::CageRemainder));
    }
}
