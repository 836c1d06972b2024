//! Finds another program's code or link on a line.

use super::{f_puzzles, hodoku, killer_codes, link, solo, sumo_cue};
use crate::sudoku::formats::fault::Cause;
use crate::sudoku::formats::reading::Reading;

/// `None` for a line that has none.
pub fn read(line: &str) -> Option<Vec<Result<Reading, Cause>>> {
    if !line.contains(':')
        && !line.contains('=')
        && !line.starts_with(f_puzzles::OPENING)
        && !line.contains("www.")
    {
        return None;
    }
    if let Some(record) = hodoku::read(line) {
        return Some(vec![record.map(Reading::Puzzle)]);
    }
    line.split(|c: char| c.is_whitespace() || "\"'<>()".contains(c)).find_map(|word| {
        let record = killer_codes::read_3x3k(word)
            .or_else(|| solo::read(word))
            .or_else(|| sumo_cue::read(word))
            .or_else(|| word.starts_with(f_puzzles::OPENING).then(|| f_puzzles::read_compressed(word)));
        record.map(|record| vec![record.map(Reading::Puzzle)]).or_else(|| link::read(word))
    })
}
