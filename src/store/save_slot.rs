//! `game-N.jsonl`: the games of one running copy, which holds its lock until it ends.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{StoreError, file};
use crate::state::{Change, CompteState, Desk, GameState, KaprekarState, Record, SudokuState, Tab};

/// Each has its own line, so that damage to one spares the others.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Line {
    Tab(Tab),
    Sudoku(Box<SudokuState>),
    Compte(Box<CompteState>),
    Kaprekar(Box<KaprekarState>),
    Desk(Box<Desk>),
    Pending(Change),
}

/// A copy of the part of the state that a seat holds.
pub struct Games([Line; Self::LINES]);

impl Games {
    const LINES: usize = 5;

    pub fn of(state: &GameState) -> Self {
        Self([
            Line::Tab(state.tab),
            Line::Sudoku(state.sudoku.clone().into()),
            Line::Compte(state.compte.clone().into()),
            Line::Kaprekar(state.kaprekar.clone().into()),
            Line::Desk(state.desk.clone().into()),
        ])
    }
}

pub struct SaveSlot {
    path: PathBuf,
    _lock: File,
    written: Vec<u8>,
}

/// A seat that no running copy holds. In a read-only folder it comes without its lock.
pub struct FreeSlot {
    path: PathBuf,
    seat: Option<SaveSlot>,
}

fn paths(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_seat = |path: &PathBuf| {
        let number =
            || path.file_name()?.to_str()?.strip_prefix("game-")?.strip_suffix(".jsonl")?.parse::<u32>().ok();
        number().is_some()
    };
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).filter(is_seat)
}

/// The results that have yet to reach the history, in any seat.
pub fn pending_records(folder: &Path) -> Vec<Record> {
    let lines = paths(folder).filter_map(|path| file::read(&path).ok()).flat_map(|contents| contents.items);
    lines
        .filter_map(
            |line| if let Line::Pending(Change::Record(record)) = line { Some(*record) } else { None },
        )
        .collect()
}

/// The one saved last comes first.
pub fn vacant(folder: &Path) -> Vec<FreeSlot> {
    let claim = |path: PathBuf| match SaveSlot::claim(&path) {
        Ok(None) => None,
        seat => Some(FreeSlot { path, seat: seat.ok().flatten() }),
    };
    let saved_at = |path: &PathBuf| Reverse(path.metadata().and_then(|metadata| metadata.modified()).ok());
    paths(folder).sorted_by_cached_key(saved_at).filter_map(claim).collect()
}

impl FreeSlot {
    /// Lays the stored games over `state`. The seat comes back only if it is safe to write over.
    pub fn read(
        self,
        state: &mut GameState,
        troubles: &mut Vec<StoreError>,
    ) -> Option<(Vec<Change>, Option<SaveSlot>)> {
        // Another copy may have absorbed it since the folder was listed.
        let contents = self.path.exists().then(|| file::read(&self.path))?;
        let contents = contents.map_err(|trouble| troubles.push(trouble)).ok()?;
        let (lines, mut changes) = (contents.items.len(), Vec::new());
        for line in contents.items {
            match line {
                Line::Tab(tab) => state.tab = tab,
                Line::Sudoku(sudoku) => state.sudoku = *sudoku,
                Line::Compte(compte) => state.compte = *compte,
                Line::Kaprekar(kaprekar) => state.kaprekar = *kaprekar,
                Line::Desk(desk) => state.desk = *desk,
                Line::Pending(change) => changes.push(change),
            }
        }
        let mut seat = self.seat;
        if contents.is_damaged || lines - changes.len() != Games::LINES {
            let kept = file::set_aside(&self.path);
            seat = seat.filter(|_| kept.is_ok());
            troubles.push(StoreError::Damaged(kept.unwrap_or(self.path)));
        }
        Some((changes, seat))
    }
}

impl SaveSlot {
    /// Nothing, if another copy holds it.
    fn claim(path: &Path) -> io::Result<Option<Self>> {
        let lock = file::lock_file(path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Where the file system has no locks, saving matters more than a second copy.
            _ => Ok(Some(Self { path: path.into(), _lock: lock, written: Vec::new() })),
        }
    }

    /// The first that has no file yet.
    pub fn claim_new(folder: &Path) -> Result<Self, StoreError> {
        let paths = (1u32..).map(|number| folder.join(format!("game-{number}.jsonl")));
        let is_new = |path: &Path| path.symlink_metadata().is_err();
        let mut claims = paths.filter(|path| is_new(path)).filter_map(|path| Self::claim(&path).transpose());
        let claim = claims.find(|claim| claim.as_ref().map_or(true, |seat| is_new(&seat.path)));
        claim.unwrap_or(Err(io::ErrorKind::StorageFull.into())).map_err(file::trouble(folder))
    }

    pub fn write(&mut self, games: &Games, undelivered: &[Change]) -> Result<(), StoreError> {
        let body =
            [file::lines(&games.0), file::lines(undelivered.iter().cloned().map(Line::Pending))].concat();
        if body != self.written {
            // The folder may have been removed under us.
            self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(file::trouble(&self.path))?;
            file::write(&self.path, &body)?;
            self.written = body;
        }
        Ok(())
    }

    /// If it stays, its games reach the shelf twice, and none is lost.
    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
    }
}
