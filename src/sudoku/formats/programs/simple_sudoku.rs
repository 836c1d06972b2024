//! The log of moves under the grid of an `.ss` file: a letter, a cell from 00 to 80, and last a digit.
//!
//! `I265` puts a 5 in cell 26. `E450023`, or `E45003` from HoDoKu, takes the 3 from the candidates of cell 45. The
//! other letters set colours, which are not kept.

use crate::sudoku::ClassicGrid;
use crate::sudoku::formats::reading::{Content, Reading};

pub fn is_move(line: &str) -> bool {
    let figures = line.strip_prefix(|c: char| c.is_ascii_uppercase() && c != 'X');
    figures.is_some_and(|figures| {
        (3..=6).contains(&figures.len()) && figures.bytes().all(|b| b.is_ascii_digit())
    })
}

/// `code` is a move.
pub fn play(reading: &mut Reading, code: &str) {
    let digit = code[code.len() - 1..].parse().ok().and_then(ClassicGrid::digit);
    let index = code[1..3].parse::<usize>().ok().filter(|_| reading.side() == 9);
    let Some(cell) = index.and_then(|index| reading.cells.get_mut(index)) else { return };
    match (&code[..1], code.len(), digit) {
        ("I", 4, _) if cell.given().is_none() => *cell = digit.map_or(Content::Blank, Content::Placed),
        ("E", 6 | 7, Some(digit)) => cell.strike(digit),
        _ => {}
    }
}
