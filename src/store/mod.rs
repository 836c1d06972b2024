//! Reads and writes the data folder. `docs/data.md` describes the files.
//!
//! Several copies of the program may run at once, and any of them may be killed at any moment. So there are two
//! kinds of file:
//!
//! - A *save slot* holds the games being played. Each running copy has its own, and is alone in writing it.
//! - The shelf, the history and the replays are *shared*. A copy locks one only for as long as it takes to change it.
//!
//! `save_slot` explains how a change that touches both kinds is made safely, and `migrations` how the files of an
//! older release are read.

mod error;
mod file;
mod folder;
mod migrations;
mod parts;
mod players;
mod pupil;
pub mod register;
mod replays;
mod save_slot;
mod saver;
mod shared;

pub use self::error::StoreError;
pub use self::folder::{Store, usual_folder};
pub use self::players::{Enrolment, LONGEST_NAME, PlayerName, add_players, player_labels, players};
pub use self::pupil::{Pupil, Results, read_pupils};
pub use self::replays::read_replay;
pub use self::saver::Saver;
pub use self::shared::read_history;
