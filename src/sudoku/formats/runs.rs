//! A word that may be a whole grid: a run of cells with nothing between them.

use super::cells::Token;
use super::fault::Cause;
use super::reading::Reading;
use crate::sudoku::ClassicGrid;

/// A run of cells longer than three rows is a puzzle, perhaps with cells missing.
pub const SHORTEST_PUZZLE: usize = 28;
/// One character in this many may be a slip.
const CELLS_A_SLIP: usize = 8;

/// `None` for a word that is no grid, not even a damaged one. Two grids may follow each other in one word.
pub fn grids(word: &str) -> Option<Result<Vec<Reading>, Cause>> {
    if let Some(givens) = ClassicGrid::from_ascii(word.as_bytes()) {
        return Some(Ok(vec![Reading::Puzzle(givens.into())]));
    }
    if is_rounded(word) {
        return Some(Err(Cause::Rounded));
    }
    if word.len() < 16 {
        return None;
    }
    // Slashes may part the rows.
    let tokens = Token::joined(&word.replace('/', ""));
    let is_drawing = tokens.iter().all(|token| {
        matches!(token, Token::Blank(blank) if *blank != '.') || matches!(token, Token::Word(_))
    });
    let length = if tokens.len() == 2 * 81 { 81 } else { tokens.len().max(1) };
    match tokens.chunks(length).map(Reading::of_run).collect() {
        _ if is_drawing => None,
        Ok(grids) => Some(Ok(grids)),
        Err(cause) => is_damaged_grid(word, &tokens).then_some(Err(cause)),
    }
}

fn is_damaged_grid(word: &str, tokens: &[Token]) -> bool {
    let is_large = tokens.len() > 100 && tokens.iter().any(|token| matches!(token, Token::Blank(_)));
    let is_cell = |token: &Token| token.is_cell() || (is_large && token.letter().is_some());
    let slips = tokens.iter().filter(|token| !is_cell(token)).count();
    let is_hash = slips > 0 && tokens.len() != 81 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    tokens.len() >= SHORTEST_PUZZLE
        && slips * CELLS_A_SLIP <= tokens.len()
        && !is_hash
        && word.contains(char::is_alphanumeric)
}

/// A spreadsheet turns 81 digits into a number and rounds it: `4.00001E+80`.
pub fn is_rounded(word: &str) -> bool {
    let exponent = word.rsplit_once('+').filter(|(start, _)| start.ends_with(['E', 'e']));
    exponent.and_then(|(_, power)| power.parse().ok()).is_some_and(|power: u32| (40..=80).contains(&power))
}

/// Whether a word is labels of regions or cages: a third of its characters repeat the one before, and are no blanks.
pub fn looks_like_a_map(word: &str) -> bool {
    let repeats = word
        .as_bytes()
        .windows(2)
        .filter(|pair| pair[0] == pair[1] && pair[0] != b'0' && pair[0].is_ascii_alphanumeric());
    word.len() >= SHORTEST_PUZZLE && 3 * repeats.count() >= word.len()
}
