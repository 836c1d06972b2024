//! Whole puzzles on one line, with perhaps a solution, regions, a hash or a rating beside them.

use crate::sudoku::formats::cells::{Row, Token};
use crate::sudoku::formats::fault::{Cause, Doubt};
use crate::sudoku::formats::grids::views::{self, Bond};
use crate::sudoku::formats::grids::{self, SHORTEST_RUN};
use crate::sudoku::formats::names::{self, Meaning};
use crate::sudoku::formats::proposal::Proposal;
use crate::sudoku::formats::reading::Reading;
use crate::text::Joined;

/// A label has at most so many words.
const MOST_WORDS: usize = 12;
/// A puzzle has at least 17 givens, so no way of writing one takes fewer characters.
pub const SHORTEST_CODE: usize = 17;
/// MD5, a UUID, SHA-1 and SHA-256, in hexadecimal.
const HASH_LENGTHS: [usize; 4] = [32, 36, 40, 64];

pub fn words(line: &str) -> Vec<&str> {
    // Figures and dots are nearly all of a long list, so they are ruled out first.
    let is_separator =
        |c: char| !matches!(c, '.'..='9') && (c.is_whitespace() || ",;:|\"'`[](){}=#".contains(c));
    line.split(is_separator).filter(|word| !word.is_empty()).collect()
}

pub fn is_hash(word: &str) -> bool {
    HASH_LENGTHS.contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

/// The words beside a puzzle. A row number, a count or a hash tells the player nothing.
pub fn label(others: &[&str]) -> Option<Box<str>> {
    let telling = others.iter().filter(|word| !word.bytes().all(|byte| byte.is_ascii_hexdigit()));
    names::label(&telling.take(MOST_WORDS).joined(" "))
}

/// A line on which some word is a whole puzzle.
pub fn joined(number: usize, line: &str) -> Option<Vec<Proposal>> {
    // A short line holds no grid, unless a spreadsheet has rounded one: `4.00001E+80`.
    if line.len() < 16 && !line.contains('+') {
        return None;
    }
    let words = words(line);
    let longest = words.iter().map(|word| word.len()).max()?;
    let (mut found, mut others, mut rest) = (Vec::new(), Vec::new(), None);
    for &word in &words {
        let mut grids = grids::of_word(word, number);
        // Sixteen figures are a row of a 16×16 grid if they stand alone, and an id beside a longer word.
        if word.len() < SHORTEST_RUN && (words.len() == 1 || longest >= 81) {
            grids.retain(|grid| matches!(grid.readings, Err(Cause::Rounded)));
        }
        if grids.is_empty() {
            others.push(word);
        } else if words.len() > 60 {
            rest = Some(line.replacen(word, "", 1));
        }
        found.append(&mut grids);
    }
    if found.is_empty() {
        return None;
    }
    // Beside its joined solution, a puzzle may have a field for each cell.
    if let Some(row) = rest.map(|rest| Row::of(rest.trim_matches([' ', '"']))).filter(Row::is_whole_grid) {
        let puzzles = separated(number, &row.tokens, "");
        others.retain(|_| puzzles.is_empty());
        found.extend(puzzles);
    }
    // A damaged second grid was the solution, or perhaps regions. It is one more word that is not understood.
    if let [puzzle, Proposal { readings: Err(_), layer: None, .. }] = &mut found[..]
        && puzzle.likeliest().is_some_and(|reading| !reading.is_full())
    {
        puzzle.raise(words.iter().rfind(|word| !others.contains(word)).map(|word| Doubt::unread(word)));
        found.pop();
    }
    let mut puzzles = views::join(found, Bond::Fields);
    if !others.is_empty() {
        let (label, doubt) = (label(&others), unread(line, &others));
        for puzzle in &mut puzzles {
            if puzzle.likeliest().is_some_and(Reading::is_full) {
                puzzle.meaning = label.as_deref().map_or(Meaning::Unknown, Meaning::of_heading);
            }
            puzzle.set_label(label.clone());
            puzzle.raise(doubt.clone());
        }
    }
    Some(puzzles)
}

/// What stands beside a puzzle and is too much for a rating, a name or a hash.
fn unread(line: &str, others: &[&str]) -> Option<Doubt> {
    let codes = others.iter().filter(|word| word.contains(|c: char| c.is_ascii_digit()) && !is_hash(word));
    let is_long =
        codes.clone().count() >= SHORTEST_CODE || codes.clone().any(|code| code.len() >= SHORTEST_CODE);
    // Source code has names for its values.
    let has_fields =
        line.contains(['{', '[']) && others.iter().any(|word| Meaning::of(word) == Meaning::Unknown);
    let is_same_size = others.iter().any(|word| word.len() == 81);
    (is_long || has_fields || is_same_size).then(|| Doubt::unread(&others.join(" ")))
}

/// Cells with separators between them, as in an array or a spreadsheet's row.
pub fn separated(number: usize, tokens: &[Token], comment: &str) -> Vec<Proposal> {
    let is_whole =
        |tokens: &[Token]| tokens.len().is_multiple_of(81) || [36, 64, 144, 256].contains(&tokens.len());
    // A name or a level may stand at either end, and so may the delimiter that led to something else.
    let has_empty_cells = tokens[1..tokens.len() - 1].contains(&Token::Empty);
    let is_extra = |token: &Token| match token {
        Token::Word(word) => word.len() > 2 && token.marks().is_none(),
        _ => *token == Token::Empty && !has_empty_cells,
    };
    let (cells, doubt) = match tokens {
        _ if is_whole(tokens) => (tokens, None),
        [rest @ .., last] if is_whole(rest) && is_extra(last) => (rest, None),
        [first, rest @ ..] if is_whole(rest) && is_extra(first) => (rest, None),
        [first, rest @ .., last] if is_whole(rest) && is_extra(first) && is_extra(last) => (rest, None),
        // Where blanks are empty fields, a last comma may end the row or follow a doubled cell.
        [rest @ .., Token::Empty] if is_whole(rest) => (rest, Some(Doubt::EmptyColumns)),
        _ => (tokens, None),
    };
    let length = if cells.len().is_multiple_of(81) { 81 } else { cells.len() };
    let mut grids: Vec<Proposal> =
        cells.chunks(length).filter_map(|cells| grids::of_cells(cells, number)).collect();
    for grid in &mut grids {
        grid.raise(doubt.clone());
        grid.set_label(names::label(comment));
    }
    if grids.len() == 2 { views::join(grids, Bond::Fields) } else { grids }
}
