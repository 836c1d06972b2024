//! `shelf.jsonl` and `history.jsonl`, which all running copies change in turn.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::file::{self, Contents};
use super::{StoreError, save_slot};
use crate::state::{Change, History, Shelf};

const SHELF: &str = "shelf.jsonl";
const HISTORY: &str = "history.jsonl";

/// Waits for our turn, but only for two seconds: the other copy may have been stopped in the middle of its own.
fn lock(path: &Path) -> Result<File, StoreError> {
    let lock = file::lock_file(path).map_err(file::trouble(path))?;
    for _ in 0..400 {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            _ => return Ok(lock),
        }
    }
    Err(StoreError::Io(path.into(), io::ErrorKind::ResourceBusy.into()))
}

/// What can be read of a file. A damaged one is set aside, and written again without its damage.
fn read<T: Serialize + DeserializeOwned>(path: &Path, troubles: &mut Vec<StoreError>) -> Vec<T> {
    let mend = || -> Result<_, StoreError> {
        let _turn = lock(path)?;
        // What looked like damage may have been another copy's line, half written.
        let Contents { items, is_damaged } = file::read::<T>(path)?;
        let kept = is_damaged.then(|| file::set_aside(path)).transpose()?;
        kept.as_ref().map(|_| file::write(path, &file::lines(&items))).transpose()?;
        Ok((items, kept))
    };
    let (items, trouble) = match file::read(path) {
        Ok(Contents { items, is_damaged: false }) => (items, None),
        Ok(Contents { items, .. }) => match mend() {
            Ok((items, kept)) => (items, kept.map(StoreError::Damaged)),
            Err(_) => (items, Some(StoreError::Damaged(path.into()))),
        },
        Err(trouble) => (Vec::new(), Some(trouble)),
    };
    troubles.extend(trouble);
    items
}

pub fn read_history(folder: &Path, troubles: &mut Vec<StoreError>) -> History {
    // In this order, a result that is being delivered is in one place or in both.
    let pending = save_slot::pending_records(folder);
    History::new(read(&folder.join(HISTORY), troubles).into_iter().chain(pending).collect())
}

pub fn read_shelf(folder: &Path, troubles: &mut Vec<StoreError>) -> Shelf {
    Shelf(read(&folder.join(SHELF), troubles))
}

/// Makes the changes, and leaves in the list those that could not be made.
pub fn deliver(folder: &Path, changes: &mut Vec<Change>) -> Result<(), StoreError> {
    let (records, moves): (Vec<_>, Vec<_>) = changes.drain(..).partition(|change| change.record().is_some());
    let lines = file::lines(records.iter().filter_map(Change::record));
    let appended = if records.is_empty() { Ok(()) } else { append(&folder.join(HISTORY), &lines) };
    let shelved = if moves.is_empty() { Ok(()) } else { rewrite_shelf(&folder.join(SHELF), &moves) };
    changes.extend(records.into_iter().filter(|_| appended.is_err()));
    changes.extend(moves.into_iter().filter(|_| shelved.is_err()));
    appended.and(shelved)
}

fn rewrite_shelf(path: &Path, changes: &[Change]) -> Result<(), StoreError> {
    let _turn = lock(path)?;
    let Contents { items, is_damaged } = file::read(path)?;
    is_damaged.then(|| file::set_aside(path)).transpose()?;
    let mut shelf = Shelf(items);
    changes.iter().for_each(|change| shelf.apply(change));
    file::write(path, &file::lines(shelf.0))
}

fn append(path: &Path, lines: &[u8]) -> Result<(), StoreError> {
    let _turn = lock(path)?;
    if path.metadata().map_or_else(|error| error.kind() == io::ErrorKind::NotFound, |found| found.len() == 0)
    {
        return file::write(path, lines);
    }
    let mut history = File::options().read(true).write(true).open(path).map_err(file::trouble(path))?;
    let mut header = Vec::new();
    BufReader::new(&history).take(4096).read_until(b'\n', &mut header).map_err(file::trouble(path))?;
    file::check_header(&header, path)?;
    let mut write = || {
        let (end, mut last) = (history.seek(SeekFrom::End(-1))? + 1, [0]);
        history.read_exact(&mut last)?;
        // A line that a power cut tore must not take ours with it.
        let bytes = [if last == *b"\n" { &[][..] } else { b"\n" }, lines].concat();
        history
            .write_all(&bytes)
            .and_then(|()| history.sync_data())
            .inspect_err(|_| drop(history.set_len(end)))
    };
    write().map_err(file::trouble(path))
}
