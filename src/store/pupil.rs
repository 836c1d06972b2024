//! The results of every named player, for their teacher.
//!
//! Nothing here writes, locks or repairs a file: the pupils may be playing, and their files are theirs to repair.

use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde::de::DeserializeOwned;

use super::error::StoreError;
use super::parts::SlotLine;
use super::players::{PlayerName, player_labels, players};
use super::{file, save_slot, shared};
use crate::job::Progress;
use crate::sorting::sorted;
use crate::state::{Course, Difficulty, GameRecord, History, Stats, weak_points};

pub struct Pupil {
    pub name: PlayerName,
    /// The name to show.
    pub label: String,
    /// `None` if the history cannot be read at all. Zeros would pass for the pupil's figures.
    pub results: Option<Results>,
    /// Why the results are missing, or may be incomplete.
    pub trouble: Option<StoreError>,
}

pub struct Results {
    pub stats: Stats,
    /// The sudoku technique that the pupil finds hardest.
    pub hardest_technique: Option<Difficulty>,
    pub last_played: Option<Date>,
}

/// In alphabetical order. `None` if the reading was cancelled.
pub fn read_pupils(root: &Path, today: Date, progress: &Progress) -> Option<Vec<Pupil>> {
    let names = players(root);
    let labels = player_labels(&names);
    progress.start(names.len() as u64);

    let mut pupils = Vec::new();
    for (name, label) in names.into_iter().zip(labels) {
        progress.proceed()?;
        let mut trouble = None;
        let results = Results::read(&name.folder(root), today, &mut trouble);
        pupils.push(Pupil { name, label, results, trouble });
        progress.advance(1);
    }
    Some(pupils)
}

impl Results {
    fn read(folder: &Path, today: Date, trouble: &mut Option<StoreError>) -> Option<Self> {
        // A result moves from a slot to the history. Reading the slots first may find it twice, but never misses it.
        let (mut course, mut pending) = (Course::default(), Vec::new());
        for slot in slots_oldest_first(folder) {
            for line in sound_lines(&slot, trouble).unwrap_or_default() {
                match line {
                    SlotLine::Course(saved) => course = *saved,
                    SlotLine::Pending(change) => pending.extend(change.record().cloned()),
                    _ => {}
                }
            }
        }

        let mut records: Vec<GameRecord> = sound_lines(&folder.join(shared::HISTORY), trouble)?;
        records.extend(pending);
        let history = History::new(records);
        Some(Self {
            stats: Stats::of(&history, today),
            hardest_technique: weak_points(&history, &course).first().copied(),
            last_played: history.records().map(|record| record.stamp.at.date()).max(),
        })
    }
}

fn slots_oldest_first(folder: &Path) -> Vec<PathBuf> {
    let dated = |path: PathBuf| (path.metadata().and_then(|metadata| metadata.modified()).ok(), path);
    let slots = sorted(save_slot::paths(folder).into_iter().map(dated).collect());
    slots.into_iter().map(|(_, path)| path).collect()
}

/// `None` if the file cannot be read at all.
fn sound_lines<T: DeserializeOwned>(path: &Path, trouble: &mut Option<StoreError>) -> Option<Vec<T>> {
    let contents = file::read(path).map_err(|error| *trouble = Some(error)).ok()?;
    if contents.is_damaged {
        *trouble = Some(StoreError::Damaged(path.into()));
    }
    Some(contents.items)
}
