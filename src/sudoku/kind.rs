//! The kind of a puzzle: what a player asks for, and what statistics are kept by.

use itertools::iproduct;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::shape::clues::{Difference, Ratio};
use super::{Cell, Cells, Clue, Level, Rules};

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
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    Classic,
    Diagonal,
    Jigsaw,
    Killer,
    Thermometer,
    Arrow,
    Kropki,
    GreaterThan,
    OddEven,
    AntiKnight,
    Windoku,
    /// Two or three of diagonal, jigsaw and killer at once. Such puzzles come from files.
    Mixed,
    /// Any other puzzle with a list of clues: whispers, say, or thermometers with cages. These come from files too.
    WithClues,
}

impl Variant {
    /// The sides at which new puzzles are made.
    pub fn sides(self) -> &'static [usize] {
        match self {
            Self::Classic | Self::Diagonal => &[4, 6, 8, 9, 12, 16],
            Self::Jigsaw => &[4, 5, 6, 7, 8, 9],
            Self::Killer
            | Self::Thermometer
            | Self::Arrow
            | Self::Kropki
            | Self::GreaterThan
            | Self::OddEven => &[4, 6, 8, 9],
            Self::AntiKnight => &[6, 8, 9],
            Self::Windoku => &[4, 9],
            Self::Mixed | Self::WithClues => &[],
        }
    }

    /// Of a grid with boxes whose only other rules are these clues. There is at least one.
    fn of_clues(clues: &[Clue], side: usize) -> Self {
        let are_all = |is_own: fn(&Clue) -> bool| clues.iter().all(is_own);
        let is_dot = |clue: &Clue| {
            matches!(
                clue,
                Clue::Difference(Difference { value: 1, .. }) | Clue::Ratio(Ratio { value: 2, .. })
            )
        };
        let is_of_kropki =
            |clue| is_dot(clue) || matches!(clue, Clue::NonConsecutive(_) | Clue::AllRatios(_));

        if are_all(|clue| matches!(clue, Clue::Thermometer(_))) {
            Self::Thermometer
        } else if are_all(|clue| matches!(clue, Clue::Arrow(_))) {
            Self::Arrow
        } else if clues.iter().all(is_of_kropki) && clues.iter().any(is_dot) {
            Self::Kropki
        } else if are_all(|clue| matches!(clue, Clue::Greater(_))) {
            Self::GreaterThan
        } else if are_all(|clue| matches!(clue, Clue::Odd(_) | Clue::Even(_))) {
            Self::OddEven
        } else if are_all(|clue| matches!(clue, Clue::AntiKnight(_))) {
            Self::AntiKnight
        } else if are_all(|clue| matches!(clue, Clue::Different(_))) && are_the_windows(clues, side) {
            Self::Windoku
        } else {
            Self::WithClues
        }
    }
}

/// The extra regions of a windoku. They are as large as its square boxes, and stand one cell from the edge and from
/// each other: a 9×9 grid has four. A grid with other boxes has none.
pub(super) fn windows(side: usize) -> Vec<Cells> {
    let width = side.isqrt();
    if width * width != side {
        return Vec::new();
    }
    let starts = (1..side - width).step_by(width + 1);
    let window = |(top, left): (usize, usize)| {
        iproduct!(top..top + width, left..left + width).map(|(row, column)| Cell::at(row, column)).collect()
    };
    iproduct!(starts.clone(), starts).map(window).collect()
}

fn are_the_windows(clues: &[Clue], side: usize) -> bool {
    let windows = windows(side);
    let is_listed = |&window: &Cells| clues.iter().any(|clue| clue.cells(side) == window);
    clues.len() == windows.len() && windows.iter().all(is_listed)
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
            (false, false, false) if !rules.clues.is_empty() => Variant::of_clues(&rules.clues, rules.side),
            _ if !rules.clues.is_empty() => Variant::WithClues,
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
            (Variant::Classic | Variant::Diagonal | Variant::Windoku, 4) => Level::Easy,
            (_, 4) => Level::Medium,
            (Variant::AntiKnight | Variant::Kropki, 6) => Level::Hard,
            (Variant::GreaterThan, 6) => Level::Expert,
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
