//! `shelf.jsonl` and `history.jsonl`, which all running copies change, one at a time.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::StoreError;
use super::file::{self, FileContents};
use super::migrations::VERSION;
use super::save_slot;
use crate::state::{Change, GameRecord, History, Shelf};

const SHELF: &str = "shelf.jsonl";
pub const HISTORY: &str = "history.jsonl";

/// We wait two seconds in all for a lock, and no more: the copy that holds it may have been suspended.
const LOCK_TRIES: usize = 400;
const BETWEEN_TRIES: Duration = Duration::from_millis(5);
/// In bytes, and far more than a header needs. It keeps a file with no line ends from being read whole.
const LONGEST_HEADER: u64 = 4096;

/// The lock lasts until the returned file is dropped.
fn lock(path: &Path) -> Result<File, StoreError> {
    let lock = file::lock_file(path).map_err(StoreError::at(path))?;
    for _ in 0..LOCK_TRIES {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(BETWEEN_TRIES),
            _ => return Ok(lock),
        }
    }
    Err(StoreError::Io(path.into(), io::ErrorKind::ResourceBusy.into()))
}

/// What can be read of a file. A damaged one is backed up, and written again without its damaged lines.
fn read<T: Serialize + DeserializeOwned>(path: &Path, errors: &mut Vec<StoreError>) -> Vec<T> {
    match file::read(path) {
        Ok(FileContents { items, is_damaged: false }) => items,
        Ok(FileContents { items, is_damaged: true }) => repair(path, errors).unwrap_or_else(|_| {
            errors.push(StoreError::Damaged(path.into()));
            items
        }),
        Err(error) => {
            errors.push(error);
            Vec::new()
        }
    }
}

/// Backs up a damaged file, then writes it again with only its sound lines, which it returns.
fn repair<T: Serialize + DeserializeOwned>(
    path: &Path,
    errors: &mut Vec<StoreError>,
) -> Result<Vec<T>, StoreError> {
    let _lock = lock(path)?;
    // Read again under the lock: what looked like damage may have been a line that another copy was writing.
    let FileContents { items, is_damaged } = file::read::<T>(path)?;
    if is_damaged {
        let backup = file::back_up_damaged(path)?;
        file::write(path, &file::lines(&items))?;
        errors.push(StoreError::Damaged(backup));
    }
    Ok(items)
}

pub fn read_history(folder: &Path, errors: &mut Vec<StoreError>) -> History {
    // A result moves from a slot to the history. Reading the slots first may find it twice, but never misses it.
    let pending = save_slot::pending_changes(folder);
    let pending = pending.iter().filter_map(Change::record).cloned();
    History::new(read(&folder.join(HISTORY), errors).into_iter().chain(pending).collect())
}

pub fn read_shelf(folder: &Path, errors: &mut Vec<StoreError>) -> Shelf {
    Shelf(read(&folder.join(SHELF), errors))
}

/// Makes the changes to these two files, and takes those made out of the list.
pub fn apply(folder: &Path, changes: &mut Vec<Change>) -> Result<(), StoreError> {
    let (for_history, for_shelf): (Vec<_>, Vec<_>) = changes
        .extract_if(.., |change| !matches!(change, Change::Replay(_)))
        .partition(|change| change.record().is_some());
    let records: Vec<GameRecord> = for_history.iter().filter_map(Change::record).cloned().collect();
    let recorded = add_lines(&folder.join(HISTORY), &records);
    let shelved = change_shelf(&folder.join(SHELF), &for_shelf);
    if recorded.is_err() {
        changes.extend(for_history);
    }
    if shelved.is_err() {
        changes.extend(for_shelf);
    }
    recorded.and(shelved)
}

/// Reads a locked file that is about to be replaced. A damaged one is backed up first.
fn read_to_replace<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>, StoreError> {
    let FileContents { items, is_damaged } = file::read(path)?;
    if is_damaged {
        file::back_up_damaged(path)?;
    }
    Ok(items)
}

fn change_shelf(path: &Path, changes: &[Change]) -> Result<(), StoreError> {
    if changes.is_empty() {
        return Ok(());
    }
    let _lock = lock(path)?;
    let mut shelf = Shelf(read_to_replace(path)?);
    changes.iter().for_each(|change| shelf.apply(change));
    file::write(path, &file::lines(shelf.0))
}

/// Adds to the end of a file that only ever grows.
pub fn add_lines<T: Serialize + DeserializeOwned>(path: &Path, items: &[T]) -> Result<(), StoreError> {
    if items.is_empty() {
        return Ok(());
    }
    let lines = file::lines(items);
    let _lock = lock(path)?;
    if is_missing_or_empty(path) {
        return file::write(path, &lines);
    }
    let stored = File::options().read(true).write(true).open(path).map_err(StoreError::at(path))?;
    let header = first_line(&stored).map_err(StoreError::at(path))?;
    if file::version_in(&header, path)? == Some(VERSION) {
        return append(stored, &lines).map_err(StoreError::at(path));
    }
    // A file never mixes two formats, so an older one is written again whole. That happens only once.
    drop(stored);
    let old_lines = file::lines(read_to_replace::<T>(path)?);
    file::write(path, &[old_lines, lines].concat())
}

fn is_missing_or_empty(path: &Path) -> bool {
    match path.metadata() {
        Ok(metadata) => metadata.len() == 0,
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    }
}

fn first_line(file: &File) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    BufReader::new(file).take(LONGEST_HEADER).read_until(b'\n', &mut line)?;
    Ok(line)
}

/// If the write fails, the file is cut back to what it was.
fn append(mut file: File, lines: &[u8]) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(-1))? + 1;
    let mut last_byte = [0];
    file.read_exact(&mut last_byte)?;
    // After a power cut the last line may be unfinished. Ours must not be joined to it.
    let separator: &[u8] = if last_byte == *b"\n" { b"" } else { b"\n" };
    let written = file.write_all(&[separator, lines].concat()).and_then(|()| file.sync_data());
    if written.is_err() {
        let _ = file.set_len(old_length);
    }
    written
}
