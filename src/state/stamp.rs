//! The identity of a result or of a shelved game.

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

/// Tells one result or shelved game from every other, whichever copy of the program made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub id: u64,
    /// Local time.
    pub at: DateTime,
}
