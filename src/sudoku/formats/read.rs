//! Chooses the reader for a text, and groups its lines into grids.

use super::block::Block;
use super::collection::{Collection, Entry};
use super::fault::{Cause, Fault};
use super::line::{self, Line};
use super::{column, notes, triples, xml};
use crate::job::Progress;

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

/// Whether a short text, such as a burst of keys, has a puzzle in it.
pub fn holds_grid(text: &str) -> bool {
    read(text, &Progress::default()).is_ok()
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
                    grids.into_iter().map(|record| Entry { line: number, record, label: label.clone() });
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
