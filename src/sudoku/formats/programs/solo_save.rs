//! A game that Simon Tatham's Solo has saved. Each line is a name, the length of its value, and the value.

use super::solo::{self, DAMAGED};
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::proposal::Proposal;
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::{Digit, Digits};

/// `None` for any other text.
pub fn read(text: &str) -> Option<Vec<Proposal>> {
    text.starts_with("SAVEFILE:").then(|| vec![Proposal::named(1, game(text))])
}

fn game(text: &str) -> Result<Reading, Cause> {
    let fields = || {
        crate::text::lines(text).filter_map(|line| {
            let (name, rest) = line.split_once(':')?;
            Some((name.trim(), rest.split_once(':')?.1.trim()))
        })
    };
    let value =
        |wanted: &str| fields().find(|(name, _)| *name == wanted).map(|(_, value)| value).ok_or(DAMAGED);
    if value("GAME")? != "Solo" {
        return Err(Cause::unknown_rule(value("GAME")?));
    }
    // `PARAMS` are those of the next game.
    let puzzle = solo::read(&format!("{}:{}", value("CPARAMS")?, value("DESC")?)).ok_or(DAMAGED)??;
    // The first state is the puzzle. Those past `STATEPOS` were undone.
    let played = value("STATEPOS")?.parse::<usize>().map_err(|_| DAMAGED)?.saturating_sub(1);
    let moves = fields().filter(|(name, _)| matches!(*name, "MOVE" | "SOLVE" | "RESTART"));

    let (mut reading, mut marks) = (puzzle.clone(), vec![Digits::NONE; puzzle.cells.len()]);
    for (name, code) in moves.take(played) {
        if name == "RESTART" {
            (reading, marks) = (puzzle.clone(), vec![Digits::NONE; marks.len()]);
        } else if let Some((action @ ("R" | "P"), numbers)) = code.split_at_checked(1) {
            let (index, digit) = place(numbers, puzzle.side()).ok_or(DAMAGED)?;
            match (action, digit) {
                _ if puzzle.cells[index].given().is_some() => {}
                ("P", Some(digit)) if marks[index].contains(digit) => marks[index] = marks[index] - digit,
                ("P", Some(digit)) => marks[index] = marks[index] | digit,
                _ => {
                    (reading.cells[index], marks[index]) =
                        (digit.map_or(Content::Blank, Content::Placed), Digits::NONE)
                }
            }
        } else if code == "M" {
            let all = Digits::lowest(puzzle.side());
            marks.fill(all);
        }
    }
    marks.into_iter().enumerate().for_each(|(index, marks)| reading.pencil(index, marks));
    Ok(reading)
}

/// `2,0,5` is a 5 in the third cell of the first row. A 0 empties the cell.
fn place(numbers: &str, side: usize) -> Option<(usize, Option<Digit>)> {
    let numbers: Vec<usize> = numbers.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let &[column, row, value] = &numbers[..] else { return None };
    (column < side && row < side && value <= side)
        .then(|| (row * side + column, value.checked_sub(1).map(Digit::nth)))
}
