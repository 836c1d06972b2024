//! One cell on each line.

use crate::sudoku::formats::cells::Token;
use crate::sudoku::formats::collection::Collection;
use crate::sudoku::formats::gather::{Found, Gather};
use crate::sudoku::formats::reading::Reading;

/// The layout is known by this many lines with something on them.
const SAMPLE: usize = 100;
/// Of which at least so many are one cell: most of a grid, whatever stands around it.
const FEWEST_CELLS: usize = 60;

fn token(line: &str) -> Token {
    Token::of_word(line.trim_matches(|c: char| c.is_whitespace() || "[]{},;\"'".contains(c)))
}

fn is_cell(token: &Token) -> bool {
    matches!(token, Token::Figure(_) | Token::Blank(_))
}

/// `None` for a text in any other layout.
pub fn read(text: &str) -> Option<Collection> {
    let tokens =
        || (1..).zip(crate::text::lines(text).map(token)).filter(|(_, token)| *token != Token::Empty);
    if tokens().take(SAMPLE).filter(|(_, token)| is_cell(token)).count() < FEWEST_CELLS {
        return None;
    }
    let mut gather = Gather::default();
    let mut run: Vec<(usize, Token)> = Vec::new();
    // Names may stand between grids. The word at the end closes the last run of cells.
    for (number, token) in tokens().chain([(0, Token::Word("".into()))]) {
        if is_cell(&token) {
            run.push((number, token));
            continue;
        }
        let length = if run.len().is_multiple_of(81) { 81 } else { run.len() };
        for grid in run.chunks(length) {
            let tokens: Vec<Token> = grid.iter().map(|(_, token)| token.clone()).collect();
            gather.push_block(Found::new(grid[0].0, Reading::of_run(&tokens)));
        }
        run.clear();
    }
    Some(gather.finish())
}
