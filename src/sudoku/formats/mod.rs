//! Grids to and from text.
//!
//! One reader serves every layout, by content alone. `line` says what each line is, `row` finds the cells
//! of a row, and `block` makes grids of the rows that stand together. What cannot be read for certain
//! becomes a [`Fault`] in that grid's place. `xml`, `triples` and `column` take the kinds that have no rows.

mod block;
mod column;
mod line;
mod notes;
mod row;
#[cfg(test)]
mod tests;
mod triples;
mod write;
mod xml;

use self::block::Block;
use self::line::Line;
pub use self::notes::About;
pub use self::write::Format;
use super::Grid;
use crate::job::Progress;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Cells {
        found: usize,
        expected: usize,
    },
    Rows(usize),
    /// A square grid of another size.
    Size(usize),
    Character(char),
    /// Empty columns or uneven spaces leave more than one reading.
    Ambiguous,
    /// A row, a column or a value past 9, in a list of givens.
    OffTheGrid,
    /// Nothing shows whether a list of givens counts from 0 or from 1.
    Origin,
    CellTwice,
    Xml,
    NoGrid,
    GitLfsPointer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the grid starts, or where its fault is; from 1.
    pub line: usize,
    pub grid: Result<Grid, Cause>,
    /// Its title, or the rating or comment beside it.
    pub label: Option<Box<str>>,
}

impl Entry {
    fn new(line: usize, grid: Result<Grid, Cause>) -> Self {
        Self { line, grid, label: None }
    }

    /// Whether this is the solution of a puzzle.
    fn solves(&self, other: Option<&Self>) -> bool {
        matches!((&self.grid, other.map(|other| &other.grid)), (Ok(full), Some(Ok(puzzle)))
            if full.is_solved() && !puzzle.is_full() && full.extends(puzzle))
    }

    pub fn read(&self) -> Result<&Grid, Fault> {
        self.grid.as_ref().map_err(|cause| Fault { line: self.line, cause: cause.clone() })
    }
}

/// All that a text holds. At least one entry is a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub about: About,
    pub entries: Vec<Entry>,
}

impl Collection {
    /// The first entry that could be read, and its place.
    pub fn first_grid(&self) -> Option<(usize, &Grid)> {
        self.entries.iter().enumerate().find_map(|(index, entry)| Some((index, entry.grid.as_ref().ok()?)))
    }

    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.entries.iter().filter_map(|entry| entry.read().err())
    }

    /// What the file says of one of its puzzles.
    pub fn title(&self, index: usize) -> Option<String> {
        let About { title, author, level } = &self.about;
        let label = self.entries[index].label.as_deref();
        let parts: Vec<&str> =
            [title.as_deref(), label, author.as_deref(), level.as_deref()].into_iter().flatten().collect();
        (!parts.is_empty()).then(|| parts.join(" · "))
    }
}

/// Reads every grid of a text. It stops early, with what it has, when cancelled.
pub fn read(text: &str, progress: &Progress) -> Result<Collection, Fault> {
    if text.starts_with("version https://git-lfs") {
        return Err(Fault { line: 1, cause: Cause::GitLfsPointer });
    }
    progress.start(text.len() as u64);
    let collection = xml::read(text, progress).unwrap_or_else(|| {
        let by_rows = read_lines(text, progress);
        match by_rows.first_grid() {
            Some(_) => by_rows,
            None => triples::read(text).or_else(|| column::read(text)).unwrap_or(by_rows),
        }
    });
    if collection.first_grid().is_some() {
        return Ok(collection);
    }
    let first_fault = collection.faults().next();
    Err(first_fault.unwrap_or(Fault { line: 1, cause: Cause::NoGrid }))
}

fn read_lines(text: &str, progress: &Progress) -> Collection {
    let mut collection = Collection::default();
    let mut block = Block::default();
    // The text above a grid, until that grid takes it as its title.
    let mut heading: Option<&str> = None;
    let (mut last_was_rows, mut has_begun, mut is_saved_play) = (false, false, false);
    let lines = crate::text::lines(text).take_while(|_| progress.proceed().is_some());
    // The empty text at the end closes the last block.
    let kinds = lines.inspect(|line| progress.advance(line.len() as u64 + 1)).map(line::classify);
    for (number, kind) in (1..).zip(kinds.chain([Line::Text("")])) {
        let closes_block = match kind {
            Line::Row(_) | Line::Rule => false,
            Line::Blank | Line::Comment(_) => block.can_end(),
            Line::Text(_) | Line::Puzzles(..) => true,
        };
        if closes_block && !block.is_empty() {
            let first = collection.entries.len();
            std::mem::take(&mut block).finish(&mut collection.entries, last_was_rows);
            if let Some(entry) = collection.entries.get_mut(first) {
                entry.label = heading.and_then(notes::label);
                last_was_rows = true;
            }
            heading = None;
        }
        match kind {
            Line::Row(_) if is_saved_play => {}
            Line::Row(row) => block.push(number, row),
            Line::Blank => block.gap(),
            Line::Rule => {}
            Line::Text(note) | Line::Comment(note) => {
                is_saved_play = notes::opens_saved_play(note);
                let is_about_file = !has_begun && collection.about.absorb(note);
                if !is_about_file && block.is_empty() && heading.is_none() && notes::is_title(note) {
                    heading = Some(note);
                }
            }
            Line::Puzzles(grids, label) => {
                let label = label.or_else(|| heading.and_then(notes::label));
                let entries =
                    grids.into_iter().map(|grid| Entry { line: number, grid, label: label.clone() });
                let is_named_solution =
                    label.as_ref().is_some_and(|label| label.to_lowercase().contains("solution"));
                for entry in entries {
                    if !(is_named_solution && entry.solves(collection.entries.last())) {
                        collection.entries.push(entry);
                    }
                }
                (heading, last_was_rows) = (None, false);
            }
        }
        has_begun |= !collection.entries.is_empty();
    }
    collection
}
