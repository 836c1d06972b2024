//! Whole puzzles on one line, with perhaps a solution, regions, a hash or a rating beside them.

use itertools::Itertools;

use crate::sudoku::formats::cells::{Row, Token};
use crate::sudoku::formats::fault::{Cause, Doubt};
use crate::sudoku::formats::reading::Reading;
use crate::sudoku::formats::runs::{self, SHORTEST_PUZZLE};
use crate::sudoku::formats::soundness::Soundness;
use crate::sudoku::formats::{notes, siblings};

/// A label has at most so many words.
const MOST_WORDS: usize = 12;
/// A puzzle has at least 17 givens, so no way of writing one takes fewer characters.
const SHORTEST_CODE: usize = 17;
/// MD5, SHA-1 and SHA-256, in hexadecimal.
const HASH_LENGTHS: [usize; 3] = [32, 40, 64];

pub struct Puzzles {
    pub grids: Vec<Result<Reading, Cause>>,
    pub label: Option<Box<str>>,
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            ',' | ';' | ':' | '|' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}' | '=' | '#'
        )
}

/// A line on which some word is a whole puzzle.
pub fn joined(line: &str) -> Option<Puzzles> {
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let longest = words.iter().map(|word| word.len()).max()?;
    // By itself, a word of 16 cells may be a row of a 16×16 grid.
    if words.len() == 1 && longest < SHORTEST_PUZZLE && !runs::is_rounded(words[0]) {
        return None;
    }
    let (mut grids, mut damaged, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for &word in &words {
        // Beside a longer word, 16 figures are an id.
        match runs::grids(word).filter(|_| word.len() >= SHORTEST_PUZZLE || longest < 81) {
            Some(Ok(found)) => grids.extend(found),
            Some(Err(cause)) => damaged.push((word, cause)),
            None => others.push(word),
        }
    }
    if grids.is_empty() && damaged.is_empty() {
        return None;
    }
    // A row number, a count or a hash tells the player nothing.
    let mut label =
        others.iter().filter(|word| !word.bytes().all(|byte| byte.is_ascii_hexdigit())).take(MOST_WORDS);
    let label = notes::label(&label.join(" "));
    let has_puzzle = grids.iter().any(|grid| !grid.is_full());
    let size = grids.first().map(|grid| grid.cells().len());
    let mut grids: Vec<_> = grids.into_iter().map(Ok).collect();
    if has_puzzle {
        // A damaged solution does no harm. Regions or cages that cannot be read must not be left out.
        let is_map =
            |word: &str| runs::looks_like_a_map(word) || others.contains(&word) && Some(word.len()) == size;
        if damaged.iter().map(|(word, _)| *word).chain(others.iter().copied()).any(is_map) {
            grids = vec![Err(Cause::Doubt(Doubt::SecondGrid))];
        } else if grids.len() + damaged.len() > 2 {
            grids.extend(damaged.into_iter().map(|(_, cause)| Err(cause)));
        }
    } else if let Some((_, cause)) = damaged.into_iter().next() {
        grids = vec![Err(cause)];
    } else if let Some(puzzle) = puzzle_beside_solution(line, &words, &others) {
        return Some(Puzzles { grids: vec![puzzle], label: None });
    }
    Some(Puzzles { grids: siblings::fold(grids), label })
}

/// A full grid is a solution if the rest of its line is a puzzle, or could be one in a code that we do not know.
fn puzzle_beside_solution(line: &str, words: &[&str], others: &[&str]) -> Option<Result<Reading, Cause>> {
    let is_hash =
        |word: &str| HASH_LENGTHS.contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_uuid = |word: &str| word.len() == 36 && word.matches('-').count() == 4;
    let codes = || {
        others
            .iter()
            .filter(|word| !is_hash(word) && !is_uuid(word) && word.contains(|c: char| c.is_ascii_digit()))
    };
    if codes().count() < SHORTEST_CODE && codes().all(|word| word.len() < SHORTEST_CODE) && others.len() < 81
    {
        return None;
    }
    let solution = words.iter().find(|word| !others.contains(word))?;
    let rest = line.replacen(solution, "", 1);
    let row = Row::of(rest.trim_matches([' ', '"']));
    let grids = row.is_whole_grid().then(|| separated(&row.tokens, "").grids);
    Some(grids.and_then(|grids| grids.into_iter().next()).unwrap_or(Err(Cause::OnlySolution)))
}

/// Cells with separators between them, as in an array or a spreadsheet's row.
pub fn separated(tokens: &[Token], comment: &str) -> Puzzles {
    let is_words =
        |token: &Token| matches!(token, Token::Word(word) if word.len() > 2 && token.marks().is_none());
    let is_whole =
        |tokens: &[Token]| tokens.len().is_multiple_of(81) || [36, 64, 144, 256].contains(&tokens.len());
    // A name or a level may stand at either end, and so may the delimiter that led to something else.
    let is_extra = |token: &Token| {
        is_words(token) || *token == Token::Empty && !tokens[1..tokens.len() - 1].contains(&Token::Empty)
    };
    let cells = match tokens {
        _ if is_whole(tokens) => tokens,
        [rest @ .., last] if is_whole(rest) && is_extra(last) => rest,
        [first, rest @ ..] if is_whole(rest) && is_extra(first) => rest,
        [first, rest @ .., last] if is_whole(rest) && is_extra(first) && is_extra(last) => rest,
        // Where blanks are empty fields, a last comma may end the row or follow a doubled cell.
        [rest @ .., Token::Empty] if is_whole(rest) => rest,
        _ => tokens,
    };
    let mut grids: Vec<_> = if cells.len().is_multiple_of(81) {
        cells.chunks(81).map(Reading::of_run).collect()
    } else {
        vec![Reading::of_run(cells)]
    };
    let is_guess =
        cells.len() < tokens.len() && cells.contains(&Token::Empty) && tokens.last() == Some(&Token::Empty);
    if is_guess
        && matches!(&grids[0], Ok(Reading::Puzzle(record)) if Soundness::of(record) != Soundness::Unique)
    {
        grids = vec![Reading::of_run(tokens)];
    }
    Puzzles {
        grids: if grids.len() == 2 { siblings::fold(grids) } else { grids },
        label: notes::label(comment),
    }
}
