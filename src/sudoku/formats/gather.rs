//! Collects the grids of a text in order, and joins those that are views of one puzzle.

use super::collection::{Collection, Entry};
use super::fault::{Cause, Doubt};
use super::notes::{self, About};
use super::reading::Reading;
use super::record::Record;
use super::soundness::Soundness;
use crate::sudoku::ClassicGrid;

/// Regions that count from 0 read as nine blanks. A grid with twice as many is a puzzle.
const FEWEST_BLANKS_OF_SPARSE: u8 = 18;

/// A grid, or the fault in its place.
pub struct Found {
    pub line: usize,
    pub reading: Result<Reading, Cause>,
    pub label: Option<Box<str>>,
}

impl Found {
    pub fn new(line: usize, reading: Result<Reading, Cause>) -> Self {
        Self { line, reading, label: None }
    }

    fn is_named_solution(&self) -> bool {
        self.label.as_deref().is_some_and(notes::names_solution)
    }
}

#[derive(Default)]
pub struct Gather {
    pub about: About,
    entries: Vec<Entry>,
    /// The latest grid, held back because the next may belong to it.
    last: Option<Found>,
    /// The latest grid was a block of rows, under which people print the solution with no title.
    last_was_block: bool,
    /// The latest grid was a bare line with too many blanks to be regions or a solution.
    last_was_sparse: bool,
    /// Some entry is a full grid, so the text is not one of puzzles and their solutions.
    has_full_entry: bool,
    /// The places of the small grids that came in one run of cells.
    small_runs: Vec<usize>,
}

impl Gather {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.last.is_none()
    }

    /// Takes a puzzle that was written on one line. In such a list a solved grid is an entry like any other,
    /// unless it is called the solution.
    pub fn push_line(&mut self, found: Found) {
        self.push(found, false);
    }

    /// Takes a line of 81 cells and nothing else. Two sparse ones are never views of one puzzle, so a long list
    /// skips the questions that `push` asks.
    #[inline]
    pub fn push_bare_line(&mut self, line: usize, givens: ClassicGrid) {
        let blanks: u8 = givens.cells().iter().map(|cell| u8::from(cell.is_none())).sum();
        let is_sparse = blanks >= FEWEST_BLANKS_OF_SPARSE;
        match &mut self.last {
            Some(Found { line: last_line, reading: Ok(Reading::Puzzle(last)), label: None })
                if is_sparse && self.last_was_sparse =>
            {
                let record = Ok(std::mem::replace(last, givens.into()));
                self.entries.push(Entry { line: std::mem::replace(last_line, line), record, label: None });
            }
            _ => self.push_line(Found::new(line, Ok(Reading::Puzzle(givens.into())))),
        }
        self.last_was_sparse = is_sparse;
    }

    pub fn push_block(&mut self, found: Found) {
        self.push(found, true);
    }

    /// The next grid has nothing to do with those before it.
    pub fn separate(&mut self) {
        if let Some(Found { line, reading, label }) = self.last.take() {
            if matches!(reading, Ok(Reading::Small { is_run: true, .. })) {
                self.small_runs.push(self.entries.len());
            }
            self.entries.push(Entry { line, record: reading.and_then(Reading::settle), label });
        }
    }

    /// Changes the latest puzzle, for what a file says of it afterwards.
    pub fn amend(&mut self, line: usize, change: impl FnOnce(&Record) -> Result<Record, Cause>) {
        if let Some(last) = &mut self.last
            && let Ok(Reading::Puzzle(record)) = &last.reading
        {
            last.reading = change(record).map(Reading::Puzzle).inspect_err(|_| last.line = line);
        }
    }

    pub fn finish(mut self) -> Collection {
        self.separate();
        // Among 9×9 puzzles, a short line is likelier to have been cut than to be a small puzzle that is unsound.
        let is_nine = |entry: &Entry| entry.record.as_ref().is_ok_and(|record| record.side() == 9);
        if !self.small_runs.is_empty() && self.entries.iter().any(is_nine) {
            for &index in &self.small_runs {
                let entry = &mut self.entries[index];
                if entry.record.as_ref().is_ok_and(|record| Soundness::of(record) != Soundness::Unique) {
                    entry.record = Err(Cause::Doubt(Doubt::Size));
                }
            }
        }
        Collection { about: self.about, entries: self.entries }
    }

    fn push(&mut self, found: Found, is_block: bool) {
        self.last_was_sparse = false;
        let are_blocks = std::mem::replace(&mut self.last_was_block, is_block) && is_block;
        if !self.joins_last(&found, are_blocks) {
            self.has_full_entry |= is_block && found.reading.as_ref().is_ok_and(Reading::is_full);
            self.separate();
            self.last = Some(found);
        }
    }

    /// Whether the grid is another view of the latest puzzle, which then takes in what it adds.
    fn joins_last(&mut self, found: &Found, are_blocks: bool) -> bool {
        let (Some(last), Ok(new)) = (&mut self.last, &found.reading) else { return false };
        let may_be_solution = are_blocks || found.is_named_solution();
        let Ok(old) = &last.reading else {
            // The solution of a puzzle that could not be read must not pass for that puzzle.
            return may_be_solution && !self.has_full_entry && new.is_solution();
        };
        last.reading = if new.is_regions() && old.takes_regions(new) {
            old.with_regions(new)
        } else if old.is_regions() && new.takes_regions(old) {
            new.with_regions(old)
        } else if may_be_solution && new.solves(old) {
            return true;
        } else if last.is_named_solution() && old.solves(new) {
            last.label.clone_from(&found.label);
            Ok(new.clone())
        } else if are_blocks && new.has_marks() && !old.has_marks() && new.extends(old) {
            // Simple Sudoku copies the givens, then the digits so far, then the pencil marks.
            let before = self.entries.last().and_then(|entry| entry.record.clone().ok()).map(Reading::Puzzle);
            match before.filter(|givens| old.extends(givens)) {
                Some(givens) if let Some(entry) = self.entries.pop() => {
                    (last.line, last.label) = (entry.line, entry.label);
                    self.small_runs.retain(|&index| index < self.entries.len());
                    givens.with_position(new)
                }
                _ => old.with_position(new),
            }
        } else {
            return false;
        };
        true
    }
}
