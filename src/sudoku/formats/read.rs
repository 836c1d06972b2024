//! Chooses the reader for a text, by what the text looks like. The choice is final: broken JSON is reported as such,
//! and is not tried again as plain text.

use super::collection::{Collection, FileEntry};
use super::fault::{Cause, Fault};
use super::names::About;
use super::plain::{self, LongList, PlainText};
use super::programs::{ipuz, solo_save};
use super::proposal::{Proposal, ReadOptions};
use super::tree::{json, xml};
use crate::job::Progress;

/// Progress is shared between threads, so it is updated only once in this many lines.
const LINES_A_REPORT: usize = 256;

/// Reads every grid of a text. It stops early, with what it has, when cancelled.
pub fn read(text: &str, progress: &Progress) -> Result<Collection, Fault> {
    read_with(text, ReadOptions::default(), progress)
}

pub fn read_with(text: &str, options: ReadOptions, progress: &Progress) -> Result<Collection, Fault> {
    if text.starts_with("version https://git-lfs") {
        return Err(Fault { line: 1, cause: Cause::GitLfsPointer });
    }
    let text = ipuz::unwrapped(text.trim_start_matches('\u{feff}'));
    progress.start(text.len() as u64);
    let mut about = About::default();
    let whole = solo_save::read(text)
        .or_else(|| xml::read(text, &mut about, progress))
        .or_else(|| json::read_document(text, &mut about, progress))
        .or_else(|| plain::read_whole(text, &mut about));
    let collection = match whole {
        Some(proposals) => Collection { entries: decide(proposals, options, progress).collect(), about },
        None => read_lines(text, options, progress)?,
    };
    if collection.likeliest().is_some() {
        return Ok(collection);
    }
    Err(collection.faults().next().unwrap_or(Fault { line: 1, cause: Cause::NoGrid }))
}

fn decide(
    proposals: Vec<Proposal>,
    options: ReadOptions,
    progress: &Progress,
) -> impl Iterator<Item = FileEntry> {
    proposals.into_iter().take_while(|_| progress.proceed().is_some()).map(move |found| found.decide(options))
}

/// JSON objects may stand among other lines: `convert --to line` writes such a mixture.
fn read_lines(text: &str, options: ReadOptions, progress: &Progress) -> Result<Collection, Fault> {
    let (mut plain, mut list, mut entries) = (PlainText::new(progress), LongList::default(), Vec::new());
    let (mut json_end, mut counted) = (0, 0);
    for (number, line) in (1usize..).zip(crate::text::lines(text)) {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        if number.is_multiple_of(LINES_A_REPORT) {
            progress.advance((start - std::mem::replace(&mut counted, start)) as u64);
            if progress.proceed().is_none() {
                break;
            }
        }
        if start < json_end {
            continue;
        }
        if options.diagonals || !list.take(number, line, &mut plain, &mut entries) {
            if line.trim_start().starts_with(['{', '[']) && json::starts_object(&text[start..]) {
                json_end = start + json::read_values(&text[start..], number, &mut plain, progress);
            } else {
                plain.take(number, line);
            }
        }
        if plain.has_finished() {
            entries.extend(decide(plain.take_finished(), options, progress));
        }
    }
    list.end(&mut plain);
    plain.close();
    entries.extend(decide(plain.take_finished(), options, progress));
    match plain.near_miss {
        Some(fault) if entries.is_empty() => Err(fault),
        _ => Ok(Collection { about: plain.about, entries }),
    }
}
