//! `replays/2026-01.jsonl`: the moves of the sudokus solved in one month. Nothing reads them at the start, and
//! opening one game reads one month, however long the history.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::StoreError;
use super::{file, save_slot, shared};
use crate::state::{Change, Replay, Stamp};
use crate::sudoku::Log;

const FOLDER: &str = "replays";

fn path(folder: &Path, stamp: Stamp) -> PathBuf {
    folder.join(FOLDER).join(format!("{}.jsonl", stamp.at.strftime("%Y-%m")))
}

/// The moves of the result with this stamp. `None` if they were not kept, or are damaged.
pub fn read_replay(folder: &Path, stamp: Stamp) -> Result<Option<Log>, StoreError> {
    // A replay moves from a slot to its month. Reading the slots first never misses it.
    let pending = save_slot::pending_changes(folder).into_iter().filter_map(|change| match change {
        Change::Replay(replay) => Some(*replay),
        _ => None,
    });
    let stored = file::read::<Replay>(&path(folder, stamp))?.items;
    Ok(stored.into_iter().chain(pending).rfind(|replay| replay.stamp == stamp).map(|replay| replay.log))
}

/// Stores the replays among the changes, and takes those stored out of the list.
pub fn apply(folder: &Path, changes: &mut Vec<Change>) -> Result<(), StoreError> {
    let mut outcome = Ok(());
    for change in std::mem::take(changes) {
        if let Change::Replay(replay) = &change {
            match add(folder, replay) {
                Ok(()) => continue,
                Err(error) => outcome = Err(error),
            }
        }
        changes.push(change);
    }
    outcome
}

fn add(folder: &Path, replay: &Replay) -> Result<(), StoreError> {
    fs::create_dir_all(folder.join(FOLDER)).map_err(StoreError::at(folder))?;
    shared::add_lines(&path(folder, replay.stamp), std::slice::from_ref(replay))
}
