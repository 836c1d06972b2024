//! Cells that each come with their row and their column.

use super::square::Square;
use crate::sudoku::formats::cells::Token;
use crate::sudoku::formats::fault::{Cause, Doubt, Fault};
use crate::sudoku::formats::proposal::{Proposal, Writing};

#[derive(Clone, Debug)]
pub struct Located {
    pub line: usize,
    pub row: usize,
    pub column: usize,
    pub value: Token,
}

/// The grid that these cells make; there must be at least one. It is 9×9 unless the list has every cell of another
/// size.
pub fn propose(cells: &[Located]) -> Proposal {
    let side = Some(cells.len().isqrt()).filter(|side| side * side == cells.len() && is_whole(cells, *side));
    let side = side.unwrap_or(9);
    let with =
        |number: usize| cells.iter().filter(|cell| cell.row == number || cell.column == number).count();
    // Only a 0 or a 9 tells where the count starts. If there are both, the rarer is the mistake.
    let origins: &[usize] = match (with(0), with(side)) {
        (0, 0) => &[1, 0],
        (zeros, nines) if zeros > nines => &[0],
        _ => &[1],
    };
    let propose = |&origin: &usize| match lay_out(cells, side, origin) {
        Ok(tokens) => Square { tokens, lines: vec![cells[0].line] }.propose(Writing::Named),
        Err(fault) => Proposal::faulty(fault, Writing::Named),
    };
    let mut proposal = propose(&origins[0]);
    if let (Ok(readings), Some(Ok(others))) =
        (&mut proposal.readings, origins.get(1).map(|o| propose(o).readings))
    {
        readings.extend(others);
        proposal.raise(Doubt::Origin);
    }
    // The digits may count from 0 too, or belong to a smaller grid.
    let has = |value: u8| cells.iter().any(|cell| cell.value == Token::Figure(value));
    if side == 9 && !has(9) && (has(0) || !has(8) && !has(7)) {
        proposal.raise(Doubt::Origin);
    }
    proposal
}

fn is_whole(cells: &[Located], side: usize) -> bool {
    side >= 4 && cells.iter().all(|cell| cell.row <= side && cell.column <= side)
}

fn lay_out(cells: &[Located], side: usize, origin: usize) -> Result<Vec<Token>, Fault> {
    let mut tokens = vec![Token::Empty; side * side];
    for Located { line, row, column, value } in cells {
        let index = |number: &usize| number.checked_sub(origin).filter(|&index| index < side);
        let (Some(row), Some(column)) = (index(row), index(column)) else {
            return Err(Fault { line: *line, cause: Cause::OffTheGrid });
        };
        let token = &mut tokens[row * side + column];
        if *token != Token::Empty && token != value {
            return Err(Fault { line: *line, cause: Cause::CellTwice });
        }
        if !value.is_usual_blank() {
            *token = value.clone();
        }
    }
    Ok(tokens)
}
