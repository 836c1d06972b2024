//! Ready-made rounds for young pupils.

use serde::Deserialize;
use strum::{EnumIter, EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumIter, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    /// Leaves the tiles, the targets and the operations as they are set.
    None,
    Sums,
    Tables,
    Junior,
}
