//! The state to and from the data folder. `docs/data.md` describes the files.
//!
//! Each running copy has a *seat*: one file with its three games, which it alone writes. The shelf and the
//! history are shared. A change to them is first written in the seat, with the games, and then delivered;
//! so one rename commits a whole state, and a delivery cut short is made again at the next start.

mod file;
mod save_slot;
mod saver;
mod shared;

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use strum::IntoEnumIterator;

pub use self::saver::Saver;

use self::save_slot::{Games, SaveSlot};
pub use self::shared::read_history;
use crate::state::{Change, GameState, Shelved, Stamp, Tab};

/// What the player must be told.
#[derive(Debug)]
pub enum StoreError {
    /// Part of a file could not be read. The file as it was now has this name.
    Damaged(PathBuf),
    Newer(PathBuf),
    Io(PathBuf, io::Error),
}

pub fn usual_folder() -> Option<PathBuf> {
    crate::files::program_folder("XDG_DATA_HOME", BaseStrategy::data_dir)
}

pub struct Store {
    folder: PathBuf,
    /// None until one can be locked.
    seat: Option<SaveSlot>,
    /// Seats of copies that have ended, to remove once their games are safe in this one.
    absorbed: Vec<SaveSlot>,
    undelivered: Vec<Change>,
}

impl Store {
    /// Lays what was stored over a new state. The history is left to [`read_history`], as it may be long.
    pub fn open(
        folder: &Path,
        state: &mut GameState,
        stamp: &dyn Fn() -> Stamp,
        troubles: &mut Vec<StoreError>,
    ) -> Self {
        let mut store =
            Self { folder: folder.into(), seat: None, absorbed: Vec::new(), undelivered: Vec::new() };
        let blank = state.clone();
        let mut has_restored = false;
        for found in save_slot::vacant(folder) {
            let mut stored = blank.clone();
            let Some((changes, seat)) = found.read(&mut stored, troubles) else { continue };
            store.undelivered.extend(changes);
            if !std::mem::replace(&mut has_restored, true) {
                (*state, store.seat) = (stored, seat);
            } else if let Some(seat) = seat {
                let games =
                    Tab::iter().filter_map(|tab| stored.unfinished(tab)).chain(stored.desk.draft_as_game());
                store
                    .undelivered
                    .extend(games.map(|game| Change::Shelve(Box::new(Shelved { stamp: stamp(), game }))));
                store.absorbed.push(seat);
            }
        }
        state.shelf = shared::read_shelf(folder, troubles);
        store.undelivered.iter().for_each(|change| state.shelf.apply(change));
        store
    }

    /// Whether games of another copy went to the shelf.
    pub fn has_absorbed(&self) -> bool {
        !self.absorbed.is_empty() && !self.undelivered.is_empty()
    }

    /// Changes that cannot be delivered stay in the seat, for the next try.
    fn save(&mut self, games: &Games) -> Result<(), StoreError> {
        let seat = match &mut self.seat {
            Some(seat) => seat,
            none => none.insert(SaveSlot::claim_new(&self.folder)?),
        };
        seat.write(games, &self.undelivered)?;
        self.absorbed.drain(..).for_each(SaveSlot::remove);
        let delivered = shared::deliver(&self.folder, &mut self.undelivered);
        seat.write(games, &self.undelivered).and(delivered)
    }
}
