//! Changes to what all running copies of the program share.

use serde::{Deserialize, Serialize};

use super::history::Record;
use super::shelf::{Shelf, Shelved};

/// A change to the shelf or the history. Making it twice does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Shelve(Box<Shelved>),
    Unshelve(u64),
    Record(Box<Record>),
}

impl Change {
    pub fn record(&self) -> Option<&Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }
}

impl Shelf {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Shelve(game) if self.0.iter().all(|other| other.stamp != game.stamp) => {
                self.0.push((**game).clone())
            }
            Change::Unshelve(id) => self.0.retain(|other| other.stamp.id != *id),
            Change::Shelve(_) | Change::Record(_) => {}
        }
    }
}
