//! A save slot: the file `game-N.jsonl` with the games of one running copy, which keeps it locked until it ends.
//!
//! One move can change two files. Say that the player starts sudoku B while A is unfinished: B goes in the slot and
//! A on the shelf. A crash between the two writes must not lose A, so the save has three steps:
//!
//! 1. The slot is replaced, in one rename, by B and a line `{"pending":{"shelve":A}}`.
//! 2. A is added to `shelf.jsonl`.
//! 3. The slot is replaced again, without the pending line.
//!
//! After a crash before step 1 is done, A is still the game in play. After a later crash, the next start finds the
//! pending line and does step 2 again. A's id keeps it from being shelved twice.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::error::StoreError;
use super::file;
use super::parts::SlotLine;
use crate::sorting::sorted_by;
use crate::state::{Change, GameState};

/// A slot that this copy has locked, and so may write.
pub struct SaveSlot {
    path: PathBuf,
    _lock: File,
    /// The lines last written, to skip a save that would change nothing.
    written: Vec<u8>,
}

/// A slot that was left by a copy that has ended.
pub struct FreeSlot {
    path: PathBuf,
    /// `None` if the lock could not be made, as in a read-only folder. The slot can still be read.
    locked: Option<SaveSlot>,
}

/// What a free slot held.
pub struct Saved {
    pub state: GameState,
    pub pending: Vec<Change>,
    /// `None` if it is not safe to write over the file.
    pub slot: Option<SaveSlot>,
}

/// The folder's slots, in no order.
pub fn paths(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    entries.filter_map(|entry| Some(entry.ok()?.path())).filter(|path| slot_number(path).is_some()).collect()
}

/// 3 for `game-3.jsonl`.
fn slot_number(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?;
    name.strip_prefix("game-")?.strip_suffix(".jsonl")?.parse().ok()
}

/// The changes, in any slot, that have yet to reach the shared files.
pub fn pending_changes(folder: &Path) -> Vec<Change> {
    let mut changes = Vec::new();
    for contents in paths(folder).iter().filter_map(|path| file::read(path).ok()) {
        for line in contents.items {
            if let SlotLine::Pending(change) = line {
                changes.push(change);
            }
        }
    }
    changes
}

/// Whether a running copy holds a slot in this folder.
pub fn is_any_held(folder: &Path) -> bool {
    paths(folder).iter().any(|path| matches!(SaveSlot::lock(path), Ok(None)))
}

/// Locks every slot that no running copy holds. The one that was saved last comes first.
pub fn free_slots(folder: &Path) -> Vec<FreeSlot> {
    let lock = |path: PathBuf| match SaveSlot::lock(&path) {
        Ok(None) => None,
        Ok(locked) => Some(FreeSlot { path, locked }),
        Err(_) => Some(FreeSlot { path, locked: None }),
    };
    let dated = |path: PathBuf| (path.metadata().and_then(|metadata| metadata.modified()).ok(), path);
    let latest_first = sorted_by(paths(folder).into_iter().map(dated).collect(), &|(a, _), (b, _)| b.cmp(a));
    latest_first.into_iter().filter_map(|(_, path)| lock(path)).collect()
}

impl FreeSlot {
    /// A part that the file lacks is taken from `defaults`.
    pub fn read(self, defaults: &GameState, errors: &mut Vec<StoreError>) -> Option<Saved> {
        // Another copy may have emptied and removed the slot since the folder was listed.
        if !self.path.exists() {
            return None;
        }
        let contents = file::read::<SlotLine>(&self.path).map_err(|error| errors.push(error)).ok()?;
        let mut saved = Saved { state: defaults.clone(), pending: Vec::new(), slot: self.locked };
        for line in contents.items {
            line.restore(&mut saved.state, &mut saved.pending);
        }
        if contents.is_damaged {
            match file::back_up_damaged(&self.path) {
                Ok(backup) => errors.push(StoreError::Damaged(backup)),
                Err(_) => {
                    // With no backup, writing over the file would destroy its damaged lines for good.
                    saved.slot = None;
                    errors.push(StoreError::Damaged(self.path));
                }
            }
        }
        Some(saved)
    }
}

impl SaveSlot {
    /// `None` if another copy holds the slot.
    fn lock(path: &Path) -> io::Result<Option<Self>> {
        let lock = file::lock_file(path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system with no locks, it is better to save than to guard against a second copy.
            _ => Ok(Some(Self { path: path.into(), _lock: lock, written: Vec::new() })),
        }
    }

    /// Locks the first slot that has no file yet.
    pub fn lock_unused(folder: &Path) -> Result<Self, StoreError> {
        let is_unused = |path: &Path| path.symlink_metadata().is_err();
        let paths = (1u32..).map(|number| folder.join(format!("game-{number}.jsonl")));
        for path in paths.filter(|path| is_unused(path)) {
            // Another copy may have written the file just before we got the lock.
            if let Some(slot) = Self::lock(&path).map_err(StoreError::at(folder))?
                && is_unused(&path)
            {
                return Ok(slot);
            }
        }
        Err(StoreError::Io(folder.into(), io::ErrorKind::StorageFull.into()))
    }

    pub fn write(&mut self, parts: &[SlotLine], pending: &[Change]) -> Result<(), StoreError> {
        let mut body = file::lines(parts);
        body.extend(file::lines(pending.iter().cloned().map(SlotLine::Pending)));
        if body == self.written {
            return Ok(());
        }
        // The folder may have been removed while the game was running.
        if let Some(folder) = self.path.parent() {
            crate::files::create_private_folder(folder).map_err(StoreError::at(&self.path))?;
        }
        file::write(&self.path, &body)?;
        self.written = body;
        Ok(())
    }

    /// A failure is ignored: the slot's games are then shelved again at the next start, and none is lost.
    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
    }
}
