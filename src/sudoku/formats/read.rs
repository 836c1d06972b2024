//! Chooses the reader for a text. The choice is made once, by the text's shape, and never by another's failure.

use super::collection::Collection;
use super::fault::{Cause, Fault};
use super::plain::{self, Lines, numbered_lines};
use super::tree::{json, xml};
use crate::job::Progress;

/// Progress is shared between threads, so it is told of lines by the batch.
const LINES_A_REPORT: usize = 256;

/// Reads every grid of a text. It stops early, with what it has, when cancelled.
pub fn read(text: &str, progress: &Progress) -> Result<Collection, Fault> {
    if text.starts_with("version https://git-lfs") {
        return Err(Fault { line: 1, cause: Cause::GitLfsPointer });
    }
    let text = text.trim_start_matches('\u{feff}');
    progress.start(text.len() as u64);
    let collection = xml::read(text, progress)
        .or_else(|| json::read_document(text, progress))
        .or_else(|| plain::read_list_of_givens(text))
        .or_else(|| plain::read_column(text))
        .unwrap_or_else(|| read_lines(text, progress));
    if collection.first_grid().is_some() {
        return Ok(collection);
    }
    let first_fault = collection.faults().next();
    Err(first_fault.unwrap_or(Fault { line: 1, cause: Cause::NoGrid }))
}

/// JSON objects may stand among other lines: `convert --to line` writes such a mixture.
fn read_lines(text: &str, progress: &Progress) -> Collection {
    let mut lines = Lines::new(text, progress);
    let (mut json_end, mut counted) = (0, 0);
    for line in numbered_lines(text).take_while(|_| progress.proceed().is_some()) {
        if line.number.is_multiple_of(LINES_A_REPORT) {
            progress.advance((line.start - std::mem::replace(&mut counted, line.start)) as u64);
        }
        if line.start < json_end {
            continue;
        }
        if line.line.trim_start().starts_with(['{', '[']) && json::starts_object(&text[line.start..]) {
            json_end =
                line.start + json::read_values(&text[line.start..], line.number, lines.gather(), progress);
        } else {
            lines.take(line);
        }
    }
    lines.finish()
}
