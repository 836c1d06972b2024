//! The formats of particular programs, ours among them. Each is known by how it starts, and is read by its own
//! description.

pub mod f_puzzles;
mod forum_codes;
pub mod hodoku;
pub mod ipuz;
pub mod k_sudoku;
mod link;
pub mod open_sudoku;
pub mod own_clues;
pub mod own_json;
pub mod simple_sudoku;
mod solo;
pub mod solo_save;
mod sudoku_wiki;

use super::proposal::Proposal;

/// The puzzles of a program's code or of a link. `None` for a line that has neither.
pub fn read(number: usize, line: &str) -> Option<Vec<Proposal>> {
    if let Some(reading) = hodoku::read(line) {
        return Some(vec![Proposal::named(number, reading)]);
    }
    // Every code has one of these, and nearly no line of a long list does.
    if !line.bytes().any(|byte| matches!(byte, b':' | b'=' | b'N' | b'B' | b'w')) {
        return None;
    }
    let read_word = |word: &str| {
        let code =
            forum_codes::read(word).or_else(|| solo::read(word)).or_else(|| sudoku_wiki::read_packed(word));
        // A plus sign of base 64 may have become a space, so an f-puzzles code goes on to the end of the line.
        let to_the_end = &line[word.as_ptr().addr() - line.as_ptr().addr()..];
        match code {
            Some(reading) => vec![Proposal::named(number, reading)],
            None if word.starts_with(f_puzzles::OPENING) => vec![f_puzzles::read_code(number, to_the_end)],
            None => link::read(number, word, to_the_end).unwrap_or_default(),
        }
    };
    let mut puzzles: Vec<Proposal> =
        line.split(|c: char| c.is_whitespace() || "\"'<>()[]".contains(c)).flat_map(read_word).collect();
    // In Markdown, a link's text is often the link again.
    puzzles.dedup_by(|a, b| a.readings == b.readings);
    (!puzzles.is_empty()).then_some(puzzles)
}
