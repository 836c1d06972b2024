//! The boards in SudokuWiki's links.

use crate::sudoku::formats::cells::Token;
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::grids::layers;
use crate::sudoku::formats::reading::{Content, Reading};
use crate::sudoku::{Digit, Digits};

const CELLS: usize = 81;
const DAMAGED: Cause = Cause::Damaged("SudokuWiki");

/// The value of a link's `bd`, with that of its `jigmap`. `None` for a board that is plain digits.
pub fn read_board(board: &str, regions: Option<&str>) -> Option<Result<Reading, Cause>> {
    let killer = || board.split_once(',').map(|(colours, sums)| killer(colours, sums).ok_or(DAMAGED));
    let reading = read_packed(board).or_else(killer).or_else(|| older_position(board).map(Ok))?;
    Some(reading.and_then(|mut reading| {
        if let Some(regions) = regions.map(Token::joined) {
            reading.set_regions(&layers::labels(
                Some(&regions).filter(|all| all.len() == CELLS).ok_or(DAMAGED)?,
            ));
        }
        Ok(reading)
    }))
}

/// A letter for the kind of puzzle and `9B`, then two characters of base 36 for each cell: 1 to 9 is a given, 10 to 18
/// a placed digit plus 9, and above that 18 plus a bit for each candidate.
pub fn read_packed(word: &str) -> Option<Result<Reading, Cause>> {
    let (kind, cells) = word.split_at_checked(1)?;
    let cells = cells.strip_prefix("9B").filter(|cells| cells.len() > CELLS)?;
    let content = |number: u32| match number {
        0 => Some(Content::Blank),
        1..=9 => Some(Content::Given(Digit::nth(number as usize - 1))),
        10..=18 => Some(Content::Placed(Digit::nth(number as usize - 10))),
        _ => candidates(number - 18).map(Content::Candidates),
    };
    let position = || {
        let mut reading = Reading::new(pairs(cells, 36)?.into_iter().map(content).collect::<Option<_>>()?);
        reading.rules.diagonals = kind == "X";
        Some(reading)
    };
    match kind {
        "S" | "X" => Some(position().ok_or(DAMAGED)),
        "W" => Some(Err(Cause::unknown_rule("windoku"))),
        "C" => Some(Err(Cause::unknown_rule("colour sudoku"))),
        "J" | "L" | "M" => Some(Err(Cause::UnreadRule(format!("SudokuWiki {kind}9B").into()))),
        _ => None,
    }
}

/// Two characters of base 32 for each cell: twice its bits of candidates, plus 1 for a given.
fn older_position(board: &str) -> Option<Reading> {
    let content = |number: u32| {
        let digits = candidates(number / 2)?;
        match (digits.first().filter(|_| digits.len() == 1), number % 2 == 1) {
            (Some(digit), true) => Some(Content::Given(digit)),
            (Some(digit), false) => Some(Content::Placed(digit)),
            (None, false) if digits.is_empty() => Some(Content::Blank),
            (None, is_given) => (!is_given).then_some(Content::Candidates(digits)),
        }
    };
    Some(Reading::new(pairs(board, 32)?.into_iter().map(content).collect::<Option<_>>()?))
}

/// A colour for each cell, a comma, and a sum of two figures for each cell. Cells of one colour that touch are a cage.
fn killer(colours: &str, sums: &str) -> Option<Reading> {
    let colours: Vec<usize> =
        Some(colours).filter(|all| all.len() == CELLS)?.bytes().map(usize::from).collect();
    let sums: Vec<usize> = pairs(sums, 10)?.into_iter().map(|sum| sum as usize).collect();
    let mut reading = Reading::empty(9);
    reading.rules.cages = layers::cages(&layers::patches(&colours), &sums)?;
    Some(reading)
}

/// A number of two figures for each cell.
fn pairs(text: &str, base: u32) -> Option<Vec<u32>> {
    let figure = |byte: u8| char::from(byte).to_digit(base);
    let number = |pair: &[u8]| Some(figure(pair[0])? * base + figure(pair[1])?);
    Some(text).filter(|text| text.len() == 2 * CELLS)?.as_bytes().chunks(2).map(number).collect()
}

fn candidates(bits: u32) -> Option<Digits> {
    (bits < 1 << 9)
        .then(|| Digits::lowest(9).into_iter().filter(|digit| bits >> digit.index() & 1 == 1).collect())
}
