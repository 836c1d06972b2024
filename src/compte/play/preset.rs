//! Ready-made rounds for young pupils.

use serde::Deserialize;
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::deal::DealRequest;
use crate::compte::rules::{Op, Operations};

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

impl DealRequest {
    /// A preset deals only targets that can be made, since a child should not look for what is not there.
    pub fn with_preset(self, preset: Preset) -> Self {
        let (tiles, targets, ops): (_, _, &[Op]) = match preset {
            Preset::None => return self,
            Preset::Sums => (4, 10..=30, &[Op::Add, Op::Subtract]),
            Preset::Tables => (4, 20..=100, &[Op::Add, Op::Subtract, Op::Multiply]),
            Preset::Junior => (5, 50..=300, &Op::ALL),
        };
        Self { tiles, targets, operations: Operations::of(ops), only_reachable: true, ..self }
    }
}
