//! The patterns of almost locked sets, told again as chains so that they can be followed a link at a time.
//!
//! Each set is one strong link: if it lacks one digit, it holds another. With A = r1c1 {1,2} and B = r5c1 {2,3} and
//! r5c5 {1,3}, ALS-XZ becomes: A lacks its 1, so it holds its 2; then B lacks its 2, so it holds its 1.

use super::{CellSet, Claim, Pattern, Reason, Step, StepOutcome, Via, places};
use crate::sudoku::{Board, Cells, Digit};

/// The chains that between them do what a step does. A chain gives itstep, and most other steps give none.
pub fn chains_of(step: &Step, board: &Board) -> Vec<Step> {
    let retold = |reason| Step { reason, outcome: step.outcome.clone(), ..*step };
    let chain = || ClaimList { board, claims: Vec::new() };
    match &step.reason {
        Reason::Chain(_) | Reason::Loop(_) | Reason::Forcing { .. } | Reason::Contradiction(_) => {
            vec![step.clone()]
        }
        Reason::Pattern(Pattern::SetChain { sets, links, ends }) => {
            let for_digit = |end| {
                let claims = chain().through(sets, &[&[end], &links[..], &[end]].concat()).claims;
                let gone = step.targets().filter(|target| target.digit == end).collect();
                Step { outcome: StepOutcome::Eliminate(gone), ..retold(Reason::Chain(claims)) }
            };
            ends.into_iter().map(for_digit).collect()
        }
        Reason::Pattern(Pattern::SetLoop { sets, links }) => {
            let links = Vec::from_iter(*links);
            vec![retold(Reason::Loop(chain().through(sets, &[links[0], links[1], links[0]]).claims))]
        }
        &Reason::Pattern(Pattern::DeathBlossom { stem, ref petals, digit }) => {
            let branch = |&(choice, petal): &(Digit, CellSet)| {
                let supposed = chain().then(stem.into(), choice, true, None);
                supposed.through(&[petal], &[choice, digit]).then_not(step.target_cells(), digit).claims
            };
            vec![retold(Reason::Forcing { source: Via::Cell, branches: petals.iter().map(branch).collect() })]
        }
        _ => Vec::new(),
    }
}

/// Claims that each rest on the one before.
struct ClaimList<'a> {
    board: &'a Board,
    claims: Vec<Claim>,
}

impl ClaimList<'_> {
    /// Each set lacks the digit at its own index, and so holds the next.
    fn through(mut self, sets: &[CellSet], digits: &[Digit]) -> Self {
        for (set, pair) in sets.iter().zip(digits.windows(2)) {
            let [lacked, held] = [pair[0], pair[1]].map(|digit| places(self.board, set.cells, digit));
            self =
                self.then_not(lacked, pair[0]).then(held, pair[1], true, Some(Via::AlmostLocked(set.cells)));
        }
        self
    }

    /// The cells lack the digit because they see it in the last claim or, if there is none, by supposition.
    fn then_not(self, cells: Cells, digit: Digit) -> Self {
        let shared_unit = |last: &Claim| self.board.shape().units_holding(last.cells | cells).next();
        let via = self.claims.last().map(|last| shared_unit(last).map_or(Via::Seen, Via::Unit));
        self.then(cells, digit, false, via)
    }

    fn then(mut self, cells: Cells, digit: Digit, holds: bool, via: Option<Via>) -> Self {
        let premises = self.claims.len().checked_sub(1).into_iter().collect();
        self.claims.push(Claim { cells, digit, holds, via, premises });
        self
    }
}
