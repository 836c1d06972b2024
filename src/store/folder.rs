//! The data folder as one running copy sees it: what it loads at the start, and how it saves.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use strum::IntoEnumIterator;

use super::error::StoreError;
use super::parts::Line;
use super::replays;
use super::save_slot::{self, SaveSlot, Saved};
use super::shared;
use crate::state::{Change, GameState, Stamp, Tab};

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
    /// Loads the shelf and the latest free slot into `state`, which comes in as a new player's. The unfinished
    /// games of any other free slot go on the shelf. The history may be long, so it is left to `read_history`.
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
        for mut older in saves {
            // The shelf can keep a draft only as a game, which one with unfinished regions cannot be.
            if older.state.extras.draft.finished().is_none() {
                std::mem::swap(&mut state.extras.draft, &mut older.state.extras.draft);
            }
            state.course.merge(&older.state.course);
            store.absorb(older, stamp);
        }
        state.shelf = shared::read_shelf(folder, errors);
        store.pending.iter().for_each(|change| state.shelf.apply(change));
        store
    }

    /// Takes over the pending changes of an older slot, and shelves its unfinished games.
    fn absorb(&mut self, Saved { state, pending, slot }: Saved, stamp: &dyn Fn() -> Stamp) {
        self.pending.extend(pending);
        // A slot that cannot be removed keeps its games, or they would be shelved again at every start.
        let Some(slot) = slot else { return };
        for game in Tab::iter().filter_map(|tab| state.unfinished(tab)).chain(state.extras.draft_as_game()) {
            self.pending.push(state.shelve(game, stamp()));
        }
        self.absorbed.push(slot);
    }

    /// Whether games of another copy went to the shelf.
    pub fn has_absorbed(&self) -> bool {
        !self.absorbed.is_empty() && !self.pending.is_empty()
    }

    /// Takes the three steps that `save_slot` describes. A change that cannot be made stays pending.
    pub(super) fn save(&mut self, parts: &[Line]) -> Result<(), StoreError> {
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
