//! The kind of a puzzle: what a player asks for, and what statistics are kept by.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::{Level, Rules};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
    strum::VariantNames
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    Classic,
    Diagonal,
    Jigsaw,
    Killer,
    /// Two or three of the others at once. Such puzzles come from files.
    Mixed,
}

impl Variant {
    /// The sides at which new puzzles are made.
    pub fn sides(self) -> &'static [usize] {
        match self {
            Self::Classic | Self::Diagonal => &[4, 6, 8, 9, 12, 16],
            Self::Jigsaw => &[4, 5, 6, 7, 8, 9],
            Self::Killer => &[4, 6, 8, 9],
            Self::Mixed => &[],
        }
    }
}

/// Kinds sort by variant, then by size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Kind {
    pub variant: Variant,
    #[serde(rename = "size")]
    pub side: usize,
}

impl Kind {
    pub const CLASSIC: Self = Self { variant: Variant::Classic, side: 9 };

    pub fn of(rules: &Rules) -> Self {
        let variant = match (rules.diagonals, rules.regions.is_some(), !rules.cages.is_empty()) {
            _ if !rules.clues.is_empty() => Variant::Mixed,
            (false, false, false) => Variant::Classic,
            (true, false, false) => Variant::Diagonal,
            (false, true, false) => Variant::Jigsaw,
            (false, false, true) => Variant::Killer,
            _ => Variant::Mixed,
        };
        Self { variant, side: rules.side }
    }

    /// The kinds of which new puzzles are made.
    pub fn offered() -> impl Iterator<Item = Self> {
        Variant::iter().flat_map(|variant| variant.sides().iter().map(move |&side| Self { variant, side }))
    }

    /// The levels at which new puzzles of this kind are made. A small grid leaves no room for the hard ones.
    pub fn levels(self) -> Vec<Level> {
        let hardest = match (self.variant, self.side) {
            (variant, side) if !variant.sides().contains(&side) => return Vec::new(),
            (Variant::Classic | Variant::Diagonal, 4) => Level::Easy,
            (_, 4) => Level::Medium,
            (_, 5) => Level::Expert,
            _ => Level::Extreme,
        };
        Level::iter().filter(|&level| level <= hardest).collect()
    }

    /// This level if the kind has it, and otherwise the hardest that it has below.
    pub fn nearest_level(self, level: Level) -> Level {
        self.levels().into_iter().rfind(|&own| own <= level).unwrap_or(level)
    }
}
