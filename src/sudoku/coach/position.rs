//! The candidates of a grid, by cell and by digit.

use std::cell::OnceCell;
use std::ops::ControlFlow::Break;
use std::rc::Rc;

use super::grading::Grading;
use super::techniques::chains::graph::{LinkGraph, Nodes};
use super::{Ceiling, Findings, Reason, Sight, Step, StepOutcome, Technique};
use crate::job::Progress;
use crate::sudoku::shape::{Exclusion, Possible};
use crate::sudoku::{Board, Candidate, Cell, Cells, Digit, Digits, Grid, MAX_SIDE, PerCell, Shape, Unit};

/// All that a technique may look at. It never holds the solution.
#[derive(Clone)]
pub struct Position<'a> {
    shape: &'a Shape,
    blanks: Cells,
    givens: Cells,
    placed: PerCell<Option<Digit>>,
    // The same candidates twice, since techniques ask for them both ways.
    by_cell: PerCell<Digits>,
    by_digit: [Cells; MAX_SIDE],
    /// The puzzle has exactly one solution, which some techniques rely on.
    pub is_unique: bool,
    /// Found when a chain first asks for it, and forgotten as soon as a candidate goes.
    graph: OnceCell<Rc<LinkGraph>>,
}

impl<'a> Position<'a> {
    /// Every candidate that clashes with no digit of the grid.
    pub fn new(grid: &'a Grid, is_unique: bool) -> Self {
        let shape: &Shape = grid.shape();
        let (mut blanks, mut closed) = (shape.cells(), [Cells::NONE; MAX_SIDE]);
        let mut placed = PerCell::filled(None);
        for Candidate { cell, digit } in grid.entries() {
            placed[cell] = Some(digit);
            blanks = blanks - cell;
            closed[digit.index()] = closed[digit.index()] | shape.peers(cell);
        }
        let (mut by_cell, mut by_digit) = (PerCell::filled(Digits::NONE), [Cells::NONE; MAX_SIDE]);
        for digit in shape.digits() {
            by_digit[digit.index()] = blanks - closed[digit.index()];
            for cell in by_digit[digit.index()] {
                by_cell[cell] = by_cell[cell] | digit;
            }
        }
        Self {
            shape,
            blanks,
            givens: shape.cells() - blanks,
            placed,
            by_cell,
            by_digit,
            is_unique,
            graph: OnceCell::new(),
        }
    }

    /// With the player's own eliminations made.
    pub fn of(board: &'a Board, is_unique: bool) -> Self {
        let mut position = Self::new(board.digits(), is_unique);
        position.givens = position.givens.into_iter().filter(|&cell| board.is_given(cell)).collect();
        board.struck().for_each(|candidate| position.remove(candidate));
        position
    }

    pub fn shape(&self) -> &'a Shape {
        self.shape
    }

    pub fn blanks(&self) -> Cells {
        self.blanks
    }

    /// The digit in a cell, given or not.
    pub fn placed(&self, cell: Cell) -> Option<Digit> {
        self.placed[cell]
    }

    /// The cells that are filled and were not given.
    pub fn solved(&self) -> Cells {
        self.shape.cells() - self.blanks - self.givens
    }

    /// The candidates of a cell. A filled cell has none.
    #[inline]
    pub fn digits(&self, cell: Cell) -> Digits {
        self.by_cell[cell]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    /// The candidates of all these cells together.
    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.into_iter().map(|cell| self.digits(cell)).collect()
    }

    /// The digit of a filled cell, or the candidates of a blank.
    pub fn possible_digits(&self, cell: Cell) -> Digits {
        self.placed(cell).map_or(self.digits(cell), Digits::from)
    }

    /// The first blank of those that have the fewest candidates.
    pub fn tightest_blank(&self) -> Option<Cell> {
        self.blanks.into_iter().min_by_key(|&cell| self.digits(cell).len())
    }

    /// The cells that have this digit as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> Cells {
        self.by_digit[digit.index()]
    }

    #[inline]
    pub fn places_in(&self, unit: Unit, digit: Digit) -> Cells {
        self.places(digit) & self.shape.cells_of(unit)
    }

    #[inline]
    pub fn blanks_in(&self, unit: Unit) -> Cells {
        self.blanks & self.shape.cells_of(unit)
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> Cells {
        // All cells are counted at once, a digit at a time: `seen[n]` has those met more than `n` times.
        let mut seen = [Cells::NONE; 3];
        for digit in self.shape.digits() {
            let places = self.places(digit);
            seen = [seen[0] | places, seen[1] | (seen[0] & places), seen[2] | (seen[1] & places)];
        }
        seen[1] - seen[2]
    }

    pub fn candidate_count(&self) -> usize {
        self.shape.digits().into_iter().map(|digit| self.places(digit).len()).sum()
    }

    /// All the candidates in these cells, by digit and then in reading order.
    pub fn candidates(&self, cells: Cells) -> Vec<Candidate> {
        self.among(cells, self.shape.digits())
    }

    /// The candidates for these digits in these cells, by digit and then in reading order.
    pub fn among(&self, cells: Cells, digits: impl Into<Digits>) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for digit in digits.into() {
            for cell in self.places(digit) & cells {
                candidates.push(Candidate::new(cell, digit));
            }
        }
        candidates
    }

    /// The candidates in these cells for any digit but these.
    pub fn other_than(&self, cells: Cells, digits: impl Into<Digits>) -> Vec<Candidate> {
        self.among(cells, self.shape.digits() - digits)
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.graph.take();
        self.by_cell[cell] = self.digits(cell) - digit;
        self.by_digit[digit.index()] = self.places(digit) - cell;
    }

    pub fn apply(&mut self, step: &Step) {
        match &step.outcome {
            StepOutcome::Place(entry) => self.place(*entry),
            StepOutcome::Eliminate(candidates) => {
                candidates.iter().for_each(|&candidate| self.remove(candidate))
            }
        }
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.blanks = self.blanks - cell;
        self.placed[cell] = Some(digit);
        for other in self.digits(cell) {
            self.remove(Candidate::new(cell, other));
        }
        for peer in self.places(digit) & self.shape.peers(cell) {
            self.remove(Candidate::new(peer, digit));
        }
    }

    /// The strong and weak links between its candidates, which all the chains share.
    pub(super) fn graph(&self) -> &LinkGraph {
        self.graph.get_or_init(|| Rc::new(LinkGraph::new(self, Nodes::Candidates)))
    }

    /// What candidates exclude through the clues, peers aside.
    pub(super) fn clue_clashes(&self) -> Vec<(Candidate, Exclusion)> {
        let demands = self.shape.demands();
        if demands.is_empty() {
            return Vec::new();
        }
        let possible = Sight::Candidates.possible(self);
        let open = demands.iter().filter(|demand| (demand.cells & self.blanks).len() > 1);
        open.flat_map(|demand| demand.condition.clashes(&possible, self.shape.side())).collect()
    }

    /// The index of a demand that forbids these two candidates together, other than by making their cells peers.
    pub fn clue_forbidding(&self, one: Candidate, other: Candidate) -> Option<usize> {
        self.shape.demands_on(one.cell).iter().copied().find(|&index| {
            let demand = &self.shape.demands()[index];
            if !demand.cells.contains(other.cell) {
                return false;
            }
            let mut possible = Possible::filled(Digits::NONE);
            demand.cells.into_iter().for_each(|cell| possible[cell] = self.possible_digits(cell));
            demand.condition.forbids([one, other], &possible, self.shape.side())
        })
    }

    /// Every use of a technique, easiest first.
    pub fn steps(&self, technique: Technique) -> Vec<Step> {
        Findings::gather(technique, &mut |findings| technique.search(self, findings))
    }

    /// The easiest use of a technique.
    pub fn first_step(&self, technique: Technique) -> Option<Step> {
        let mut first = None;
        let mut keep = |step| {
            first = Some(step);
            Break(())
        };
        let _ = technique.search(self, &mut Findings::new(technique, &mut keep));
        first
    }

    /// The easiest step that counts for a rating and that the ceiling allows. Of two that are rated alike,
    /// the earlier technique wins.
    pub fn easiest_step(&self, ceiling: Ceiling) -> Option<Step> {
        Grading::new(self.clone()).easiest_step(ceiling, &Progress::default())
    }

    /// The next step of a rating, or else a guess.
    pub fn next_step(&self, solution: &Grid) -> Option<Step> {
        self.easiest_step(Ceiling::Unlimited).or_else(|| self.guess(solution))
    }

    /// For where logic runs out: the solution's digit in a cell with the fewest candidates.
    pub fn guess(&self, solution: &Grid) -> Option<Step> {
        let cell = self.tightest_blank()?;
        let (technique, outcome) =
            (Technique::Guess, StepOutcome::Place(Candidate::new(cell, solution[cell]?)));
        Some(Step { technique, rating: technique.rating(), outcome, reason: Reason::Guess })
    }
}
