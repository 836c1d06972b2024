//! A grid that has been read, and what another grid next to it can be: its solution, its regions or its position.

use std::borrow::Cow;

use super::cells::Token;
use super::draft::Draft;
use super::fault::{Cause, Doubt};
use super::record::{Content, Record};
use super::regions;
use super::soundness::is_believable_small;
use crate::sudoku::{Alphabet, Digits, Rules, RulesError, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Puzzle(Record),
    /// A grid under 9×9 waits to see whether regions follow: it may have no boxes, or not obey them.
    Small {
        draft: Draft,
        /// It came in one run of cells, as the start of a 9×9 puzzle does.
        is_run: bool,
    },
}

impl Reading {
    pub fn of(draft: Draft, is_run: bool) -> Result<Self, Cause> {
        if draft.side < 9 { Ok(Self::Small { draft, is_run }) } else { draft.record().map(Self::Puzzle) }
    }

    /// For cells that come in one run, so that only their number tells the size.
    pub fn of_run(tokens: &[Token]) -> Result<Self, Cause> {
        Self::of(Draft::of_run(tokens)?, true)
    }

    /// The puzzle, now that nothing more will be learnt of it.
    pub fn settle(self) -> Result<Record, Cause> {
        let (draft, is_run) = match self {
            Self::Puzzle(record) => return Ok(record),
            Self::Small { draft, is_run } => (draft, is_run),
        };
        let (found, side) = (draft.cells.len(), draft.side);
        let record = draft
            .record()
            .map_err(|cause| if is_run { Cause::Cells { found, expected: 81 } } else { cause })?;
        // Eight rows of eight are one row and one column short of a 9×9 grid.
        let is_suspect = is_run || side == 8;
        if is_suspect && !is_believable_small(&record) { Err(Cause::Doubt(Doubt::Size)) } else { Ok(record) }
    }

    pub fn cells(&self) -> Cow<'_, [Content]> {
        match self {
            Self::Puzzle(record) => record.cells(),
            Self::Small { draft, .. } => Cow::Borrowed(&draft.cells),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::Puzzle(record) => record.rules().into_owned(),
            Self::Small { draft, .. } => Rules::of_side(draft.side),
        }
    }

    fn alphabet(&self) -> Alphabet {
        match self {
            Self::Puzzle(record) => record.alphabet(),
            Self::Small { draft, .. } => draft.alphabet,
        }
    }

    fn side(&self) -> usize {
        match self {
            Self::Puzzle(record) => record.side(),
            Self::Small { draft, .. } => draft.side,
        }
    }

    #[inline]
    fn blanks(&self) -> usize {
        match self {
            Self::Puzzle(record) if let Some(givens) = record.classic() => {
                givens.cells().len() - givens.filled()
            }
            _ => self.cells().iter().filter(|cell| cell.given().is_none()).count(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.blanks() == 0
    }

    pub fn has_marks(&self) -> bool {
        self.cells().iter().any(|cell| matches!(cell, Content::Candidates(_)))
    }

    /// Whether every given of `other` stands here too.
    pub fn extends(&self, other: &Self) -> bool {
        let (own, others) = (self.cells(), other.cells());
        own.len() == others.len()
            && own
                .iter()
                .zip(others.iter())
                .all(|(own, other)| other.given().is_none_or(|given| own.digit() == Some(given)))
    }

    /// Whether each row and each column has every digit, as in the solution of any kind of puzzle.
    pub fn is_solution(&self) -> bool {
        let (cells, side) = (self.cells(), self.side());
        let is_whole = |start: usize, step: usize| {
            let digits: Digits =
                cells[start..].iter().step_by(step).take(side).filter_map(|cell| cell.given()).collect();
            digits.len() == side
        };
        (0..side).all(|at| is_whole(at * side, 1) && is_whole(at, side))
    }

    pub fn solves(&self, puzzle: &Self) -> bool {
        self.is_full() && !puzzle.is_full() && self.extends(puzzle) && self.is_solution()
    }

    /// It is asked of every grid, so it first rules out the many that have blanks to spare.
    pub fn is_regions(&self) -> bool {
        self.blanks() < 2 * self.side() && regions::are_regions(&self.cells())
    }

    /// Whether these regions could be the ones that this puzzle lacks.
    pub fn takes_regions(&self, regions: &Self) -> bool {
        self.side() == regions.side() && self.rules().regions.is_none() && !self.is_regions()
    }

    pub fn with_regions(&self, regions: &Self) -> Result<Self, Cause> {
        let labels = regions::labels_of(&regions.cells());
        if labels.len() != self.cells().len() {
            return Err(RulesError::Labels(labels.len()).into());
        }
        self.with_rules(Rules { regions: regions::from_labels(&labels), ..self.rules() })
    }

    pub fn with_rules(&self, rules: Rules) -> Result<Self, Cause> {
        Ok(Self::Puzzle(Record::new(rules, self.alphabet(), self.cells().into_owned())?))
    }

    /// This puzzle in the position that `later`, which extends it, shows.
    pub fn with_position(&self, later: &Self) -> Result<Self, Cause> {
        let (rules, later) = (self.rules(), later.cells());
        let shape = Shape::new(rules.clone())?;
        let content = |(index, &own): (usize, &Content)| match (own, later[index]) {
            (Content::Given(_), _) => own,
            // In a pencil-mark grid, a lone digit that its peers still show is a last candidate, not yet placed.
            (_, Content::Given(digit)) => {
                let shows_it = |peer| matches!(later[shape.index_of(peer)], Content::Candidates(left) if left.contains(digit));
                match shape.peers(shape.nth(index)).into_iter().any(shows_it) {
                    true => Content::Candidates(digit.into()),
                    false => Content::Placed(digit),
                }
            }
            (_, other) => other,
        };
        let cells = self.cells().iter().enumerate().map(content).collect();
        Ok(Self::Puzzle(Record::new(rules, self.alphabet(), cells)?))
    }
}
