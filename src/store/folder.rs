//! The data folder as one running copy sees it: what it loads at the start, and how it saves.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::error::StoreError;
use super::parts::SlotLine;
use super::replays;
use super::save_slot::{self, SaveSlot, Saved};
use super::shared;
use crate::state::{Change, GameState, Merge, Stamp};

pub fn usual_folder() -> Option<PathBuf> {
    crate::files::program_folder("XDG_DATA_HOME", BaseStrategy::data_dir)
}

pub struct Store {
    folder: PathBuf,
    /// `None` until a slot has been locked.
    slot: Option<SaveSlot>,
    /// The slots of other copies that have ended. They are removed once their games are safe in ours.
    absorbed: Vec<SaveSlot>,
    /// The changes that have yet to be made to the shelf or the history.
    pub(super) pending: Vec<Change>,
}

impl Store {
    /// Loads the shelf and the latest free slot into `state`, which comes in as a new player's. Any other free
    /// slot is merged into it. The history may be long, so it is left to `read_history`.
    pub fn open(
        folder: &Path,
        state: &mut GameState,
        stamp: &dyn Fn() -> Stamp,
        errors: &mut Vec<StoreError>,
    ) -> Self {
        let mut store = Self { folder: folder.into(), slot: None, absorbed: Vec::new(), pending: Vec::new() };
        let saves: Vec<Saved> =
            save_slot::free_slots(folder).into_iter().filter_map(|slot| slot.read(state, errors)).collect();
        let mut saves = saves.into_iter();
        if let Some(latest) = saves.next() {
            *state = latest.state;
            store.slot = latest.slot;
            store.pending = latest.pending;
        }
        for older in saves {
            store.absorb(older, state, stamp);
        }
        state.shelf = shared::read_shelf(folder, errors);
        store.pending.iter().for_each(|change| state.shelf.apply(change));
        store
    }

    /// Takes over the pending changes of an older slot, and merges its state into ours.
    fn absorb(&mut self, older: Saved, state: &mut GameState, stamp: &dyn Fn() -> Stamp) {
        self.pending.extend(older.pending);
        // A slot that cannot be removed keeps its state, or that would be merged again at every start.
        let Some(slot) = older.slot else { return };
        for game in state.merge(older.state) {
            self.pending.push(state.shelve(game, stamp()));
        }
        self.absorbed.push(slot);
    }

    /// Whether games of another copy went to the shelf.
    pub fn has_absorbed(&self) -> bool {
        !self.absorbed.is_empty() && !self.pending.is_empty()
    }

    /// Takes the three steps that `save_slot` describes. A change that cannot be made stays pending.
    pub(super) fn save(&mut self, parts: &[SlotLine]) -> Result<(), StoreError> {
        let slot = match &mut self.slot {
            Some(slot) => slot,
            none => none.insert(SaveSlot::lock_unused(&self.folder)?),
        };
        slot.write(parts, &self.pending)?;
        self.absorbed.drain(..).for_each(SaveSlot::remove);
        let replays_stored = replays::apply(&self.folder, &mut self.pending);
        let others_stored = shared::apply(&self.folder, &mut self.pending);
        slot.write(parts, &self.pending)?;
        replays_stored.and(others_stored)
    }
}
