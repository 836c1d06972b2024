//! The quick way through a long list with a puzzle on each line.
//!
//! A puzzle that stands between two others has no heading, no second grid and nothing to put it in doubt. So it
//! becomes an entry at once. The first and the last of a list go the usual way.

use super::one_line::{SHORTEST_CODE, is_hash, label, words};
use super::text::PlainText;
use crate::sudoku::ClassicGrid;
use crate::sudoku::formats::collection::FileEntry;
use crate::sudoku::formats::names;

/// A map of regions that counts from 0 looks like a puzzle with nine blanks. A line with twice as many is surely a
/// puzzle.
const FEWEST_BLANKS: u8 = 18;

#[derive(Default)]
pub struct LongList<'a> {
    has_begun: bool,
    /// The latest puzzle, with its line.
    held: Option<(&'a str, FileEntry)>,
}

impl<'a> LongList<'a> {
    /// False for a line that must go the usual way.
    #[inline]
    pub fn take(
        &mut self,
        number: usize,
        line: &'a str,
        plain: &mut PlainText<'a>,
        entries: &mut Vec<FileEntry>,
    ) -> bool {
        if line.is_empty() && self.has_begun {
            return true;
        }
        let found = sparse_puzzle(line).map(|givens| (givens, None)).or_else(|| labelled_puzzle(line));
        let Some((givens, label)) = found.filter(|_| plain.adds_nothing()) else {
            self.end(plain);
            return false;
        };
        if !std::mem::replace(&mut self.has_begun, true) {
            return false;
        }
        match self
            .held
            .replace((line, FileEntry { line: number, record: Ok(givens.into()), label, byline: None }))
        {
            Some((_, entry)) => entries.push(entry),
            None => plain.close(),
        }
        true
    }

    /// Hands the last puzzle of the list back to the usual way.
    pub fn end(&mut self, plain: &mut PlainText<'a>) {
        self.has_begun = false;
        if let Some((line, entry)) = self.held.take() {
            plain.take(entry.line, line);
        }
    }
}

#[inline]
fn sparse_puzzle(word: &str) -> Option<ClassicGrid> {
    let givens = ClassicGrid::from_ascii(word.as_bytes())?;
    let count = |blank: u8| word.bytes().map(|byte| u8::from(byte == blank)).sum::<u8>();
    let (zeros, dots) = (count(b'0'), count(b'.'));
    (zeros.min(dots) == 0 && zeros.max(dots) >= FEWEST_BLANKS).then_some(givens)
}

/// A puzzle with its solution, a hash, a number or a rating beside it.
fn labelled_puzzle(line: &str) -> Option<(ClassicGrid, Option<Box<str>>)> {
    let is_special = |byte: u8| matches!(byte, b'[' | b'{' | b':' | b'=' | b'/' | b'+');
    if line.len() < 81 || line.bytes().any(is_special) || line.trim_start().starts_with(['#', '%']) {
        return None;
    }
    let (mut grids, mut others) = (words(line), Vec::new());
    others.extend(grids.extract_if(.., |word| word.len() < SHORTEST_CODE || is_hash(word)));
    let givens = sparse_puzzle(grids.first()?)?;
    let is_solution = |word: &&str| {
        ClassicGrid::from_ascii(word.as_bytes()).is_some_and(|grid| grid.is_full() && grid.extends(&givens))
    };
    let label = label(&others);
    let is_plain = grids[1..].iter().all(is_solution) && others.len() < SHORTEST_CODE;
    (is_plain && !label.as_deref().is_some_and(names::says_diagonal)).then_some((givens, label))
}
