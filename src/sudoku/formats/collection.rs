//! What was found in a text.

use super::fault::{Cause, Fault};
use super::names::About;
use super::record::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileEntry {
    /// Where the grid starts, or where its fault is; counted from 1.
    pub line: usize,
    pub record: Result<Record, Cause>,
    /// Its title, or the rating or comment beside it.
    pub label: Option<Box<str>>,
}

impl FileEntry {
    pub fn read(&self) -> Result<&Record, Fault> {
        self.record.as_ref().map_err(|cause| Fault { line: self.line, cause: cause.clone() })
    }

    /// Its puzzle, or else the readings that are in doubt. A damaged grid has none.
    pub fn readings(&self) -> &[Record] {
        self.record.as_ref().map_or_else(Cause::readings, std::slice::from_ref)
    }
}

/// All that a text holds. At least one entry has a reading.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub about: About,
    pub entries: Vec<FileEntry>,
}

impl Collection {
    /// The first entry that could be read, and its place.
    pub fn first_grid(&self) -> Option<(usize, &Record)> {
        self.entries.iter().enumerate().find_map(|(index, entry)| Some((index, entry.record.as_ref().ok()?)))
    }

    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        self.entries.iter().filter_map(|entry| entry.read().err())
    }

    /// For a reader that cannot ask anyone to choose: a text whose grids are all in doubt is a fault.
    pub fn with_a_sure_grid(self) -> Result<Self, Fault> {
        let fault = self.faults().next().filter(|_| self.first_grid().is_none());
        fault.map_or(Ok(self), Err)
    }

    /// What the file says of one of its puzzles.
    pub fn title(&self, index: usize) -> Option<String> {
        self.about.around(self.entries[index].label.as_deref())
    }
}
