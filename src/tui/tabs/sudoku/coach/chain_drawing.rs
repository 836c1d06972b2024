//! What to draw on the grid for a chain: the whole of a short one, or one statement of any.

use itertools::Itertools;

use crate::sudoku::coach::{Claim, DeadEnd, Fallen, Point, Reason, Statement, Step, Via};
use crate::sudoku::{Board, Candidate, Cells};
use crate::tui::tabs::sudoku::grid::{Annotations, Link, Role};

/// With more claims than this, a chain drawn whole is a tangle. It then shows its two ends alone.
const MOST_DRAWN_WHOLE: usize = 12;
/// The lines of so many earlier statements stay, dimmed. Their candidates all stay.
const LINES_KEPT: usize = 8;

impl Annotations {
    /// The chain at a glance. A forcing chain shows only where it starts, as its cases would cover each other.
    pub(super) fn add_chain(&mut self, board: &Board, reason: &Reason) {
        match reason {
            Reason::Chain(claims) | Reason::Loop(claims) if claims.len() <= MOST_DRAWN_WHOLE => {
                for claim in claims {
                    self.mark(
                        board,
                        claim.cells,
                        claim.digit,
                        if claim.holds { Role::Holds } else { Role::Fails },
                    );
                    if !self.lettered.contains(&claim.cells) {
                        self.lettered.push(claim.cells);
                    }
                }
                self.links.extend(claims.iter().tuple_windows().filter_map(|(from, to)| link(from, to)));
                if let (Reason::Loop(_), [first, .., last]) = (reason, &claims[..]) {
                    self.links.extend(link(last, first));
                }
            }
            Reason::Chain(claims) | Reason::Loop(claims) => {
                for end in [claims.first(), claims.last()].into_iter().flatten() {
                    self.pattern = self.pattern | end.cells;
                    self.mark(board, end.cells, end.digit, Role::Holds);
                }
            }
            Reason::Forcing { source, branches } => {
                for choice in branches.iter().filter_map(|branch| branch.first()) {
                    self.pattern = self.pattern | choice.cells;
                    self.mark(board, choice.cells, choice.digit, Role::Holds);
                }
                self.area =
                    if let Via::Unit(unit) = source { board.shape().cells_of(*unit) } else { self.pattern };
            }
            Reason::Contradiction(refutation) => self.area = cells_of_dead_end(board, refutation.dead_end),
            _ => {}
        }
    }

    /// The statement at `index` is lit, those that it follows are dim, and the later ones are not drawn.
    pub(super) fn of_statement(board: &Board, step: &Step, statements: &[Statement], index: usize) -> Self {
        let statement = &statements[index];
        if matches!(statement.point, Point::Cases | Point::Conclusion) {
            return Self::of_step(board, step);
        }
        let mut annotations = Self { shows_candidates: true, ..Self::default() };
        let earlier = || statement.standing.iter().map(|&index| &statements[index]);
        for each in earlier() {
            annotations.mark_statement(board, each, Role::HeldEarlier, Role::StruckEarlier);
        }
        annotations.earlier_links = earlier().rev().take(LINES_KEPT).flat_map(links_of).collect();
        for cause in
            statement.fallen.iter().map(|fallen| fallen.cause).chain(statement.premises.iter().copied())
        {
            annotations.mark(
                board,
                cause.cells,
                cause.digit,
                if cause.holds { Role::Holds } else { Role::Struck },
            );
        }
        annotations.mark_statement(board, statement, Role::Holds, Role::Struck);
        annotations.links = links_of(statement);
        annotations.pattern = statement.claim().map_or(Cells::NONE, |claim| claim.cells);
        annotations.area = match statement.point {
            Point::DeadEnd { at, .. } => cells_of_dead_end(board, at),
            Point::Claim(&Claim { via: Some(Via::Unit(unit)), .. }) => board.shape().cells_of(unit),
            Point::Claim(&Claim { via: Some(Via::AlmostLocked(cells)), .. }) => cells,
            _ => annotations.pattern,
        };
        annotations
    }

    fn mark_statement(&mut self, board: &Board, statement: &Statement, if_true: Role, if_false: Role) {
        self.marks.extend(statement.fallen.iter().map(|fallen| (fallen.choice, if_false)));
        if let Some(claim) = statement.claim() {
            self.mark(board, claim.cells, claim.digit, if claim.holds { if_true } else { if_false });
        }
    }
}

fn cells_of_dead_end(board: &Board, dead_end: DeadEnd) -> Cells {
    match dead_end {
        DeadEnd::NoDigit(cell) => cell.into(),
        DeadEnd::NoPlace(unit, _) => board.shape().cells_of(unit),
    }
}

/// A group's line starts from its first cell.
fn anchor(claim: &Claim) -> Option<Candidate> {
    claim.cells.first().map(|cell| Candidate::new(cell, claim.digit))
}

/// Two claims on one cell need no line.
fn link(from: &Claim, to: &Claim) -> Option<Link> {
    Some(Link { from: anchor(from)?, to: anchor(to)?, is_strong: to.holds })
        .filter(|_| from.cells != to.cells)
}

/// In a plain chain, the line from the claim before. In a dynamic one, a line to each choice that falls from the
/// digit that rules it out.
fn links_of(statement: &Statement) -> Vec<Link> {
    let clashes = statement
        .fallen
        .iter()
        .filter(|Fallen { choice, cause, .. }| cause.holds && !cause.cells.contains(choice.cell));
    let mut links = clashes
        .filter_map(|&Fallen { choice: to, cause, .. }| {
            Some(Link { from: anchor(cause)?, to, is_strong: false })
        })
        .collect_vec();
    if let Some(claim) = statement.claim().filter(|claim| !matches!(claim.via, Some(Via::Lemma(_)))) {
        match (&statement.premises[..], &statement.fallen[..]) {
            ([premise], _) if premise.holds != claim.holds => links.extend(link(premise, claim)),
            (_, &[Fallen { choice: from, .. }]) if !claim.cells.contains(from.cell) => {
                links.extend(anchor(claim).map(|to| Link { from, to, is_strong: true }));
            }
            _ => {}
        }
    }
    links
}
