//! Two ways of writing a 9×9 killer that has no givens.

use itertools::Itertools;

use super::cages;
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::record::{Content, Record};
use crate::sudoku::{Alphabet, Cage, Cell, Rules};

const SIDE: usize = 9;
const CELLS: usize = SIDE * SIDE;

fn killer(cages: Vec<Cage>, diagonals: bool) -> Result<Record, Cause> {
    Ok(Record::new(
        Rules { cages, diagonals, ..Rules::default() },
        Alphabet::Usual,
        vec![Content::Blank; CELLS],
    )?)
}

/// `3x3::k:`, or `3x3:d:k:` with diagonals, then for each cell its cage's sum × 256 + its cage's id, and a colon.
/// `None` for any other word.
pub fn read_3x3k(word: &str) -> Option<Result<Record, Cause>> {
    let (flags, numbers) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    Some(match flags {
        "" | "d" => cages_of_3x3k(numbers).and_then(|cages| killer(cages, flags == "d")),
        _ => Err(Cause::UnknownRule(format!("3x3:{flags:.20}:k").into())),
    })
}

fn cages_of_3x3k(numbers: &str) -> Result<Vec<Cage>, Cause> {
    let numbers = numbers.trim_end_matches([':', ',', ';']).split(':').map(str::parse::<usize>);
    let numbers: Vec<usize> = numbers.try_collect().map_err(|_| Cause::Damaged("3x3::k"))?;
    if numbers.len() != CELLS {
        return Err(Cause::Cells { found: numbers.len(), expected: CELLS });
    }
    let cage = |number: &usize| {
        let cells =
            numbers.iter().positions(|other| other == number).map(|at| Cell::at(at / SIDE, at % SIDE));
        Cage { sum: number / 256, cells: cells.collect() }
    };
    // A sum of 0 is no cage.
    Ok(numbers.iter().unique().map(cage).filter(|cage| cage.sum > 0).collect())
}

/// SudokuWiki's board: a colour for each cell, a comma, and a sum of two figures for each cell. Cells of one colour
/// that touch are a cage.
pub fn read_sudoku_wiki(board: &str) -> Result<Record, Cause> {
    let cages = || {
        let (colours, sums) = board.split_once(',')?;
        let (colours, sums) = (colours.as_bytes(), sums.as_bytes());
        if colours.len() != CELLS || sums.len() != 2 * CELLS || !sums.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let sums = sums
            .chunks(2)
            .map(|sum| usize::from(sum[0] - b'0') * 10 + usize::from(sum[1] - b'0'))
            .collect_vec();
        cages::with_sums(
            &cages::connected(SIDE, |cell, neighbour| colours[cell] == colours[neighbour]),
            &sums,
        )
    };
    killer(cages().ok_or(Cause::Damaged("SudokuWiki"))?, false)
}
