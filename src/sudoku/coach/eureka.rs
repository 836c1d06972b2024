//! A chain in Eureka, the notation that players write chains in. It is the same in every language.
//!
//! ```text
//! (2)r6c2 = (2)r5c3 - (2=6)r2c3 - (6)r2c5 = (6)r6c5 => r6c5<>2
//! ```
//!
//! Digits stand in brackets before their cells. `=` is a strong link and `-` a weak one, so the line reads: r6c2 is
//! 2, or else r5c3 is; then r2c3 is not 2, so it is 6; and so on. What follows `=>` is the result.

use super::set_chains::chains_of;
use super::{Claim, DeadEnd, Reason, Refutation, Step, Via, places};
use crate::sudoku::{Alphabet, Board, Cells, Digit, Digits};
use crate::text::Joined;

/// Up to this side a row's number is one figure, so `r12c3` can only mean r1c3 and r2c3.
const MOST_ROWS_RUN_TOGETHER: usize = 9;

/// `None` unless the step can be told as a chain.
pub fn eureka(step: &Step, board: &Board, alphabet: Alphabet) -> Option<String> {
    let writer = EurekaWriter { board, alphabet };
    let chains = chains_of(step, board);
    (!chains.is_empty()).then(|| chains.iter().map(|chain| writer.line(chain)).joined("; "))
}

struct EurekaWriter<'a> {
    board: &'a Board,
    alphabet: Alphabet,
}

impl EurekaWriter<'_> {
    fn line(&self, step: &Step) -> String {
        let proof = match &step.reason {
            Reason::Chain(claims) => self.links(claims),
            Reason::Loop(claims) => format!("{} - loop", self.links(claims)),
            Reason::Forcing { branches, .. } => {
                branches.iter().map(|branch| self.links(branch)).joined(" || ")
            }
            Reason::Contradiction(refutation) => self.net(refutation),
            _ => String::new(),
        };
        let removal = |(digits, cells)| format!("{}<>{}", self.cells(cells), self.digits(digits));
        format!("{proof} => {}", step.removals().into_iter().map(removal).joined(", "))
    }

    /// Claims that are false and true by turns.
    fn links(&self, mut claims: &[Claim]) -> String {
        let mut line = String::new();
        while let [claim, rest @ ..] = claims {
            if !line.is_empty() {
                line += if claim.holds { " = " } else { " - " };
            }
            let (term, rest) = match rest {
                [next, rest @ ..] if let Some(link) = self.inner_link(claim, next) => (link, rest),
                _ => (self.node(claim.digit.into(), claim.cells), rest),
            };
            line += &term;
            claims = rest;
        }
        line
    }

    /// A strong link within one cell, `(2=6)r2c3`, or within an almost locked set, `(4=83)r9c12`. The set holds all
    /// the digits on the right, and the chain goes on from the last of them.
    fn inner_link(&self, lacked: &Claim, held: &Claim) -> Option<String> {
        let cells = held.set().or((held.holds && held.via == Some(Via::Cell)).then_some(held.cells))?;
        let all: Digits = cells.into_iter().map(|cell| self.board.candidates(cell)).collect();
        let [lacked, others, held] =
            [lacked.digit.into(), all - lacked.digit - held.digit, held.digit.into()]
                .map(|digits| self.digits(digits));
        Some(format!("({lacked}={others}{held}){}", self.cells(cells)))
    }

    /// Eureka has no form for a dynamic chain, whose claims rest on several others. So this lists them in order, and
    /// then the choices that have all gone. A `-` marks what is false, and a lemma is in square brackets.
    fn net(&self, refutation: &Refutation) -> String {
        let term = |claim: &Claim| {
            let node = self.node(claim.digit.into(), claim.cells);
            match claim.via {
                Some(Via::Lemma(index)) => format!("-{node} [{}]", self.net(&refutation.lemmas[index])),
                _ if claim.holds => node,
                _ => format!("-{node}"),
            }
        };
        let gone = match refutation.dead_end {
            DeadEnd::NoDigit(cell) => self.node(self.board.candidates(cell), cell.into()),
            DeadEnd::NoPlace(unit, digit) => {
                self.node(digit.into(), places(self.board, self.board.shape().cells_of(unit), digit))
            }
        };
        format!("{} -> -{gone}", refutation.claims.iter().map(term).joined(" -> "))
    }

    fn node(&self, digits: Digits, cells: Cells) -> String {
        format!("({}){}", self.digits(digits), self.cells(cells))
    }

    fn digits(&self, digits: Digits) -> String {
        digits.into_iter().map(|digit: Digit| self.alphabet.symbol(digit)).collect()
    }

    /// `r7c3,r89c12` is r7c3, r8c1, r8c2, r9c1 and r9c2.
    fn cells(&self, cells: Cells) -> String {
        let side = self.board.shape().side();
        if side > MOST_ROWS_RUN_TOGETHER {
            return cells
                .into_iter()
                .map(|cell| format!("r{}c{}", cell.row() + 1, cell.column() + 1))
                .joined(",");
        }
        let mut blocks: Vec<(String, String)> = Vec::new();
        for row in 0..side {
            let in_row = cells.into_iter().filter(|cell| cell.row() == row);
            let (row, columns) = ((row + 1).to_string(), in_row.map(|cell| cell.column() + 1).joined(""));
            match blocks.iter_mut().find(|(_, known)| *known == columns) {
                Some((rows, _)) => *rows += &row,
                None if columns.is_empty() => {}
                None => blocks.push((row, columns)),
            }
        }
        blocks.iter().map(|(rows, columns)| format!("r{rows}c{columns}")).joined(",")
    }
}
