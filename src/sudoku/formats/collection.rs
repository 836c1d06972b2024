//! What was found in a text.

use super::fault::{Cause, Fault};
use super::notes::About;
use super::record::Record;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where the grid starts, or where its fault is; counted from 1.
    pub line: usize,
    pub record: Result<Record, Cause>,
    /// Its title, or the rating or comment beside it.
    pub label: Option<Box<str>>,
}

impl Entry {
    pub fn read(&self) -> Result<&Record, Fault> {
        self.record.as_ref().map_err(|cause| Fault { line: self.line, cause: cause.clone() })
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
    pub fn first_grid(&self) -> Option<(usize, &Record)> {
        self.entries.iter().enumerate().find_map(|(index, entry)| Some((index, entry.record.as_ref().ok()?)))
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
