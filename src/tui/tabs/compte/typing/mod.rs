//! What the player types or picks: a step, a whole sum, or a count.

pub mod declaration;
pub mod entry;
pub mod late_keys;
pub mod line;
pub mod pad;
pub mod places;
